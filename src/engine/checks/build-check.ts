import { type Check, type CheckRequest, D20_PER_BOON } from "./check";
import { CONDITION_NUMBERS } from "../effects/conditions";
import { deriveEffects } from "../effects/derived-effects";
import type { Modifier } from "../effects/effect";
import { type Part, part } from "../text";
import type { CharacterView } from "../rules/character-view";

/** The record's share in one check. Labels name kinds of source and never a drug, which may be a secret. */
interface Share {
  numbers: Part[];
  boons: number;
  banes: number;
  con: number;
}

/** A situation as checks name it, however it was typed. */
const plainly = (words: string): string => words.normalize("NFKC").toLowerCase().trim().replace(/\.$/, "");

function shareOf(
  { state, context }: Pick<CharacterView, "state" | "context">,
  { save, against, byOther }: CheckRequest,
): Share {
  const share: Share = { numbers: [], boons: 0, banes: 0, con: 0 };
  if (byOther) return share;
  const add = (label: string, { stat, value, against: situation }: Modifier): void => {
    if (situation && !against?.includes(plainly(situation))) return;
    if (stat === "boons" || stat === "banes" || stat === "con") share[stat] += value;
    else if (stat === "rolls" || (save && (stat === "saves" || stat === save))) {
      const same = share.numbers.find((other) => other.label === label);
      if (same) same.value += value;
      else share.numbers.push(situation ? part(label, value) : { label, value, onSheet: true });
    }
  };
  for (const effect of deriveEffects(state, context)) {
    for (const modifier of effect.modifiers ?? []) add(modifier.against ? "part.situation" : "part.effects", modifier);
    for (const condition of effect.conditions ?? []) {
      for (const modifier of CONDITION_NUMBERS[condition] ?? []) add(`condition.${condition}.name`, modifier);
    }
  }
  return share;
}

/** The first part is the base, and is shown even at 0. */
const tidy = (parts: Part[]): Part[] => parts.filter(({ value }, index) => value || !index);
const nonZero = (parts: Part[]): Part[] => parts.filter(({ value }) => value);
const onSheet = (label: string, value: number): Part => ({ label, value, onSheet: true });

/** Completes a rule set's request with the character's bonus and the record's present modifiers, each once. */
export function buildCheck<S, R>(view: CharacterView<S, R>, request: CheckRequest): Check {
  const { numbers, boons, banes, con } = shareOf(view, request);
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
    const score = view.profile.con ?? 10;
    const lost = save === "fortitude" ? Math.floor((score + con) / 2) - Math.floor(score / 2) : 0;
    if (lost) own.push(onSheet("part.con", lost));
  }
  const bonus = [...own, ...nonZero([...(request.bonus ?? []), ...numbers, ...dice(D20_PER_BOON)])];
  return { name, save, mechanic: "d20", dc: tidy(request.dc), bonus };
}
