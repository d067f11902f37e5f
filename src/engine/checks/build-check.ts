import { type Check, type CheckRequest, D20_PER_BOON } from "./check";
import { asBoons } from "./d20";
import { shareOf } from "./share";
import type { Save } from "../effects/effect";
import type { Part } from "../text";
import type { CharacterView } from "../rules/character-view";

const SCORE_LABELS: Record<Save, string> = { fortitude: "part.con", reflex: "part.dex", will: "part.wis" };

/** The first part is the base, and is shown even at 0. */
const tidy = (parts: Part[]): Part[] => parts.filter(({ value }, index) => value || !index);
const nonZero = (parts: Part[]): Part[] => parts.filter(({ value }) => value);
const onSheet = (label: string, value: number): Part => ({ label, value, onSheet: true });

/** Completes a rule set's request with the character's bonus and the record's present modifiers, each once. */
export function buildCheck<S, R>(view: CharacterView<S, R>, request: CheckRequest): Check {
  const share = shareOf(view, request);
  const { numbers, extras, score, offSheet } = share;
  // Only a d20 can be rolled twice or given dice of another size.
  const worth = request.mechanic === "d20" ? 0 : asBoons(extras);
  const [boons, banes] = [share.boons + Math.max(0, worth), share.banes + Math.max(0, -worth)];
  const { name, save } = request;
  const dice = (worth: number): Part[] => [onSheet("part.boons", boons * worth), onSheet("part.banes", -banes * worth)];

  if (request.mechanic === "pool") {
    return { name, save, mechanic: "pool", pool: tidy([...request.pool, ...numbers, ...dice(1)]) };
  }
  if (request.mechanic === "narrative") {
    const asDice = (sign: number): Part[] =>
      numbers.map((p) => ({ ...p, value: Math.max(0, Math.ceil((sign * p.value) / D20_PER_BOON)) }));
    return {
      name,
      save,
      mechanic: "narrative",
      skill: request.skill,
      difficulty: request.difficulty,
      boons: nonZero([...(request.boons ?? []), onSheet("part.effects", boons), ...asDice(1)]),
      banes: nonZero([...(request.banes ?? []), onSheet("part.effects", banes), ...asDice(-1)]),
    };
  }

  const own: Part[] = [];
  if (save && !request.withoutSaveBonus) {
    own.push(onSheet(`save.${save}`, view.number(save)));
    const base = save === "fortitude" ? (view.profile.con ?? 10) : view.profile.game?.scores?.[save];
    const shift = base === undefined ? 0 : Math.floor((base + score) / 2) - Math.floor(base / 2);
    if (shift) own.push(onSheet(SCORE_LABELS[save], shift));
  }
  const bonus = [...own, ...nonZero([...(request.bonus ?? []), ...numbers, ...dice(D20_PER_BOON)])];
  const check: Check = { name, save, mechanic: "d20", dc: tidy(request.dc), bonus };
  if (extras.length || request.extras?.length) check.extras = [...(request.extras ?? []), ...extras];
  if (offSheet) check.offSheet = true;
  return check;
}
