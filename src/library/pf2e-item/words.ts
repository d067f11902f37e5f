// The English of the game's stat blocks. An item is read in it whatever the world's language or game system.
import type { Stat } from "../../engine/effects/effect";
import type { Word } from "../../engine/effects/words";
import { vocabularyOf } from "../vocabulary";

const words = (slugs: string): Word[] => slugs.split(" ").map((id) => ({ id, name: id }));
const stats = (kind: string, slugs: string): Word<Stat>[] =>
  words(slugs).map(({ id, name }) => ({ id: `${kind}.${id}`, name }));

const DAMAGE =
  "acid bleed bludgeoning cold electricity fire force mental piercing poison slashing sonic spirit vitality void";
const SKILLS =
  "acrobatics arcana athletics computers crafting deception diplomacy intimidation medicine nature occultism " +
  "perception performance piloting religion society stealth survival thievery";
const CONDITIONS =
  "clumsy concealed controlled dazzled doomed drained enfeebled fascinated fleeing immobilized invisible paralyzed " +
  "petrified prone quickened slowed stupefied";

export const VOCABULARY = vocabularyOf({
  stats: [
    ...stats("skill", SKILLS),
    ...["resistance", "weakness", "immunity"].flatMap((kind) => stats(kind, `${DAMAGE} physical`)),
    ...stats("sense", "darkvision greater-darkvision lifesense low-light-vision scent tremorsense"),
    ...stats("speed", "burrow climb fly swim"),
    { id: "speed", name: "speed", aliases: ["speeds", "all speeds"] },
  ],
  conditions: [
    ...words(CONDITIONS),
    { id: "flatFooted", name: "off-guard" },
    { id: "blinded", name: "blinded", aliases: ["blindness"] },
    { id: "deafened", name: "deafened", aliases: ["deafness"] },
    { id: "confused", name: "confused", aliases: ["confusion"] },
    { id: "unconscious", name: "unconscious", aliases: ["asleep"] },
    { id: "dead", name: "dead", aliases: ["death"] },
  ],
  damageTypes: words(DAMAGE),
  bonusTypes: words("item status circumstance"),
});
