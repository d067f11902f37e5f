import { describe, expect, it } from "vitest";
import { forecast } from "../../src/engine/forecast/forecast";
import { withoutSecrets } from "../../src/engine/secrets/secrecy";
import { nextDue } from "../../src/engine/time/clock";
import { parseDuration } from "../../src/engine/time/duration";
import { EARTH } from "../../src/engine/time/earth";
import { readDrug } from "../../src/library/drug";
import { Character, DAY, HOUR, drug } from "../support/character";
import { timed, types } from "./support";

const CRASH = { conditions: ["fatigued"] };
const taken = (fields: object, hour = 20, context = {}) =>
  new Character({ world: hour * HOUR, ...context }).dose(timed(fields));
const phase = ({ status }: Character) => status.drugs.timed?.phase ?? "none";

it.each([
  ["until a long rest", "longRest"],
  ["Until you finish a Long Rest.", "longRest"],
  ["till the end of your next long rest", "longRest"],
  ["long rest", "longRest"],
  ["until your next daily preparations", "longRest"],
  ["until you complete a short or long rest", "rest"],
  ["until the next dawn", "dawn"],
  ["until sunrise", "dawn"],
])("reads %j", (written, until) => expect(parseDuration(written)).toMatchObject({ until }));

it("refuses an onset that waits, and a wait for anything else", () => {
  expect(readDrug({ name: "A", ruleset: "plain", onset: "until dawn" }).problems).toHaveLength(1);
  expect(parseDuration("until dusk")).toBe("problem.time");
});

describe("until a long rest", () => {
  const fields = { duration: "until a long rest" };

  it("outlasts short rests and scenes where nobody moves the clock", () => {
    const character = taken(fields);
    expect(types(character.last)).toContain("activeUntil");
    for (let hour = 0; hour < 30; hour++) character.rest("short");
    expect(character.status.drugs.timed).toMatchObject({ phase: "active", remaining: null, until: "longRest" });
    expect(phase(character.rest())).toBe("none");
  });

  it("ends at a rest where days end at midnight only", () =>
    expect(phase(taken(fields, 20, { midnightOnly: true }).rest())).toBe("none"));

  it("ends at 08:00 after a quiet night, but not after a sleepless one", () => {
    const character = taken(fields).advance(12 * HOUR - 1);
    expect([phase(character), phase(character.advance(1))]).toEqual(["active", "none"]);
    const wakeful = taken(fields, 3).advance(6 * HOUR);
    expect([phase(wakeful), phase(wakeful.advance(DAY))]).toEqual(["active", "none"]);
  });

  it("gives a crash that waits for the rest after", () => {
    const character = taken({ ...fields, crash: CRASH, crashDuration: "until a long rest" }).rest();
    expect([phase(character), character.conditions]).toEqual(["crash", ["fatigued"]]);
    expect(phase(character.rest().order({ type: "undo" }))).toBe("crash");
    expect(character.order({ type: "endDrug", drug: "timed" }).conditions).toEqual([]);
  });

  it("holds for a secret dose", () => {
    const character = new Character().dose(timed(fields), { secret: true }).advance(5 * HOUR);
    expect([phase(character), phase(character.rest())]).toEqual(["active", "none"]);
  });
});

describe("until dawn", () => {
  const fields = { duration: "until dawn", crash: CRASH, crashDuration: "1 hour" };

  it("ends at 06:00, and comes back with the clock", () => {
    const character = taken(fields).advance(10 * HOUR - 1);
    expect(nextDue(character.record.state, character.context)).toBe(DAY + 6 * HOUR);
    expect([phase(character), phase(character.advance(1))]).toEqual(["active", "crash"]);
    expect(phase(character.advance(-HOUR))).toBe("active");
  });

  it("falls at the same time in a skip", () => {
    const { events } = taken(fields).advance(30 * DAY);
    const at = (type: string) => events.find((event) => event.type === type).at / HOUR;
    expect([at("woreOff"), at("crashOver")]).toEqual([30, 31]);
  });

  it("ends with a rest that passes the night, and with no other", () => {
    expect(phase(taken(fields, 7).rest())).toBe("crash");
    expect(phase(taken(fields, 5).rest("short").rest("short"))).toBe("active");
    expect(phase(taken(fields, 20, { midnightOnly: true }).rest())).toBe("active");
  });

  it("does not come twice when the clock catches up with a rest", () => {
    const character = taken({ ...fields, crashDuration: "until dawn" }, 22)
      .rest()
      .advance(8 * HOUR - 1);
    expect([phase(character), phase(character.advance(2 * HOUR)), phase(character.advance(DAY))]).toEqual([
      "crash",
      "crash",
      "none",
    ]);
  });
});

