import { apply } from "../../src/engine/apply";
import { Character, HOUR, drug } from "../support/character";
import { pauseFor } from "../support/stories";

const RULES = { potency: 0, habit: 0, limit: 100 };

/** A drug that calls for no roll: it only starts, runs and crashes. */
export const timed = (fields: object, rules = {}) =>
  drug({ name: "Timed", ruleset: "habit", duration: "1 hour", ...fields, rules: { ...RULES, ...rules } });

/** Three rounds, and then 5 damage. */
export const rush = timed({ name: "Rush", duration: "3 rounds", crash: { damage: "5" } });

/** Its time left tells how much time the record has passed. */
export const meter = timed({ name: "Meter", duration: "1000 hours" });
export const hoursPassed = (character: Character) => 1000 - character.status.drugs[meter.id].remaining / HOUR;

export const hyperleaf = drug("tracks-hyperleaf");

const hopeless = drug({ name: "Hopeless", ruleset: "severity", rules: { dc: 99 } });

/** An addict who never recovers, so each day's end is one pair of saves. */
export function addict(context = {}) {
  return new Character(context).order({ type: "setStage", drug: hopeless, stage: 1 });
}
export const daysEnded = ({ events }: Character) =>
  events.filter(({ check }) => check?.name === "recovery-will").length;

/** Its poison is slow enough to count nights of sleep by. */
const tenacious = drug({
  name: "Tenacious",
  ruleset: "tracks",
  rules: { dc: 1, addictionDc: 1, poisonTracks: ["cha"], addiction: ["mental"], tenacity: 30 },
});

/** An addict who has just taken the two drugs that measure time and sleep. */
export const measured = (hour: number, context = {}) =>
  addict({ world: hour * HOUR, ...context })
    .dose(meter)
    .dose(tenacious);

/** Hours passed, days ended and nights slept. */
export function tally(character: Character) {
  const nights = character.events.filter(({ type, drug }) => type === "rested" && drug === tenacious.id).length;
  return [hoursPassed(character), daysEnded(character), nights];
}

export const types = (events: any[]) => events.map(({ type, check }) => check?.name ?? type);
export const count = ({ events }: Character, type: string) => types(events).filter((other) => other === type).length;
export const hp = ({ context }: Character) => context.pools.hp.value;

/** Leaves every check that someone could watch to its player. */
export function prompted(character: Character) {
  character.roller = ({ kind }, unattended) => (kind === "check" && !unattended ? "wait" : undefined);
  return character;
}

export function routine(character: Character, drug: any, stock: number, { doses = 1, everyDays = 1 } = {}) {
  character.context.stock[drug.id] = stock;
  return character.order({ type: "routine", routine: { drug, doses, everyDays } });
}

/** Marks the character dead on their sheet, or raises them. */
export function markDead(character: Character, dead: boolean) {
  Object.assign(character.context, { dead: dead || undefined, changedAt: character.reading.world });
  return character.order({ type: "life" });
}

/** As the table does it, saying where the clock moved from. */
export function moveClock(character: Character, seconds: number, order: object = { type: "tick" }) {
  const from = character.reading.world;
  character.reading = { ...character.reading, world: from + seconds };
  return character.order({ ...order, from });
}

/** Each lets the world pass this long while the character passes no time. */
export const WAYS_TO_LEAVE_OUT: Record<string, (character: Character, seconds: number) => Character> = {
  "a pause": pauseFor,
  "a death": (character, seconds) => markDead(markDead(character, true).advance(seconds), false),
  "a change of date": (character, seconds) => moveClock(character, seconds, { type: "setDate" }),
};

/** All that a character is at this reading, with the time that was never stored passed too. */
export function snapshot({ record, reading, context }: Character) {
  const { state, history, waiting } = apply(record, { type: "tick" }, reading, context, () => undefined).record;
  const stock = Object.entries(context.stock).sort();
  return { state, history, waiting, pools: context.pools, stock };
}
