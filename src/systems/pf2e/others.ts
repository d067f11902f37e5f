// What the sheet has from anything but our effects.
import { type Modifier, SAVES, type Save } from "../../engine/effects/effect";
import { type GameRules, atLevel, stacked } from "../../engine/effects/game-rules";
import { CONDITION_RULES, STACKING } from "../../rulesets/affliction/game";
import { call, listAt, numberAt, read, required, requiredNumber } from "../host";
import { covers } from "../stats";
import type { ProfileSheet } from "../table";
import { DEFENCES } from "./config";
import { OWN_SLUGS, traitOptions } from "./rules";

export const OUR_SLUG = "comedown-";

interface Term {
  slug: string;
  type: string;
  modifier: number;
  /** Its predicate failed. One that another of its type outweighs is merely not `enabled`. */
  ignored: boolean;
  predicate: { test(options: string[]): boolean };
}

const termsOf = (actor: Actor, save: Save): Term[] => required(actor, `saves.${save}.check.modifiers`);

const asModifier = (stat: Save, { type, modifier }: Term): Modifier => ({
  stat,
  value: modifier,
  ...(type !== "untyped" && { type }),
});

/** An attached effect is not one: the engine takes its share off by itself. */
const isCarrier = (item: unknown): boolean =>
  !!read(item, "flags.comedown.effect") && !read(item, "flags.comedown.attached");

/** Granted by our effect, or by a condition that is. */
const isGrantedByUs = (item: unknown): boolean => !!item && (isCarrier(item) || isGrantedByUs(read(item, "appliedBy")));

/** The terms of a save if our effects were gone. A higher value of ours hides another's condition, so that is put back. */
function termsWithoutOurs({ actor, applied }: ProfileSheet, save: Save): Modifier[] {
  const conditions = listAt<Item>(actor, "conditions");
  const slugOf = (item: Item): string => String(read(item, "slug"));
  const granted = conditions.filter(isGrantedByUs).map(slugOf);
  const switched = applied.flatMap((effect) => effect.conditions).filter((id) => /^(fatigued|unconscious)$/.test(id));
  const hidden = conditions
    .filter((item) => granted.includes(slugOf(item)) && !isGrantedByUs(item))
    .flatMap((item) => atLevel(CONDITION_RULES[slugOf(item)]?.modifiers ?? [], numberAt(item, "value") ?? 1))
    .flatMap((modifier) => (covers(modifier.stat, save) ? { ...modifier, stat: save } : []));
  const theirs = termsOf(actor, save).filter(
    ({ slug, ignored }) => !ignored && !slug.startsWith(OUR_SLUG) && ![...granted, ...switched].includes(slug),
  );
  return [...theirs.map((term) => asModifier(save, term)), ...hidden];
}

export function saveWithoutOurs(sheet: ProfileSheet, save: Save): number {
  const shown = termsOf(sheet.actor, save).flatMap((term) => (term.ignored ? [] : asModifier(save, term)));
  const change = stacked(termsWithoutOurs(sheet, save), STACKING) - stacked(shown, STACKING);
  return requiredNumber(sheet.actor, `saves.${save}.mod`) + change;
}

/** The traits of our saves, so that an antidote or a feat counts in them. */
const SITUATIONS = ["poison", "disease"];

const optionsFor = (actor: Actor, save: Save, trait?: string): string[] => [
  ...(call(actor, "getRollOptions", [save, "saving-throw"]) as string[]),
  ...(trait ? traitOptions(trait) : []),
];

function situational(actor: Actor, save: Save): Modifier[] {
  const waiting = termsOf(actor, save).filter(({ slug, ignored }) => ignored && !slug.startsWith(OUR_SLUG));
  return waiting.flatMap((term) => {
    const met = SITUATIONS.filter((trait) => term.predicate.test(optionsFor(actor, save, trait)));
    return met.map((against) => ({ ...asModifier(save, term), against }));
  });
}

const DEGREES = ["criticalFailure", "failure", "success", "criticalSuccess"];

interface Adjustment {
  predicate?: Term["predicate"];
  /** By degree, or `all`. An amount is a number of degrees, or the one to become. */
  adjustments: Partial<Record<string, { amount: number | string }>>;
}

/** Feats such as the one that makes a successful Fortitude save critical. Only that save has degrees in our checks. */
export function adjustedDegrees(actor: Actor): GameRules["adjustments"] {
  const save = "fortitude";
  const rules = [save, "saving-throw", "con-based", "check", "all"].flatMap((domain) =>
    listAt<Adjustment>(actor, `synthetics.degreeOfSuccessAdjustments.${domain}`),
  );
  if (!rules.length) return undefined;
  return [...SITUATIONS, undefined].map((against) => {
    const met = rules.filter(({ predicate }) => predicate?.test(optionsFor(actor, save, against)) ?? true);
    const merged: Adjustment["adjustments"] = Object.assign({}, ...met.map(({ adjustments }) => adjustments));
    const degrees = DEGREES.map((name, degree) => {
      const { amount = 0 } = merged.all ?? merged[name] ?? {};
      return Math.min(3, Math.max(0, typeof amount === "number" ? degree + amount : DEGREES.indexOf(amount)));
    });
    return { save, against, degrees };
  });
}

interface Defence {
  type: string;
  value?: number;
  exceptions?: unknown[];
  /** The label of the rule that last gave it, which is its item's name. */
  source?: string | null;
}

const GROUPS: Record<string, string[]> = {
  physical: ["bleed", "bludgeoning", "piercing", "slashing"],
  energy: ["acid", "cold", "electricity", "fire", "force", "sonic", "vitality", "void"],
};

function damageTypesOf({ type, exceptions = [] }: Defence): string[] {
  const group = type === "all-damage" && exceptions.length ? Object.keys(read(CONFIG, "PF2E.damageTypes") ?? {}) : [];
  const types = (GROUPS[type] ?? (group.length ? group : [type])).filter((one) => !exceptions.includes(one));
  return [...types, ...Object.keys(OWN_SLUGS).filter((other) => types.includes(String(OWN_SLUGS[other])))];
}

export function defencesWithoutOurs(actor: Actor): Modifier[] {
  const carriers = actor.items.filter(isCarrier);
  const isOurs = (kind: string, { type, value = 0, source }: Defence): boolean =>
    carriers.some(
      (item) =>
        item.name === source &&
        listAt<{ key: string; type?: string[]; value?: number }>(item, "system.rules").some(
          (rule) => rule.key.toLowerCase() === kind && rule.type?.includes(type) && (rule.value ?? 0) >= value,
        ),
    );
  return Object.entries(DEFENCES).flatMap(([kind, list]) =>
    required<Defence[]>(actor, `system.attributes.${list}`)
      .filter((defence) => !isOurs(kind, defence))
      .flatMap((defence) =>
        damageTypesOf(defence).map((type): Modifier => ({
          stat: `${kind}.${type}`,
          ...(defence.value && { value: defence.value }),
        })),
      ),
  );
}

/** The typed terms that ours might not add to, and the bonuses that wait for a poison or a disease. */
export const termsOfOthers = (sheet: ProfileSheet): Modifier[] =>
  SAVES.flatMap((save) => [
    ...termsWithoutOurs(sheet, save).filter(({ type = "" }) => /^(item|status|circumstance)$/.test(type)),
    ...situational(sheet.actor, save),
  ]);
