import type { NumberModifier, Stat } from "../../engine/effects/effect";
import { activeEffect } from "../carriers";
import { listAt, read } from "../host";
import type { Carrier, StatRow } from "../table";

/** One of the system's modifiers. */
export interface Entry {
  effectType: string;
  valueAffected: string;
  modifier: string;
}

interface Stored extends Entry {
  _id: string;
  name: string;
  enabled: boolean;
}

/** Each target is an effect type, or `type/what it affects`. */
export const modify =
  (...targets: string[]): StatRow<Entry> =>
  (value) =>
    targets.map((target) => {
      const [effectType = target, valueAffected = ""] = target.split("/");
      return { effectType, valueAffected, modifier: String(value) };
    });

/** The targets that the character's profile depends on. */
export const PROFILE_TARGETS = {
  saves: "saves/",
  fortitude: "save/fort",
  reflex: "save/reflex",
  will: "save/will",
  con: "ability-score/con",
} satisfies Partial<Record<Stat, string>>;

const PATH = "system.modifiers";
const PREFIX = "comedown-";
const isOurs = ({ _id }: Stored): boolean => String(_id).startsWith(PREFIX);
const stored = (actor: Actor): Stored[] => listAt(actor, `_source.${PATH}`);
const fingerprint = (list: Stored[]): string =>
  JSON.stringify(list.map((one) => [one.name, one.effectType, one.valueAffected, one.modifier, one.enabled]));

/** The actor's own list has no timer, whereas the system switches a permanent effect item off when time moves. */
export const MODIFIER_CARRIER: Carrier<Entry> = {
  kind: "actor",
  missing: (_entry, actor) => (Array.isArray(read(actor, PATH)) ? undefined : PATH),
  held: (actor) =>
    stored(actor)
      .filter((one) => isOurs(one) && one.enabled)
      .flatMap(({ effectType, valueAffected, modifier }) =>
        Object.entries(PROFILE_TARGETS)
          .filter(([, target]) => target === `${effectType}/${valueAffected}`)
          .map(([stat]) => ({ stat, value: Number(modifier) }) as NumberModifier),
      ),
  pack(loads, actor) {
    const wanted = loads
      // The system puts a modifier's name into tooltips as HTML.
      .flatMap(({ name, entries }) => entries.map((entry) => ({ ...entry, name: name.replaceAll("<", "‹") })))
      .map((entry, index) => ({
        ...entry,
        _id: PREFIX + index,
        // Only untyped modifiers stack, and a new one is off unless it says otherwise.
        type: "untyped",
        enabled: true,
        modifierType: "constant",
        subtab: "temporary",
        source: "Comedown",
      }));
    const present = stored(actor);
    const same = fingerprint(present.filter(isOurs)) === fingerprint(wanted);
    return {
      activeEffects: loads.map((load) => activeEffect(load)),
      update: same ? {} : { [PATH]: [...present.filter((one) => !isOurs(one)), ...wanted] },
    };
  },
};
