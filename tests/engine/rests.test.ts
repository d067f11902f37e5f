import { describe, expect, test } from "vitest";
import { daysMatter, nextDue } from "../../src/engine/time/clock";
import { Character, DAY, HOUR, MINUTE, drug } from "../support/character";
import { addict, daysEnded, hoursPassed, hp, measured, meter, routine, rush, tally, timed } from "./support";

// A tally is hours passed, days ended and nights slept.

describe("a short rest", () => {
  test("passes the system's length for it", () => {
    expect(tally(measured(13).rest("short", { seconds: 30 * MINUTE }))).toEqual([0.5, 0, 0]);
  });

  test("passes once if the system moves the clock, before or after", () => {
    expect(hoursPassed(measured(13).advance(HOUR).rest("short", { clockMoved: true }))).toBe(1);
    expect(hoursPassed(measured(13).rest("short").advance(HOUR))).toBe(1);
  });
});

describe("a long rest", () => {
  test.each([
    [9, 15],
    [13, 11],
    [22, 8],
  ])("at %i:00 ends the day and passes %i hours: the rest of it, and at least the rest's length", (hour, hours) => {
    expect(tally(measured(hour).rest())).toEqual([hours, 1, 1]);
  });

  test("is one day each time where nobody touches the clock, whatever passed between", () => {
    const character = measured(0);
    for (let day = 0; day < 5; day++) character.rest("short").order({ type: "endScene", seconds: HOUR }).rest();
    expect(tally(character)).toEqual([120, 5, 5]);
  });

  test("follows a system whose rests last a week", () => {
    const seconds = 7 * DAY;
    expect(tally(measured(13).rest("long", { seconds }))).toEqual([168, 7, 7]);
    expect(tally(measured(13).rest("long", { seconds }).advance(seconds))).toEqual([168, 7, 7]);
    expect(tally(measured(13).advance(seconds).rest("long", { seconds, clockMoved: true }))).toEqual([168, 7, 7]);
  });

  test("that the system says is no new day is only sleep", () => {
    expect(tally(measured(13).rest("long", { newDay: false }))).toEqual([8, 0, 1]);
  });

  test("resets what sleep resets, and midnight alone does not", () => {
    const ale = drug("dependency-alcohol");
    const character = new Character({ world: 23.5 * HOUR })
      .force("drink", 1)
      .dose(ale)
      .advance(45 * MINUTE);
    expect(character.status.dependency.intoxication).toBe(1);
    expect(character.rest("long", { seconds: 0 }).status.dependency).toBeUndefined();
  });
});

describe("a rest that restores HP", () => {
  const restores = ["hp", "temp"];

  test("leaves them full though a drug crashes during it, whenever the clock moves", () => {
    const dosed = (context = {}) => new Character({ world: 22 * HOUR, ...context }).dose(rush);
    const clockFirst = (context = {}) =>
      dosed(context)
        .advance(8 * HOUR)
        .rest("long", { restores, clockMoved: true });
    expect(hp(dosed().rest())).toBe(45);
    expect(hp(dosed().rest("long", { restores }))).toBe(50);
    expect(hp(dosed().rest("long", { restores, newDay: false }))).toBe(50);
    expect([hp(clockFirst()), hp(clockFirst({ midnightOnly: true }))]).toEqual([50, 50]);
  });

  test("where days end at midnight only, mends the hours that the clock then passes, and no later ones", () => {
    const late = timed({ name: "Late", duration: "9 hours", crash: { damage: "7" } });
    const character = new Character({ world: 22 * HOUR, midnightOnly: true }).dose(rush).dose(late);
    expect(hp(character.rest("long", { restores }).advance(10 * HOUR))).toBe(43);
  });

  test("does not mend what the morning's dose does", () => {
    const character = routine(new Character(), timed({ benefit: { damage: "4" } }), 1);
    expect(hp(character.rest("long", { restores }))).toBe(46);
  });
});

