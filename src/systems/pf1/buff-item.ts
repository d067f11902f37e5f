import { isObject } from "../../engine/record/patch";
import type { Data } from "../adapter";
import type { EffectItem } from "../effect-items";

const entries = (list: unknown): Data[] => (Array.isArray(list) ? list.filter(isObject) : []);

export const BUFF: EffectItem = {
  systems: ["pf1"],
  type: "buff",
  holder: { subType: "temp" },
  sample: { changes: [{ operator: "add", target: "ac", type: "untyped", formula: "2" }] },
  mechanics(system, omit) {
    const { subType, level, changeFlags, contextNotes, conditions, flags, tag } = system;
    const all = entries(system.changes);
    const changes = all.filter(({ operator }) => operator !== "script");
    if (changes.length < all.length || entries(system.scriptCalls).length) omit("script");
    return { subType, level, changes, changeFlags, contextNotes, conditions, flags, tag };
  },
  applied({ contextNotes, tag, ...numbers }, { description, offToken, masked }) {
    const changes = entries(numbers.changes).map(({ flavor, ...change }) => change);
    return {
      kept: { description: { value: description }, active: true, hideFromToken: offToken },
      initial: masked ? { ...numbers, changes } : { ...numbers, contextNotes, tag },
    };
  },
  duration(system) {
    const { value, units } = (system.duration ?? {}) as Data;
    return Number(value) > 0 && /^(round|minute|hour)$/.test(String(units)) ? `${value} ${units}s` : undefined;
  },
};
