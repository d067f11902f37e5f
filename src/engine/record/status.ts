import type { Context, ClockReading } from "../context";
import type { Drug } from "../drugs/drug";
import { hasCondition } from "../effects/derived-effects";
import { type CharacterView, viewsOf } from "../rules/character-view";
import type { DrugStatus } from "../rules/ruleset";
import { withoutSecrets } from "../secrets/secrecy";
import { heldByCombat } from "../time/clock";
import type { Until } from "../time/duration";
import { projectedNow } from "../time/projection";
import type { CharacterRecord } from "./record";
import { CRASH, type State } from "./state";

export interface Phase {
  phase: "none" | "onset" | "active" | "crash";
  /** Seconds left in the phase; null with no phase, or while it lasts for the combat or `until` an event. */
  remaining: number | null;
  until?: Until;
}

export interface Status {
  drugs: Record<string, Phase & DrugStatus>;
  pending: { id: string; kind: "roll" | "death" }[];
  /** A rule set's summary of the whole character, under its id. */
  [ruleset: string]: unknown;
}

export const clockRuns = ({ state, waiting }: CharacterRecord, context: Context): boolean =>
  !waiting && !state.paused && !hasCondition(state, context, "dead");

/** The state at this reading, for showing. Nothing fell due since it was stored, so only its time differs. */
export function stateAt(record: CharacterRecord, reading: ClockReading, context: Context): State {
  const { state } = record;
  if (!clockRuns(record, context)) return state;
  return { ...state, clock: { ...state.clock, now: projectedNow(state, reading) } };
}

/** Where a drug is in its course, and how long that phase is in all. */
export function phaseOf(view: CharacterView, drug: Drug): Phase & { length: number } {
  const course = view.course(drug);
  const until = (phase: Phase["phase"], since: number, end: number): Phase & { length: number } => ({
    phase,
    remaining: Math.max(0, end - view.now),
    length: end - since,
  });
  const [onset] = course.onsets;
  const end = course.ends.at(-1);
  const crash = view.timer(CRASH, drug);
  if (end !== undefined) {
    if (course.until) return { phase: "active", remaining: null, length: 0, until: course.until };
    return heldByCombat(view.state, course)
      ? { phase: "active", remaining: null, length: 0 }
      : until("active", course.since, end);
  }
  if (onset !== undefined) return until("onset", course.since, onset);
  if (crash?.until) return { phase: "crash", remaining: null, length: 0, until: crash.until };
  return crash ? until("crash", crash.since, crash.at) : { phase: "none", remaining: null, length: 0 };
}

export function statusOf(state: State, waiting: CharacterRecord["waiting"], context: Context): Status {
  const pending = waiting
    ? [{ id: waiting.id, kind: waiting.question.kind === "death" ? "death" : "roll" } as const]
    : [];
  const status: Status = { drugs: {}, pending };
  for (const view of viewsOf(state, context)) {
    const { ruleset } = view;
    for (const drug of view.drugs) {
      const { length, ...phase } = phaseOf(view, drug);
      status.drugs[drug.id] = { ...phase, ...ruleset.status(view, drug) };
    }
    if (ruleset.summary) status[ruleset.id] = ruleset.summary(view);
  }
  return status;
}

/** Players are told of no secret dose, nor of a death that one is about to cause. */
export function statusFor(
  reader: "gm" | "players",
  { state, waiting }: Pick<CharacterRecord, "state" | "waiting">,
  context: Context,
): Status {
  if (reader === "gm") return statusOf(state, waiting, context);
  const { kind, drug = "" } = waiting?.question ?? {};
  return statusOf(withoutSecrets(state), kind === "death" && state.secrets[drug]?.masked ? null : waiting, context);
}