describe("a long rest near a midnight", () => {
  test("is one night and one day, whether the clock moves before or after it", () => {
    expect(
      tally(
        measured(22)
          .rest()
          .advance(8 * HOUR),
      ),
    ).toEqual([8, 1, 1]);
    expect(
      tally(
        measured(22)
          .advance(8 * HOUR)
          .rest("long", { clockMoved: true }),
      ),
    ).toEqual([8, 1, 1]);
  });

  test("is still one night when 08:00 comes", () => {
    expect(
      tally(
        measured(22)
          .rest()
          .advance(11 * HOUR),
      ),
    ).toEqual([11, 1, 1]);
    expect(
      tally(
        measured(22)
          .advance(11 * HOUR)
          .rest(),
      ),
    ).toEqual([11, 1, 1]);
  });

  test("passes only the sleep that the clock has not", () => {
    expect(
      tally(
        measured(23)
          .advance(4 * HOUR)
          .rest(),
      ),
    ).toEqual([9, 1, 1]);
    const upLate = measured(23)
      .advance(4 * HOUR)
      .dose(timed({}));
    expect(tally(upLate.rest())).toEqual([12, 1, 1]);
  });

  test("pairs for 12 hours, and then ends a day of its own", () => {
    expect(
      daysEnded(
        measured(23)
          .advance(13 * HOUR)
          .rest(),
      ),
    ).toBe(1);
    expect(
      daysEnded(
        measured(23)
          .advance(13 * HOUR + 1)
          .rest(),
      ),
    ).toBe(2);
  });

  test("pairs once", () => {
    expect(
      daysEnded(
        measured(23)
          .advance(2 * HOUR)
          .rest()
          .rest(),
      ),
    ).toBe(2);
  });

  test("pairs for a character with nothing daily, too", () => {
    const character = new Character({ world: 0, addictive: false }).dose(meter).advance(46 * HOUR);
    expect(hoursPassed(character.advance(8 * HOUR).rest("long", { clockMoved: true }))).toBe(54);
  });

  test.each([
    ["nothing", 1, (character: Character) => character],
    ["a dose", 2, (character: Character) => character.dose(timed({}))],
    ["a round", 2, (character: Character) => character.round(1).endCombat()],
    ["a rest", 2, (character: Character) => character.rest("short")],
  ])("with %s before the next midnight makes %i days", (_, days, between) => {
    expect(daysEnded(between(measured(20).rest()).advance(5 * HOUR))).toBe(days);
  });
});

describe("time that a rest passed", () => {
  test("is credit, which the clock uses up first", () => {
    const character = measured(13).rest();
    expect(hoursPassed(character)).toBe(11);
    expect(hoursPassed(character.advance(10 * HOUR))).toBe(11);
    expect(hoursPassed(character.advance(3 * HOUR))).toBe(13);
  });

  test.each([
    ["dose", 2, (character: Character) => character.dose(timed({}))],
    ["round", 2, (character: Character) => character.round(1).endCombat()],
    ["rest", 2.5, (character: Character) => character.rest("short", { seconds: 90 * MINUTE })],
  ])("is cancelled by the next %s", (_, hours, next) => {
    expect(hoursPassed(next(measured(13).rest("short")).advance(HOUR))).toBe(hours);
  });
});

describe("where days end at midnight only", () => {
  const midnightOnly = true;

  test("rests are sleep, but pass no time and end no day", () => {
    expect(tally(measured(9, { midnightOnly }).rest("short").rest().rest())).toEqual([0, 0, 1]);
  });

  test.each([9, 22])("an evening's rest and the midnight after it are one night, from a dose at %i:00", (hour) => {
    const character = measured(hour, { midnightOnly }).advance((22 - hour) * HOUR);
    for (const nights of [1, 2, 3]) {
      expect(tally(character.rest().advance(11 * HOUR)).slice(1)).toEqual([nights, nights]);
      character.advance(13 * HOUR);
    }
  });

  test("an evening's rest counts though a fight breaks the night", () => {
    const character = measured(7, { midnightOnly })
      .rest()
      .advance(15 * HOUR)
      .rest()
      .advance(5 * HOUR);
    expect(
      tally(
        character
          .round(1)
          .endCombat()
          .advance(6 * HOUR),
      ),
    ).toEqual([26, 1, 2]);
  });
});

