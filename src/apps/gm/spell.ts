// A spell was cast that a rule set has a ruling for. Only the GM is asked, so the caster learns nothing of the target.
import * as v from "valibot";
import { CharacterView } from "../../engine/rules/character-view";
import { allRulesets } from "../../engine/rules/ruleset";
import { characterOf } from "../../foundry/actor/character";
import { characterName } from "../../foundry/actor/character-name";
import { originalOf } from "../../foundry/actor/forms";
import { soundRecordOf } from "../../foundry/actor/storage";
import { paragraph, t } from "../../foundry/i18n/words";
import { actorAt } from "../../foundry/module";
import { act } from "../../foundry/requests/commands";
import { owns } from "../../foundry/requests/permission";
import { adapter } from "../../foundry/world/system";
import { isWritingTab } from "../../foundry/writing/election";

const MAX_TARGETS = 100;

const CastSchema = v.object({
  caster: v.string(),
  spell: v.string(),
  targets: v.pipe(v.array(v.string()), v.maxLength(MAX_TARGETS)),
});

interface Ruling {
  label: string;
  apply(): Promise<void>;
}

function rulingsFor(actor: Actor, spell: string): Ruling[] {
  if (!soundRecordOf(actor)) return [];
  const { state, context } = characterOf(actor);
  return allRulesets().flatMap((ruleset) => {
    const actions = ruleset.actions?.filter((action) => action.spell === spell) ?? [];
    if (!actions.length || state.setAside?.[ruleset.id]) return [];
    const view = new CharacterView(state, context, ruleset);
    return view.drugs.flatMap((drug) =>
      actions
        .filter((action) => action.available(view, drug))
        .map(({ id }) => ({
          label: t("spell.ruling", {
            actor: characterName(actor),
            drug: drug.name,
            action: t(`${ruleset.id}.action.${id}.label`),
          }),
          apply: () => act(actor, ruleset.id, id, { drug: drug.id }),
        })),
    );
  });
}

/** A table that plays without tokens targets nobody, so the GM picks from the party. */
const targetsOf = (uuids: string[], caster: Actor): Actor[] =>
  uuids.length
    ? uuids.flatMap((uuid) => actorAt(uuid) ?? [])
    : [caster, ...game.actors.filter((actor: Actor) => adapter().isPlayerCharacter(actor))];

async function choose(caster: Actor, rulings: Ruling[]): Promise<Ruling | undefined> {
  const choices = rulings.map(
    ({ label }, index) =>
      `<label><input type="radio" name="ruling" value="${index}"${index ? "" : " checked"}> ` +
      `${foundry.utils.escapeHTML(label)}</label>`,
  );
  const values = await foundry.applications.api.DialogV2.input({
    classes: ["comedown", "comedown-dialog", "comedown-spell"],
    window: { title: "COMEDOWN.spell.title" },
    position: { width: 460 },
    content: paragraph(t("spell.question", { caster: caster.name })) + choices.join(""),
    ok: { label: "COMEDOWN.spell.apply" },
  });
  return values ? rulings[Number((values as { ruling: string }).ruling)] : undefined;
}

/** The users whose cast waits for the GM. Each has one question open at a time, and may queue a few more. */
const waiting = new Map<string, { turn: Promise<unknown>; count: number }>();
const MAX_WAITING = 3;

/** The message is the sender's word alone, so it only ever puts a question to the GM. */
export async function onSpellCast(message: unknown, sender: User): Promise<void> {
  const { success, output: cast } = v.safeParse(CastSchema, message);
  const caster = success && actorAt(cast.caster);
  if (!caster || !owns(sender, caster) || !(await isWritingTab())) return;
  const queue = waiting.get(sender.id ?? "") ?? { turn: Promise.resolve(), count: 0 };
  if (queue.count >= MAX_WAITING) return;
  waiting.set(sender.id ?? "", queue);
  const offer = async (): Promise<void> => {
    const targets = new Set(targetsOf(cast.targets, caster).map(originalOf));
    const rulings = [...targets].flatMap((target) => rulingsFor(target, cast.spell));
    if (rulings.length) await (await choose(caster, rulings))?.apply();
  };
  queue.count += 1;
  await (queue.turn = queue.turn.then(offer, offer).finally(() => (queue.count -= 1)));
}
