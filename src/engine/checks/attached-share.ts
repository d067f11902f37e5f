// What attached effects do to saves. The sheet includes those that are on the character, so their share is taken out
// of the profile, and each check adds that of the effects in force at its own moment.
import type { Profile } from "../context";
import { type DerivedEffect, type Modifier, SAVES, type Stat } from "../effects/effect";
import { type GameRules, stacked } from "../effects/game-rules";
import { formulaOf, printFormula } from "./dice";

/** Each is on one save alone, and is a number, a die or a mode. */
export const attachedSaves = (effects: DerivedEffect[], { system }: GameRules = {}): Modifier[] =>
  effects.flatMap(({ attached = [] }) => attached.flatMap((one) => (one.system === system && one.saves) || []));

const isSave = ({ stat }: Modifier): boolean => stat.startsWith("save.") || SAVES.some((save) => save === stat);

/** What the sheet has on its saves, with a modifier for each kind of die. */
const termsOf = (modifiers: Modifier[] = []): Modifier[] =>
  modifiers.flatMap(({ dice, ...rest }) =>
    dice ? formulaOf(dice).dice.map((term) => ({ ...rest, dice: printFormula({ dice: [term], constant: 0 }) })) : rest,
  );

/** Takes the first modifier like this one out of a list. Gives whether there was one. */
function remove(list: Modifier[], modifier: Modifier): boolean {
  const parts = ["stat", "value", "dice", "mode", "type", "against"] as const;
  const index = list.findIndex((other) => parts.every((part) => other[part] === modifier[part]));
  return index >= 0 && list.splice(index, 1).length > 0;
}

/** What a typed bonus adds to a save that has these others. */
function gainOf(modifier: Modifier, others: Modifier[], { stacking }: GameRules = {}): number {
  const rivals = others.filter(({ stat, against }) => !against && stat === modifier.stat);
  return stacked([...rivals, modifier], stacking) - stacked(rivals, stacking);
}

function bonusesOf(profile: Profile): Map<Stat, number | undefined> {
  const own = profile.game?.ownSaves ?? [];
  return new Map<Stat, number | undefined>([
    ...SAVES.map((save) => [save, profile[save]] as const),
    ...own.map(({ id, bonus }) => [`save.${id}`, bonus] as const),
  ]);
}

/** What an effect does to saves, from the profile of one character without it and with it. */
export function savesBetween(without: Profile, withIt: Profile): Modifier[] {
  const before = termsOf(without.game?.others);
  const terms = termsOf(withIt.game?.others).filter((term) => isSave(term) && !term.against && !remove(before, term));
  const [was, is] = [bonusesOf(without), bonusesOf(withIt)];
  const numbers = [...was].flatMap(([stat, bonus]) => {
    const typed = stacked(
      terms.filter((term) => term.stat === stat),
      withIt.game?.stacking,
    );
    const value = Number(is.get(stat)) - Number(bonus) - typed;
    return value ? { stat, value } : [];
  });
  return [...numbers, ...terms];
}

/** A profile that was read while these effects were on the character, as it is without what they have attached. */
export function withoutAttached(read: Profile, effects: DerivedEffect[], system: string): Profile {
  const shares = attachedSaves(effects, { system });
  if (!shares.length) return { ...read, game: { ...read.game, system } };
  const others = termsOf(read.game?.others);
  const profile: Profile = structuredClone({ ...read, game: { ...read.game, system } });
  for (const share of shares) remove(others, share);
  const counted = [...others];
  for (const share of shares) {
    const gain = gainOf(share, counted, profile.game);
    counted.push(share);
    const save = SAVES.find((one) => one === share.stat);
    if (save && profile[save] !== undefined) profile[save] -= gain;
    if (save && profile.saveTargets?.[save] !== undefined) profile.saveTargets[save] += gain;
    const own = profile.game?.ownSaves?.find(({ id }) => share.stat === `save.${id}`);
    if (own) own.bonus -= gain;
  }
  return { ...profile, game: { ...profile.game, others } };
}