describe("a rest that restores pools", () => {
  test("empties temporary HP and Strain, and fills Stamina", () => {
    const pools = {
      hp: { value: 50, max: 50 },
      temp: { value: 4 },
      strain: { value: 2 },
      stamina: { value: 1, max: 9 },
    };
    const character = new Character({ pools }).dose(timed({ crash: { strain: "3" } }));
    character.rest("long", { restores: ["temp", "strain", "stamina"] });
    expect(character.context.pools).toMatchObject({ temp: { value: 0 }, strain: { value: 0 }, stamina: { value: 9 } });
  });

  test("does not heal someone whom the GM let a crash bring to 0 HP during it", () => {
    for (const midnightOnly of [false, true]) {
      const character = new Character({ world: 22 * HOUR, midnightOnly }).force("death", 1);
      character.dose(timed({ crash: { damage: "50" } })).rest("long", { restores: ["hp"] });
      expect(hp(character.advance(8 * HOUR))).toBe(0);
    }
  });

  test("where days end at midnight only, counts the sleep since midnight toward the hours that it mends", () => {
    const late = timed({ duration: "11 hours", crash: { damage: "7" } });
    const character = new Character({ world: 22 * HOUR, midnightOnly: true }).dose(late).advance(6 * HOUR);
    // The rest at 04:00 is over at 08:00, and the crash comes at 09:00.
    expect(hp(character.rest("long", { restores: ["hp"] }).advance(6 * HOUR))).toBe(43);
  });
});

test("a round in which nothing else happens still ends the clock's catching up with a rest", () => {
  const character = measured(13).round(1).rest("short").round(2, { roundSeconds: 0 });
  expect(hoursPassed(character.advance(HOUR / 2))).toBe(1.5);
});

test("a rest that the clock has passed since 09:00 ends a day, and so does a day in bed from 01:00", () => {
  const afterMidnight = (hours: number) => measured(23).advance((1 + hours) * HOUR);
  expect(daysEnded(afterMidnight(13 + 8).rest("long", { clockMoved: true }))).toBe(2);
  expect(daysEnded(afterMidnight(1).rest("bed"))).toBe(2);
});

describe("what falls due next", () => {
  const due = ({ record, context }: Character) => nextDue(record.state, context) / HOUR;
  const dosed = () => new Character({ world: 9 * HOUR }).dose(timed({ duration: "3 hours" }));

  test("is as far off on the world clock after a rest as before it", () =>
    expect([due(dosed()), due(dosed().rest("short"))]).toEqual([12, 12]));

  test("is nothing for someone who is paused or dead", () => {
    expect(due(dosed().order({ type: "pause", paused: true }))).toBe(Infinity);
    const dead = dosed();
    dead.context.dead = true;
    expect(due(dead.order({ type: "life" }))).toBe(Infinity);
  });

  test("is still midnight for an addict who was cured in secret", () => {
    const remedy = drug({
      name: "Remedy",
      ruleset: "plain",
      duration: "100 hours",
      benefit: { cures: [{ ends: "addiction" }] },
    });
    const character = addict().dose(remedy, { secret: true });
    expect(daysMatter(character.advance(DAY).record.state, character.context)).toBe(true);
  });
});

test("a week's rest is passed once, though the clock then jumps over days in which nothing can happen", () => {
  const character = new Character().dose(drug({ name: "Meter", ruleset: "plain", duration: "1000 hours" }));
  character.rest("bed", { seconds: 7 * DAY });
  expect([hoursPassed(character.advance(6 * DAY)), hoursPassed(character.advance(14 * DAY))]).toEqual([168, 480]);
});

test("where days end at midnight only, a dose after a rest is not mended by it", () => {
  const character = new Character({ world: 22 * HOUR, midnightOnly: true })
    .dose(meter)
    .rest("long", { restores: ["hp"] });
  expect(hp(character.dose(rush).advance(HOUR))).toBe(45);
});