it.each(["tracks-hyperleaf", "severity-overtime", "habit-pep-pills", "craving-nicotine", "dependency-amphetamines"])(
  "%s can last until a long rest",
  (id) => {
    const character = new Character();
    // Low rolls let a poison in, and high ones keep an overdose out.
    character.roller = ({ kind }) => (kind === "check" ? (/^(tracks|severity)/.test(id) ? 1 : 20) : undefined);
    character.dose({ ...drug(id), onset: undefined, duration: "until a long rest" }).advance(13 * HOUR);
    expect(character.status.drugs[id].phase).toBe("active");
    expect(character.rest().status.drugs[id]?.phase).not.toBe("active");
  },
);

it.each(["until dawn", "until a long rest"])("the odds end a drug that lasts %s each night", (duration) => {
  const { state, context, reading } = new Character();
  // Its crash is 20 of the 50 HP, so the third one kills.
  const plan = { drug: timed({ duration, crash: { damage: "20" } }), doses: 1, everyDays: 1, heals: false };
  const deaths = (days: number) => {
    const runs = forecast({ state, context, world: reading.world }, { ...plan, days }, 5, 1);
    for (;;) {
      const { done, value } = runs.next();
      if (done) return value;
    }
  };
  expect(deaths(5).dead).toEqual([0, 0, 0, 0, 5, 5]);
});

it.each([
  ["short", "until a rest"],
  ["long", "until a long rest"],
])("a %s rest that ends a drug lasting %s ends no other drug or crash", (kind, duration) => {
  const others = [
    timed({ name: "Long", duration: "100 hours" }),
    timed({ name: "Dawn", duration: "until dawn" }),
    timed({ name: "Crashing", duration: "instant", crash: CRASH, crashDuration: "100 hours" }),
  ];
  const character = others.reduce((who, other) => who.dose(other), taken({ duration }, 9, { midnightOnly: true }));
  const { drugs } = character.rest(kind).status;
  expect([phase(character), ...others.map(({ id }) => drugs[id].phase)]).toEqual(["none", "active", "active", "crash"]);
});

it("ends a dose at the dawn after a rest, if it was taken after that rest", () => {
  const character = taken({}, 22)
    .rest()
    .advance(3 * HOUR);
  character.dose(timed({ duration: "until dawn" }));
  expect([phase(character.advance(5 * HOUR - 1)), phase(character.advance(1))]).toEqual(["active", "none"]);
});

it("ends at dawn with a rest that finishes a night whose midnight the clock has passed", () =>
  expect(
    phase(
      taken({ duration: "until dawn" }, 23)
        .advance(2 * HOUR)
        .rest(),
    ),
  ).toBe("none"));

it("ends in the player's view at a rest, though a secret cure had ended it before", () => {
  const antidote = drug({ name: "Antidote", ruleset: "plain", benefit: { cures: [{ ends: "drug" }] } });
  const character = taken({ duration: "until a rest" }, 9).dose(antidote, { secret: true });
  const believed = () => withoutSecrets(character.state).courses.timed.ends.length;
  expect([phase(character), believed()]).toEqual(["none", 1]);
  character.rest("short");
  expect(believed()).toBe(0);
});

it("gives a crash that waits for a rest no time left", () => {
  const character = taken({ duration: "instant", crash: CRASH, crashDuration: "until a long rest" });
  expect(character.status.drugs.timed).toMatchObject({ phase: "crash", remaining: null, until: "longRest" });
});

it("finds dawn in a calendar whose day does not begin at world time 0", () => {
  // World time 20:00 is 23:00 there.
  const character = taken({ duration: "until dawn" }, 20, { calendar: { ...EARTH, offset: 3 * HOUR } });
  expect([phase(character.advance(7 * HOUR - 1)), phase(character.advance(1))]).toEqual(["active", "none"]);
});

it("ends at the first dawn of a skip in which the dose was taken", () => {
  const character = taken({ onset: "12 hours", duration: "until dawn" }, 20).advance(3 * DAY);
  expect(character.events.find(({ type }) => type === "woreOff").at).toBe(2 * DAY + 6 * HOUR);
});
