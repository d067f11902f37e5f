import type { Condition, DerivedEffect, Modifier } from "../../engine/effects/effect";
import { type FeltEffect, feltEffects } from "../../engine/secrets/secrecy";
import type { State } from "../../engine/record/state";
import type { WordedEffect } from "../../systems/adapter";
import { effectsOf, worldContext } from "../actor/context";
import { effectLines } from "./effect-words";
import { iconOf } from "../actor/items";
import { iconPath } from "../module";
import { adapter } from "../world/system";
import { say, t, unenriched } from "./words";

export interface ShownEffect extends WordedEffect {
  /** Absent if it is masked. */
  drug?: string;
  masked: boolean;
  /** Plain text. What the game system does not apply by itself is marked. */
  lines: string[];
}

function linesOf(actor: Actor, effect: DerivedEffect, drug: string | undefined): string[] {
  const { modifiers = [], conditions = [] } = effect;
  const mechanical: (Modifier | Condition)[] = [...modifiers, ...conditions];
  return effectLines(effect, { actor: actor.name, drug }).map((line, index) => {
    const what = mechanical[index];
    return what && !adapter().automates(actor, what) ? t("effect.reminder", { line }) : line;
  });
}

/** The record's effects in words. A secret one gives its numbers alone, unless `openly`, which is for the GM. */
export function wordEffects(actor: Actor, state: State | undefined, openly = false): ShownEffect[] {
  if (!state) return [];
  const effects = openly ? effectsOf(state) : feltEffects(state, worldContext());
  return effects.map((effect: FeltEffect, index) => {
    const { key, drug: id = "", label, modifiers = [], conditions = [], masked = false } = effect;
    const drug = state.courses[id]?.drug;
    const lines = linesOf(actor, masked ? { key, label, modifiers, conditions } : effect, drug?.name);
    const items = lines.map((line) => `<li>${foundry.utils.escapeHTML(line)}</li>`);
    const description = unenriched(`<ul>${items.join("")}</ul>`);
    const shown = masked
      ? { key: `secret/${index}`, name: state.secrets[id]?.label || t("effect.unexplained"), img: iconPath("unknown") }
      : { key, drug: drug?.id, name: say(label, { actor: actor.name, drug: drug?.name }), img: iconOf(drug) };
    return { ...shown, masked, lines, description, modifiers, conditions };
  });
}

/** The effects to put on the actor, or to list. A secret that does nothing a player could feel leaves no trace. */
export const effectsToCarry = (actor: Actor, state: State | undefined, openly = false): ShownEffect[] =>
  wordEffects(actor, state, openly).filter(({ masked, lines }) => !masked || lines.length);
