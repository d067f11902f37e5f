import { isObject } from "../../engine/record/patch";
import type { Data } from "../adapter";
import type { EffectItem, Omission } from "../effect-items";
import { read } from "../host";

const rulesOf = ({ rules }: Data): Data[] => (Array.isArray(rules) ? rules.filter(isObject) : []);

function omissionOf({ key, uuid, selection }: Data): Omission | undefined {
  // It would open a dialog on whichever client applies it, and hold up that client's other writes.
  if (key === "ChoiceSet" && selection == null) return "choice";
  // It would happen again whenever the item is put back, and undo could not return the HP.
  if (key === "LoseHitPoints") return "once";
  // The GM's client makes the copy, and could copy an item that the character's player may not see.
  if (key === "GrantItem" && !/^(Compendium\.|\{item\|)/.test(String(uuid))) return "private";
  return undefined;
}

/** Rules whose whole purpose is to show words, a picture or another named item. */
const isTelling = ({ key, uuid }: Data): boolean =>
  key === "Note" || key === "TokenEffectIcon" || (key === "GrantItem" && !/\.condition/.test(String(uuid)));

function unnamed({ slug, badge, ...mechanics }: Data): Data {
  const rules = rulesOf(mechanics).flatMap(({ label, ...rule }) => (isTelling(rule) ? [] : rule));
  return { ...mechanics, rules, ...(isObject(badge) && { badge: { ...badge, labels: null } }) };
}

export const EFFECT: EffectItem = {
  systems: ["pf2e", "sf2e"],
  type: "effect",
  exclusive: true,
  sample: { rules: [{ key: "FlatModifier", selector: ["ac"], value: 2 }] },
  mechanics(system, omit) {
    const { slug, level, badge, traits, fromSpell } = system;
    const rules = rulesOf(system).filter((rule) => {
      const why = omissionOf(rule);
      if (why) omit(why);
      return !why;
    });
    const version = read(system, "_migration.version");
    return { slug, level, badge, traits, fromSpell, rules, ...(!!version && { _migration: { version } }) };
  },
  applied: (mechanics, { description, offToken, unannounced, masked }) => ({
    kept: {
      description: { value: description },
      duration: { value: -1, unit: "unlimited", expiry: null, sustained: false },
      tokenIcon: { show: !offToken },
      unidentified: unannounced,
    },
    initial: masked ? unnamed(mechanics) : mechanics,
  }),
  duration(system) {
    const { value, unit } = (system.duration ?? {}) as Data;
    if (unit === "encounter") return "1 encounter";
    return Number(value) > 0 && unit !== "unlimited" ? `${value} ${unit}` : undefined;
  },
};
