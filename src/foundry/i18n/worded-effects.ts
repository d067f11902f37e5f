import type { Context } from "../../engine/context";
import type { Condition, DerivedEffect } from "../../engine/effects/effect";
import { hasLastingParts, isSwitchedOn } from "../../engine/effects/settled";
import type { State } from "../../engine/record/state";
import { CharacterView } from "../../engine/rules/character-view";
import { rulesetOf } from "../../engine/rules/ruleset";
import { type FeltEffect, feltEffects, withoutSecrets } from "../../engine/secrets/secrecy";
import type { WordedEffect } from "../../systems/adapter";
import { isPublic } from "../actor/audience";
import { effectsContext, effectsOf } from "../actor/context";
import { iconOf } from "../actor/items";
import { withLandSpeed } from "../actor/land-speed";
import { asSwitched, isSwitchable, situationOf } from "../actor/situations";
import { playerDetail } from "../actor/visibility";
import type { WordedAttachment } from "../attachments/documents";
import { canApply } from "../attachments/mechanics";
import { iconPath } from "../module";
import { effectLines } from "./effect-lines";
import { say, t, unenriched } from "./words";

export interface ShownEffect extends WordedEffect {
  /** Absent if it is masked. */
  drug?: string;
  masked: boolean;
  /** Plain text. What the game system does not apply by itself is marked. */
  lines: string[];
  attached: WordedAttachment[];
  /** The situations that can be switched on for a roll, with the words for each. */
  situations: Map<string, string>;
  /** What its parts wait for, and for one that can be switched off again, whether it is on. */
  triggers: Map<string, boolean | undefined>;
}

function linesOf(actor: Actor, effect: DerivedEffect, drug: string | undefined): string[] {
  const { reminders, ...mechanical } = effect;
  const subject = { actor: actor.name, drug };
  const lines = effectLines(mechanical, actor, subject);
  return [
    ...lines.map(({ text, how }) => (how === "reminder" ? t("effect.reminder", { line: text }) : text)),
    ...effectLines({ reminders }, actor, subject).map(({ text }) => text),
  ];
}

/** Foundry's own icons for the conditions that anyone at the table can see. */
const OBVIOUS: Partial<Record<Condition, string>> = {
  dead: "icons/svg/skull.svg",
  unconscious: "icons/svg/unconscious.svg",
};

/** Whether an effect may show an addiction: it is neither a dose nor timed, and the character is addicted. */
function showsAddiction(state: State, context: Context, { key, drug: id = "" }: DerivedEffect): boolean {
  const timed = state.timers.some(({ ruleset, name, drug = "" }) => drug === id && key === `${ruleset}/${name}/${id}`);
  if (timed || key === `active/${id}`) return false;
  const drug = state.courses[id]?.drug;
  if (!drug) return true;
  const ruleset = rulesetOf(drug.ruleset);
  const { stage, withdrawal } = ruleset.status(new CharacterView(state, context, ruleset), drug);
  return stage > 0 || withdrawal;
}

/** The icon of an effect that the character knows of, and whether their token may show it. */
function iconFor(known: State, effect: DerivedEffect, isPrivate: boolean): Pick<WordedEffect, "img" | "offToken"> {
  const img = iconOf(known.courses[effect.drug ?? ""]?.drug);
  if (!isPrivate) return { img };
  const obvious = effect.conditions?.map((id) => OBVIOUS[id]).find(Boolean);
  return obvious ? { img: obvious } : { img, offToken: true };
}

/**
 * The effects to put on the actor, in words that its players may read; or `openly`, to list for the GM. A masked
 * effect has no name of its own, and leaves no trace if it changes no number.
 */
export function shownEffects(actor: Actor, state: State | undefined, openly = false): ShownEffect[] {
  if (!state) return [];
  const detail = openly ? "numbers" : playerDetail(actor);
  const known = openly ? state : withoutSecrets(state);
  const context = effectsContext(actor);
  const effects: FeltEffect[] = openly ? effectsOf(state, context) : feltEffects(state, context);
  const isForOwners = !isPublic(actor);
  return effects.flatMap((effect, index) => {
    const { key, drug: id = "", label, modifiers = [], conditions = [] } = effect;
    const masked = effect.masked === true || detail === "nothing";
    const applied = effect.attached?.filter(canApply) ?? [];
    if (masked && !modifiers.length && !conditions.length && !applied.length) return [];
    const drug = (known.courses[id] ?? state.courses[id])?.drug;
    const described = masked ? { key, label, modifiers, conditions } : effect;
    const lines = detail === "numbers" ? linesOf(actor, described, drug?.name) : [];
    const items = lines.map((line) => `<li>${foundry.utils.escapeHTML(line)}</li>`);
    const description = items.length ? unenriched(`<ul>${items.join("")}</ul>`) : "";
    const falseLabel = detail !== "nothing" && state.secrets[id]?.label;
    const unannounced = masked || (isForOwners && showsAddiction(known, context, effect));
    const shown = masked
      ? {
          key: `secret/${index}`,
          name: falseLabel || t("effect.unexplained"),
          img: iconPath("unknown"),
          offToken: true,
        }
      : {
          key,
          drug: drug?.id,
          name: say(label, { actor: actor.name, drug: drug?.name }),
          ...iconFor(known, effect, unannounced),
        };
    const attached = applied.map((attachment): WordedAttachment => {
      const { name, img, description: words = "" } = attachment;
      const html = words && unenriched(`<p>${foundry.utils.escapeHTML(words)}</p>`);
      const own = !masked && { name, img: img || shown.img, description: detail === "numbers" ? html : "" };
      // Not a masked effect's key, which changes as others come and go.
      const place = masked ? "secret" : key;
      return {
        ...shown,
        description: "",
        ...own,
        key: place,
        offToken: unannounced,
        unannounced,
        attachment,
        masked,
      };
    });
    const situations = new Map(
      modifiers.filter((one) => isSwitchable(actor, one)).map((one) => [situationOf(one), one.against ?? ""]),
    );
    const triggers = new Map(
      (masked ? [] : (effect.triggered ?? [])).map((part) => [
        part.when,
        hasLastingParts(part.effect) ? isSwitchedOn(known, id, part) : undefined,
      ]),
    );
    const carried = {
      modifiers: asSwitched(
        actor,
        modifiers.map((one) => withLandSpeed(actor, one)),
      ),
      conditions,
      attached,
    };
    return [{ ...shown, ...carried, unannounced, masked, lines, description, situations, triggers }];
  });
}
