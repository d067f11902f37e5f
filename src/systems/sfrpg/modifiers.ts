// The actor's list of modifiers, which carries ours, and what it holds of others'.
import { type Modifier, type NumberModifier, SAVES, type Stat } from "../../engine/effects/effect";
import { activeEffect } from "../carriers";
import { VULNERABILITY } from "../d20";
import { call, listAt, read, required, toNumber } from "../host";
import { inSituation } from "../situation-words";
import type { Carrier, StatRow, SystemTable } from "../table";
import { isTrait, missingTrait, traitChanges, type TraitEntry } from "../traits";

/** One of the system's modifiers. A `formula` is rolled, and can be ticked on or off in the roll dialog. */
export interface SheetModifier {
  effectType: string;
  valueAffected: string;
  modifier: string;
  type?: string;
  modifierType?: "constant" | "formula";
  against?: string;
  /** It is an attached effect's, and may hold more of the system's fields. */
  isAttached?: boolean;
}

export type Entry = SheetModifier | TraitEntry;

interface Stored extends SheetModifier {
  _id: string;
  name: string;
  enabled: boolean;
  /** What a prepared modifier's formula comes to. */
  max?: number;
}

/** Each target is an effect type, or `type/what it affects`. */
export const modify =
  (...targets: string[]): StatRow<SheetModifier> =>
  (value) =>
    targets.map((target) => {
      const [effectType = target, valueAffected = ""] = target.split("/");
      return { effectType, valueAffected, modifier: String(value) };
    });

/** The targets that our own checks depend on. */
export const STACKED_TARGETS = {
  saves: "saves",
  fortitude: "save/fort",
  reflex: "save/reflex",
  will: "save/will",
  con: "ability-score/con",
  "ability.dex": "ability-score/dex",
  "ability.wis": "ability-score/wis",
} satisfies Partial<Record<Stat, string>>;

/** A modifier in force as ours would be written, if our checks or our damage depend on it. */
function restated({ enabled, modifierType, effectType, valueAffected, modifier, max, type }: Stored): NumberModifier[] {
  if (!enabled || modifierType === "formula") return [];
  const value = toNumber(modifier) ?? max ?? 0;
  if (effectType === "energy-resistance") return [{ stat: `resistance.${valueAffected}`, value }];
  if (effectType === "damage-reduction") return [{ stat: `reduction.${valueAffected || "all"}`, value }];
  return Object.entries(STACKED_TARGETS)
    .filter(([, target]) => target === effectType || target === `${effectType}/${valueAffected}`)
    .map(([stat]) => ({ stat: stat as Stat, value, ...(type && type !== "untyped" && { type }) }));
}

const PATH = "system.modifiers";
const PREFIX = "comedown-";
const ATTACHED = `${PREFIX}attached-`;
const isCarried = ({ _id }: Stored): boolean => String(_id).startsWith(PREFIX);
/** An attached effect's is not: the engine takes its share off by itself. */
const isOurs = (one: Stored): boolean => isCarried(one) && !one._id.startsWith(ATTACHED);
const stored = (actor: Actor): Stored[] => listAt(actor, `_source.${PATH}`);
const fingerprint = (list: Stored[]): string =>
  JSON.stringify(
    list.map((one) => [
      one.name,
      one.effectType,
      one.valueAffected,
      one.modifier,
      one.type,
      one.modifierType,
      one.enabled,
      one._id,
    ]),
  );

/** The system puts a modifier's name into tooltips as HTML, and into formulas between square brackets. */
const plainName = (name: string): string =>
  name.replaceAll("<", "‹").replaceAll("[", "(").replaceAll("]", ")").replaceAll('"', "”");

/** The actor's own list has no timer, whereas the system switches a permanent effect item off when time moves. */
export const MODIFIER_CARRIER: Carrier<Entry> = {
  kind: "actor",
  missing: (entry, actor) =>
    isTrait(entry) ? missingTrait(entry, actor) : Array.isArray(read(actor, PATH)) ? undefined : PATH,
  held: (actor) => stored(actor).filter(isOurs).flatMap(restated),
  pack(loads, actor) {
    const wanted = loads
      .flatMap(({ name, entries }) => entries.flatMap((entry) => (isTrait(entry) ? [] : { ...entry, name })))
      .map(({ against, isAttached, name, ...entry }, index): Stored & { subtab: string; source: string } => ({
        type: "untyped",
        modifierType: "constant",
        enabled: !against,
        ...entry,
        _id: (isAttached ? ATTACHED : PREFIX) + index,
        name: plainName(against ? inSituation(name, against) : name),
        subtab: "temporary",
        source: "Comedown",
      }));
    const present = stored(actor);
    const same = fingerprint(present.filter(isCarried)) === fingerprint(wanted);
    const traits = traitChanges(
      loads.flatMap(({ entries }) => entries.filter(isTrait)),
      actor,
    );
    const bearer = loads.find(({ entries }) => entries.some(isTrait));
    return {
      activeEffects: loads.map((load) => activeEffect(load, load === bearer ? traits : [])),
      update: same ? {} : { [PATH]: [...present.filter((one) => !isCarried(one)), ...wanted] },
    };
  },
};

/** Our check has already added those of our situational modifiers that count, so its dialog does not offer them. */
export async function withoutOurChoices(actor: Actor, save: string, roll: () => unknown): Promise<unknown> {
  const data = required<{ rolledMods?: { bonus: Stored }[] | null }>(actor, `system.attributes.${save}`);
  const all = data.rolledMods;
  // By the stored list, because a tick from an earlier roll stays on the prepared one.
  const choices = stored(actor).filter((one) => isOurs(one) && !one.enabled);
  data.rolledMods = all?.filter(({ bonus }) => !choices.some(({ _id }) => _id === bonus._id));
  try {
    return await roll();
  } finally {
    data.rolledMods = all;
  }
}

export const gameRules: SystemTable<Entry>["game"] = ({ actor, applied }) => {
  const ours = applied.flatMap(({ modifiers }) => modifiers.map(({ stat }) => stat));
  const traits = Object.entries({ immunity: "di", weakness: "dv" }).flatMap(([kind, trait]) => {
    const path = `system.traits.${trait}.value`;
    return listAt<string>(actor, path)
      .filter((type) => !ours.includes(`${kind}.${type}`) || listAt(actor._source, path).includes(type))
      .map((type): Modifier => ({ stat: `${kind}.${type}` }));
  });
  const modifiers = (call(actor, "getAllModifiers") as Stored[])
    .filter((one) => !isOurs(one))
    .flatMap(restated)
    // An attached effect's share is taken out save by save.
    .flatMap((one) => (one.stat === "saves" ? SAVES.map((stat) => ({ ...one, stat })) : one));
  return {
    stacking: {
      types: Object.keys(read(CONFIG, "SFRPG.modifierTypes") ?? {}),
      addingTypes: ["circumstance"],
      penaltiesAdd: true,
    },
    vulnerability: VULNERABILITY,
    others: [...modifiers.filter(({ stat, type }) => type || /^re(sistance|duction)/.test(stat)), ...traits],
  };
};
