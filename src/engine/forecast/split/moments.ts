// Each thing that can happen to one part: each `DayStep`, which `time/advance.ts` puts in order, and four more.
import { prune } from "../../drugs/lifecycle";
import type { State } from "../../record/state";
import type { Execution } from "../../rules/execution";
import { type Ruleset, rulesetOf } from "../../rules/ruleset";
import { nextDeadline, waitsFor } from "../../time/clock";
import { fire } from "../../time/deadlines";
import { UNTIL } from "../../time/duration";
import type { Group } from "./groups";

/**
 * `earlyDayEnd` is the `dayEnd` of a part that goes before the others of its rule set, and `lateDose` is the
 * routine's dose, put off until the character is awake.
 */
export const MOMENT = {
  dawn: 0,
  rest: 1,
  wake: 2,
  morning: 3,
  dayEnd: 4,
  sessionEnd: 5,
  newDay: 6,
  deadline: 7,
  lateDose: 8,
  quit: 9,
  earlyDayEnd: 10,
} as const;
export type Moment = (typeof MOMENT)[keyof typeof MOMENT];

/** A bit for each moment that could change this part. The others need not be played, or stored. */
export function momentsFor(part: State): number {
  const rulesets = Object.keys(part.rules).map(rulesetOf);
  const hasHook = (name: keyof Ruleset): boolean => rulesets.some((ruleset) => ruleset[name]);
  const waits = waitsFor(part, ...UNTIL);
  const isEarly = rulesets[0]?.odds?.takenGoFirst && Object.values(part.courses).some(({ today }) => today);
  const matters: Record<keyof typeof MOMENT, unknown> = {
    dawn: waits,
    rest: waits,
    wake: hasHook("sleep"),
    morning: part.routine,
    earlyDayEnd: isEarly,
    dayEnd: !isEarly && hasHook("dayEnd"),
    sessionEnd: hasHook("sessionEnd"),
    newDay: true,
    deadline: true,
    lateDose: part.routine?.due,
    quit: part.routine,
  };
  const names = (Object.keys(MOMENT) as (keyof typeof MOMENT)[]).filter((name) => matters[name]);
  return rulesets.length ? names.reduce((bits, name) => bits | (1 << MOMENT[name]), 0) : 0;
}

/** One part's turn at a moment. */
export interface Turn {
  index: number;
  moment: Moment;
}

/** Rule set by rule set, the early parts and then the rest. */
export const dayEndOrder = (groups: Group[]): Turn[] =>
  groups.flatMap(({ rulesets: [ruleset], isFirst }) => {
    const own = isFirst ? [...groups.keys()].filter((index) => groups[index]?.rulesets[0] === ruleset) : [];
    return [MOMENT.earlyDayEnd, MOMENT.dayEnd].flatMap((moment) => own.map((index) => ({ index, moment })));
  });

export function fireNext(execution: Execution): void {
  const deadline = nextDeadline(execution.state);
  if (deadline) fire(execution, deadline);
  prune(execution);
}
