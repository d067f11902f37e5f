import { expect, test } from "vitest";
import { EARTH } from "../../src/engine/time/earth";
import {
  type NightEvent,
  type TableNight,
  isWaking,
  morningAfter,
  nightAfter,
  phaseOf,
  todayAt,
} from "../../src/engine/time/night";

/** Hours from the midnight that begins the world's third day. */
const at = (hour: number) => todayAt(2 * EARTH.day + hour * EARTH.hour, EARTH);
const after = (...events: [hour: number, NightEvent][]) =>
  events.reduce<TableNight>((night, [hour, event]) => nightAfter(night, event, at(hour)), {});

const activity = { type: "activity" } as const;
const rest = (sleeper?: string) => ({ type: "longRest", rest: { seconds: 8 * EARTH.hour }, sleeper }) as const;

test.each([
  ["dark", "with activity in the small hours", after([2, activity]), 3],
  ["slept", "after a long rest in the small hours", after([1, rest()]), 3],
  ["woken", "by activity after that rest", after([1, rest()], [2, activity]), 3],
  ["ended", "at 08:00", after([2, activity]), 8],
  ["ended", "at once by a jump", after([2, { type: "jump" }]), 2],
  ["over", "with activity after a jump", after([2, { type: "jump" }], [3, activity]), 3],
  ["over", "with activity after 08:00", after([9, activity]), 9],
  ["over", "when the GM counts a rest as a new day", after([1, rest()], [1, { type: "newDay" }]), 1],
  ["dark", "again if the clock goes back before that activity", after([9, activity]), 7],
  ["dark", "again after the next midnight", after([9, activity]), 25],
  ["over", "on a world's first day", after(), -47],
])("the night is %s %s", (phase, _, night, hour) => expect(phaseOf(night, at(hour))).toBe(phase));

test("End day goes to this morning only until somebody has woken", () => {
  expect(morningAfter(after([1, rest()]), at(3))).toBe(at(8).now);
  expect(morningAfter(after([1, rest()], [2, activity]), at(3))).toBe(at(32).now);
});

test("before midnight, any activity is a waking but the dose of someone who has yet to rest", () => {
  const night = after([22, rest("Navasi")]);
  const wakes = (taker?: string) => isWaking(night, { type: "activity", taker }, at(23));
  expect([wakes(), wakes("Navasi"), wakes("Obozaya")]).toEqual([true, true, false]);
});
