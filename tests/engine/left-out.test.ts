// Time that the world passes and a character does not, and what it does to a rest that was ahead of the clock.
import { describe, expect, test } from "vitest";
import { Character, DAY, HOUR } from "../support/character";
import { WAYS_TO_LEAVE_OUT, measured, tally, timed } from "./support";

// A tally is hours passed, days ended and nights slept. A long rest at 13:00 passes 11 hours, and stands in for midnight.
describe.each(Object.entries(WAYS_TO_LEAVE_OUT))("after a rest, and then %s", (_, leaveOut) => {
  test("of days, the next day passes whole and ends", () =>
    expect(tally(leaveOut(measured(13).rest(), 2 * DAY).advance(DAY))).toEqual([35, 2, 2]));

  test("of part of the rest's hours, the clock catches up with the others", () =>
    expect(tally(leaveOut(measured(13).rest(), 5 * HOUR).advance(8 * HOUR))).toEqual([13, 1, 1]));

  test("a short rest's hour is over too", () =>
    expect(tally(leaveOut(measured(13).rest("short"), 2 * HOUR).advance(HOUR))).toEqual([2, 0, 0]));
});

describe("a skip after a rest, which is undone", () => {
  function undone() {
    const character = measured(13).rest();
    const { events } = character;
    return Object.assign(character.advance(3 * DAY).order({ type: "undo" }), { events });
  }

  test("leaves the next day to pass whole", () => expect(tally(undone().advance(DAY))).toEqual([35, 2, 2]));

  test("leaves the rest standing in for its night, if the clock is put back too", () =>
    expect(
      tally(
        undone()
          .advance(-3 * DAY)
          .advance(19 * HOUR),
      ),
    ).toEqual([19, 1, 1]));

  test("leaves it so if the clock is put back in steps", () =>
    expect(
      tally(
        undone()
          .advance(-DAY)
          .advance(-DAY)
          .advance(-DAY)
          .advance(19 * HOUR),
      ),
    ).toEqual([19, 1, 1]));
});

test.each(Object.entries(WAYS_TO_LEAVE_OUT))(
  "going back past %s takes back no deed from before that time",
  (_, leaveOut) => {
    const [early, late] = ["Early", "Late"].map((name) => timed({ name, duration: "10 hours" }));
    const character = leaveOut(new Character({ world: 9 * HOUR }).dose(early).advance(3 * HOUR), HOUR).dose(late);
    character.reading = { world: 11 * HOUR };
    character.order({ type: "tick", takeBackDeeds: true });
    expect(Object.keys(character.status.drugs)).toEqual([early.id]);
  },
);
