import type { CheckRequest } from "../../engine/checks/check";
import { D20_PER_BOON } from "../../engine/checks/d20";
import { narrativeSkill } from "../../engine/checks/narrative-skill";
import { type Part, part } from "../../engine/text";
import { type Habit, type HabitDrug, type HabitView, counted, ratingOf } from "./state";

const BASE_DC = 7;
const DC_PER_DIFFICULTY = 3;

const scaled = (parts: Part[], factor: number): Part[] => parts.map(({ label, value }) => part(label, value * factor));

/** One check in the game system's own kind of dice. In `dice`, a Boon counts up and a Bane down. */
function request(view: HabitView, name: string, save: "fortitude" | "will", rating: Part, dice: Part[]): CheckRequest {
  const { profile } = view;
  const check = { name, save, against: [save === "will" ? "addiction" : "poison"] };
  const boons = dice.filter(({ value }) => value > 0);
  const banes = dice.filter(({ value }) => value < 0);
  const skill = profile.dice === "narrative" && narrativeSkill(view, save);
  if (skill) return { ...check, mechanic: "narrative", skill, difficulty: [rating], boons, banes: scaled(banes, -1) };
  if (profile.dice === "pool") {
    const attributes = save === "will" ? (["resolve", "composure"] as const) : (["stamina", "resolve"] as const);
    const dots = attributes.map((attribute) => part(`habit.part.${attribute}`, view.dots(attribute)));
    return { ...check, mechanic: "pool", pool: [...dots, ...scaled([rating], -1), ...boons, ...banes] };
  }
  const dc = [part("habit.part.base", BASE_DC), ...scaled([rating], DC_PER_DIFFICULTY)];
  return { ...check, mechanic: "d20", dc, bonus: scaled([...boons, ...banes], D20_PER_BOON) };
}

export const potencyCheck = (view: HabitView, name: string, drug: HabitDrug, ...dice: Part[]): CheckRequest =>
  request(view, name, "fortitude", part("habit.part.potency", drug.rules.potency), dice);

const ratingCheck = (view: HabitView, name: string, drug: HabitDrug, ...dice: Part[]): CheckRequest =>
  request(view, name, "will", part("habit.part.rating", ratingOf(view, drug)), dice);

/** The check that the next dose beyond the Limit forces. */
export const overdoseCheck = (view: HabitView, drug: HabitDrug): CheckRequest =>
  potencyCheck(view, "overdose", drug, part("habit.part.beyond", -counted(view, drug, "beyond")));

export const habitCheck = (view: HabitView, drug: HabitDrug, { owed, healer, stage }: Habit): CheckRequest =>
  ratingCheck(
    view,
    "habit",
    drug,
    part("habit.part.doses", 1 - owed),
    part("habit.part.healer", healer ? 2 : 0),
    part("habit.part.tolerant", stage ? -1 : 0),
  );

export const wasCarried = (view: HabitView, drug: HabitDrug, habit: Habit): boolean =>
  habit.carried || view.family(drug).some((member) => view.stock(member) > 0);

export function clearCheck(view: HabitView, drug: HabitDrug, habit: Habit): CheckRequest {
  const inReach = habit.reach === "inventory" ? wasCarried(view, drug, habit) : habit.reach === "yes";
  return ratingCheck(
    view,
    "get-clear",
    drug,
    part("habit.part.care", habit.care ? 2 : 0),
    part("habit.part.reach", inReach ? -1 : 0),
  );
}
