import type { Save } from "../effects/effect";
import type { CharacterView } from "../rules/character-view";
import type { Part } from "../text";
import type { Check, CheckRequest } from "./check";
import { D20_PER_BOON, asBoons } from "./d20";
import { ownSaveOf, shareOf } from "./share";

const SCORE_LABELS: Record<Save, string> = { fortitude: "part.con", reflex: "part.dex", will: "part.wis" };

/** The first part is the base, and is shown even at 0. */
const withBase = (parts: Part[]): Part[] => parts.filter(({ value }, index) => value || !index);
const nonZero = (parts: Part[]): Part[] => parts.filter(({ value }) => value);
const onSheet = (label: string, value: number): Part => ({ label, value, onSheet: true });

/** Completes a rule set's request with the character's bonus and the record's present modifiers, each once. */
export function buildCheck<S, R>(view: CharacterView<S, R>, request: CheckRequest): Check {
  const { name, save } = request;
  if (request.mechanic === "verdict")
    return { name, mechanic: "verdict", dc: withBase(request.dc), chance: request.chance };
  const share = shareOf(view, request);
  const { numbers, extras, score, offSheet } = share;
  // Only a d20 can be rolled twice or given dice of another size.
  const worth = request.mechanic === "d20" ? 0 : asBoons(extras);
  const [boons, banes] = [share.boons + Math.max(0, worth), share.banes + Math.max(0, -worth)];
  const dice = (worth: number): Part[] => [onSheet("part.boons", boons * worth), onSheet("part.banes", -banes * worth)];

  if (request.mechanic === "formula") {
    const { formula, under, chance } = request;
    // Where low is good, a bonus takes off.
    const bonus = nonZero(numbers).map(({ label, value }) => ({ label, value: under ? -value : value }));
    return { name, mechanic: "formula", formula, under, chance, dc: withBase(request.dc), bonus };
  }
  if (request.mechanic === "pool") {
    return { name, save, mechanic: "pool", pool: withBase([...request.pool, ...numbers, ...dice(1)]) };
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
  const ownSave = ownSaveOf(view.profile.game, request);
  if (ownSave) {
    const { bonus, score: base } = ownSave;
    own.push(onSheet(`save.${ownSave.id}`, bonus));
    own.push(...nonZero([onSheet("part.score", Math.floor((base + score) / 2) - Math.floor(base / 2))]));
  } else if (save && !request.withoutSaveBonus) {
    own.push(onSheet(`save.${save}`, view.number(save)));
    const base = save === "fortitude" ? (view.profile.con ?? 10) : view.profile.game?.scores?.[save];
    const shift = base === undefined ? 0 : Math.floor((base + score) / 2) - Math.floor(base / 2);
    if (shift) own.push(onSheet(SCORE_LABELS[save], shift));
    own.push(...nonZero([onSheet("part.score", view.ratingChange(save))]));
  }
  const bonus = [...own, ...nonZero([...(request.bonus ?? []), ...numbers, ...dice(D20_PER_BOON)])];
  const check: Check = { name, save, mechanic: "d20", dc: withBase(request.dc), bonus };
  if (extras.length || request.extras?.length) check.extras = [...(request.extras ?? []), ...extras];
  if (ownSave) check.ownSave = ownSave.id;
  if (request.degrees) {
    const feats = view.profile.game?.adjustments?.find(
      (one) => one.save === save && (!one.against || request.against?.includes(one.against)),
    );
    Object.assign(check, { degrees: true }, feats && { adjusted: feats.degrees });
  }
  if (offSheet) check.offSheet = true;
  return check;
}
