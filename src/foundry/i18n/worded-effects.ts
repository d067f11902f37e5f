import type { Condition, DerivedEffect, Modifier } from "../../engine/effects/effect";
import { type FeltEffect, feltEffects } from "../../engine/secrets/secrecy";
import type { State } from "../../engine/record/state";
import type { WordedEffect } from "../../systems/adapter";
import { effectsOf, worldContext } from "../actor/context";
import { effectLines } from "./effect-words";
import { iconOf } from "../actor/items";
import { iconPath } from "../module";
import { adapter } from "../world/system";
import { type Subject, say, t, unenriched } from "./words";

export interface ShownEffect extends WordedEffect {
  /** Absent if it is masked. */
  drug?: string;
  masked: boolean;
  /** Plain text. What the game system does not apply by itself is marked. */
  lines: string[];
}

export interface EffectLine {
  text: string;
  /** How it reaches the dice: by itself, as a choice at the roll, or by hand. */
  how: "automatic" | "offered" | "reminder";
}

type Lasting = Pick<DerivedEffect, "modifiers" | "conditions" | "chances" | "reminders">;

/** An effect's lines, as this character's game system applies them. With no character, nothing is applied. */
export function markedLines(actor: Actor | undefined, effect: Lasting, subject: Subject): EffectLine[] {
  const { modifiers = [], conditions = [], chances, reminders } = effect;
  const marked = (part: Lasting, automatic: boolean): EffectLine[] =>
    effectLines(part, subject).map((text) => ({ text, how: automatic ? "automatic" : "reminder" }));
  const automates = (what: Modifier | Condition): boolean => Boolean(actor && adapter().automates(actor, what));
  return [
    ...modifiers.flatMap((modifier) => marked({ modifiers: [modifier] }, automates(modifier))),
    ...conditions.flatMap((condition) => marked({ conditions: [condition] }, automates(condition))),
    ...marked({ chances }, true),
    ...marked({ reminders }, false),
  ];
}

function linesOf(actor: Actor, effect: DerivedEffect, drug: string | undefined): string[] {
  const { reminders, ...mechanical } = effect;
  const subject = { actor: actor.name, drug };
  const lines = markedLines(actor, mechanical, subject);
  return [
    ...lines.map(({ text, how }) => (how === "reminder" ? t("effect.reminder", { line: text }) : text)),
    ...effectLines({ reminders }, subject),
  ];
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
