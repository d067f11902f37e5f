// What the sheet has from anything but our effects.
import type { Modifier, Stat } from "../../engine/effects/effect";
import { STACKED_STATS, VULNERABILITY } from "../d20";
import { listAt, read } from "../host";
import { slugFor, slugOf } from "../names";
import { covers } from "../stats";
import type { ProfileSheet, SystemTable } from "../table";
import { STATS } from "./express";
import { othersInList } from "./traits";
import { bonusTypes, DAMAGE_KEYS, registered, TYPE_KEYS } from "./words";

/** One is taken out for each of ours, since a buff that a drug brings whole is on an item of ours but is not our sum. */
function typedBonuses({ actor, modifiers }: ProfileSheet, stat: Stat): Modifier[] {
  const reaching = (["saves", stat] as const).filter((broad) => covers(broad, stat));
  const targets = reaching.flatMap((one) => STATS[one]?.(0, actor) ?? []).map(({ target }) => target);
  const bonuses = listAt<{ target: string; operator: string; type: string; value: number }>(actor, "changes")
    .filter(({ target, operator, value }) => targets.includes(target) && operator === "add" && value > 0)
    .filter(({ type }) => type && !type.startsWith("untyped"))
    .map(({ type, value }) => ({ stat, value, type: slugFor(TYPE_KEYS, type) }));
  for (const ours of modifiers.filter((one) => covers(one.stat, stat))) {
    const index = bonuses.findIndex(({ type, value }) => type === ours.type && value === ours.value);
    if (index >= 0) bonuses.splice(index, 1);
  }
  return bonuses;
}

/** The resistances or damage reductions in a sheet's list, and those typed beside it, as in "Fire 5" or "5/magic". */
export function ratings(data: object, kind: "resistance" | "reduction"): Modifier[] {
  const path = `system.traits.${kind === "resistance" ? "eres" : "dr"}`;
  const types = registered("damageTypes", DAMAGE_KEYS);
  const listed = listAt<{ amount: number; types: string[] }>(data, `${path}.value`).flatMap(({ amount, types: ids }) =>
    (kind === "resistance" ? ids.filter(Boolean) : [ids[0] || "all"]).map((id) => [slugFor(DAMAGE_KEYS, id), amount]),
  );
  const typed = String(read(data, `${path}.custom`) ?? "")
    .split(";")
    .map((text) => {
      const name = text
        .replace(/\d+\s*\/?/, "")
        .trim()
        .toLowerCase();
      return [
        types.find((type) => type.name.toLowerCase() === name)?.id ?? (slugOf(name) || "all"),
        /\d+/.exec(text)?.[0],
      ];
    });
  return [...listed, ...typed].flatMap(([slug, value]) =>
    Number(value) > 0 ? { stat: `${kind}.${slug}` as const, value: Number(value) } : [],
  );
}

export const gameRules: SystemTable<unknown>["game"] = (sheet) => ({
  stacking: {
    types: bonusTypes().map(({ id }) => id),
    addingTypes: listAt(CONFIG, "PF1.stackingBonusTypes"),
    penaltiesAdd: true,
  },
  vulnerability: VULNERABILITY,
  others: [
    ...STACKED_STATS.flatMap((stat) => typedBonuses(sheet, stat)),
    ...(["resistance", "reduction"] as const).flatMap((kind) => ratings(sheet.actor._source, kind)),
    ...Object.entries({ immunity: "di", weakness: "dv" }).flatMap(([kind, trait]) =>
      othersInList(sheet.actor, trait).map((id): Modifier => ({ stat: `${kind}.${slugFor(DAMAGE_KEYS, id)}` })),
    ),
  ],
});
