import type { Profile } from "../engine/context";
import { type Modifier, SAVES, type Stat } from "../engine/effects/effect";
import { type GameRules, stacked } from "../engine/effects/game-rules";
import type { Capability, Reader } from "./adapter";
import { conditionRules } from "./conditions";
import { toNumber, valueOf } from "./host";
import { covers, onSheet } from "./stats";
import type { Numbers, ProfileSheet, Sheet, SystemTable } from "./table";

/** Runs a step that reaches into the system. If it throws, the GM is told and the rest carries on. */
export function attempt<T>(capability: Capability, failed: Reader["failed"] | undefined, step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    failed?.(capability, detailOf(error), error);
    return undefined;
  }
}

export const detailOf = (error: unknown): string => (error as Error | undefined)?.message ?? String(error);

export const sheetOf = (actor: Actor, capability: Capability, failed?: Reader["failed"]): Sheet => ({
  actor,
  number: (source, label = capability) =>
    attempt(capability, failed, () => {
      const value = valueOf(actor, source);
      const number = toNumber(value);
      if (number === undefined && value !== null) throw new Error(typeof source === "string" ? source : label);
      return number;
    }),
});

const modifierOf = (score: number): number => Math.floor(score / 2) - 5;

/** Dots for a system without them. */
export const dotsOf = (modifier: number): number => Math.min(5, Math.max(1, 2 + modifier));

/** Arithmetic that leaves a missing number missing. */
export const maybe = (number: number | undefined, work: (known: number) => number): number | undefined =>
  number === undefined ? undefined : work(number);

const SCORED_SAVES = [
  ["reflex", "dex"],
  ["will", "wis"],
] as const;

function readNumbers(numbers: Numbers, sheet: ProfileSheet): Profile {
  const shown = (name: keyof Numbers): number | undefined => {
    const source = numbers[name];
    return source ? sheet.number(source, name) : undefined;
  };
  const loss = sheet.ours("con");
  const shownModifier = shown("conModifier");
  const shownScore = numbers.con ? shown("con") : maybe(shownModifier, (modifier) => 10 + 2 * modifier);
  const con = maybe(shownScore, (score) => score - loss);
  // A changed score moves its modifier, and Fortitude with it. Without the score, how far is unknown.
  const shift = loss ? maybe(con, (score) => modifierOf(score + loss) - modifierOf(score)) : 0;
  const unshifted = (number: number | undefined): number | undefined =>
    shift === undefined ? undefined : maybe(number, (known) => known - shift);
  const conModifier = numbers.conModifier ? unshifted(shownModifier) : undefined;

  const profile: Profile = {
    con,
    conModifier: conModifier === maybe(con, modifierOf) ? undefined : conModifier,
    stamina: shown("stamina") ?? maybe(conModifier, dotsOf),
    resolve: shown("resolve") ?? maybe(shown("wisModifier"), dotsOf),
    composure: shown("composure") ?? maybe(shown("chaModifier"), dotsOf),
    // A creature's rating can be a fraction, or 0.
    level: maybe(shown("level"), (level) => Math.max(1, Math.floor(level))),
  };
  for (const save of SAVES) profile[save] = maybe(shown(save), (bonus) => bonus - sheet.ours(save));
  profile.fortitude = unshifted(profile.fortitude);
  for (const [save, ability] of SCORED_SAVES) {
    const change = sheet.ours(`ability.${ability}`);
    const score = maybe(shown(ability), (known) => known - change);
    if (score === undefined) continue;
    profile[save] = maybe(profile[save], (bonus) => bonus - modifierOf(score + change) + modifierOf(score));
    profile.game = { scores: { ...profile.game?.scores, [save]: score } };
  }
  return profile;
}

/** How far our modifiers move a stat, beyond what others' of the same types already do. */
const shareIn =
  (ours: Modifier[], { others = [], stacking }: GameRules = {}) =>
  (stat: Stat): number => {
    const total = (modifiers: Modifier[]): number =>
      stacked(
        modifiers.filter((modifier) => !modifier.against && covers(modifier.stat, stat)),
        stacking,
      );
    return total([...others, ...ours]) - total(others);
  };

export function readProfile<Entry>(table: SystemTable<Entry>, actor: Actor, { applied, failed }: Reader): Profile {
  const { dice } = table;
  const modifiers = attempt("profile", failed, () => onSheet(table, actor, applied));
  if (!modifiers) return dice ? { dice } : {};
  const sheet = { ...sheetOf(actor, "profile", failed), modifiers, applied, ours: shareIn(modifiers) };
  const rules = attempt("profile", failed, () => {
    return table.game && { conditions: conditionRules(table, actor), ...table.game(sheet) };
  });
  sheet.ours = shareIn(modifiers, rules);
  const profile: Profile = {
    ...readNumbers(table.numbers, sheet),
    dice,
    poisonImmune: attempt("profile", failed, () => table.poisonImmune?.(actor)),
  };
  if (rules) profile.game = { ...profile.game, ...rules };
  const more = attempt("profile", failed, () => table.profile?.(sheet, profile));
  return Object.fromEntries(Object.entries({ ...profile, ...more }).filter(([, value]) => value !== undefined));
}
