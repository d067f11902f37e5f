import type { CheckRequest } from "../../engine/checks/check";
import type { Save } from "../../engine/effects/effect";
import { type Part, part } from "../../engine/text";
import type { CharacterView } from "./state";

/** Where the source's save values start, and so the DC wherever saves are bonuses. */
const BASE_DC = 16;

export const term = (name: string, value: number): Part => part(`dependency.part.${name}`, value);

interface Terms {
  dc?: Part[];
  bonus?: Part[];
  against?: string[];
  /** The formula subtracts the CON modifier, which a Fortitude bonus already holds. */
  lessCon?: boolean;
  /** In place of the save value. */
  flat?: number;
}

export function save(view: CharacterView, name: string, kind: Save, terms: Terms = {}): CheckRequest {
  const { dc = [], bonus, against, lessCon, flat } = terms;
  const target = view.profile.saveTargets?.[kind];
  const targeted = target !== undefined;
  const base = targeted && !flat ? term("target", target) : term("base", flat ?? BASE_DC);
  const con = targeted && lessCon ? [term("con", -view.conModifier())] : [];
  return { name, save: kind, mechanic: "d20", dc: [base, ...dc, ...con], bonus, against, withoutSaveBonus: targeted };
}
