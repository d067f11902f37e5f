// Immunities, resistances and senses that a sheet keeps as lists or as text, which our effects add to.
import type { Change } from "./adapter";
import { on, read } from "./host";
import type { Listener } from "./table";

/** One more member of the list, or of the text, at `system.traits.<trait>`. */
export interface TraitEntry {
  trait: string;
  member: string;
}

export const SEPARATOR = "; ";
const pathOf = (trait: string): string => `system.traits.${trait}`;

export const isTrait = (entry: object): entry is TraitEntry => "trait" in entry;

export const missingTrait = ({ trait }: TraitEntry, actor: Actor): string | undefined =>
  read(actor._source, pathOf(trait)) === undefined ? pathOf(trait) : undefined;

/** One change for each list member and one for each text, all for one effect, because effects have no fixed order. */
export function traitChanges(entries: TraitEntry[], actor: Actor): Change[] {
  return [...new Set(entries.map(({ trait }) => trait))].flatMap((trait) => {
    const key = pathOf(trait);
    const stored = read(actor._source, key);
    const members = [...new Set(entries.filter((entry) => entry.trait === trait).map(({ member }) => member))];
    const values = Array.isArray(stored)
      ? members.filter((member) => !stored.includes(member))
      : [(stored ? SEPARATOR : "") + members.join(SEPARATOR)];
    return values.map((value): Change => ({ key, operation: "add", value }));
  });
}

/** The system's editors save the traits that they show, so what effects added is taken out of such an update. */
export const keepOutOfUpdates =
  (...traits: string[]): Listener =>
  () =>
    on("preUpdateActor", (actor: Actor, changed: object) => {
      for (const path of traits.map(pathOf)) {
        const saved = read(changed, path);
        if (!saved || !read(actor, "flags.comedown.record")) continue;
        const [stored, shown] = [read(actor._source, path), read(actor, path)] as (string | string[])[];
        if (stored === undefined || !shown) continue;
        const added = shown.slice(stored.length);
        const kept = Array.isArray(saved)
          ? saved.filter((member) => !added.includes(member))
          : String(saved).replace(String(added), "");
        foundry.utils.setProperty(changed, path, kept);
      }
    });
