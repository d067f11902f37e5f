import type { Effect } from "../../engine/effects/effect";
import type { Conversion } from "../../engine/rules/conversion";
import { text } from "../../engine/text";
import { addictionDcOf, maxStageOf } from "./addiction";
import { kills } from "./stages";
import type { Rules } from "./state";

/** Lists are joined, and amounts added. */
function joined(first: Effect = {}, second: Effect = {}): Effect {
  const both: Record<string, unknown> = { ...first };
  for (const [key, part] of Object.entries(second)) {
    const other = both[key];
    if (Array.isArray(other)) both[key] = other.concat(part);
    else if (typeof other === "string") both[key] = `${other} + ${String(part).replace(/^\s*\+/, "")}`;
    else both[key] = typeof other === "number" ? other + Number(part) : other || part;
  }
  return both;
}

export const conversion: Conversion<Rules> = {
  reads: ["dc", "addictionDc", "level", "stages", "maxDuration"],
  measure(drug) {
    // This game's DCs and saves both rise with level.
    const { dc, level = 0 } = drug.rules;
    return { strength: dc - level, habit: maxStageOf(drug) ? addictionDcOf(drug) - level : null };
  },
  suggest: ({ strength, habit }) => ({ dc: strength, ...(habit === null ? { maxStage: 0 } : { addictionDc: habit }) }),
  // A willing user starts at stage 1, so that is what the drug is taken for.
  effects({ benefit, duration, rules: { stages: [first] = [], maxDuration } }) {
    const time = first?.duration ?? maxDuration ?? duration ?? (first && "1 day");
    return { ...(first && { benefit: joined(benefit, first.effect) }), ...(time && { duration: time }) };
  },
  loses: (drug) =>
    (drug.rules.stages ?? [])
      .map((_, index) => text(kills(drug, index + 1) ? "convert.lethalStage" : "convert.stage", { stage: index + 1 }))
      .slice(1),
};
