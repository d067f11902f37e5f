// Turns a stored step into what one audience's card keeps of it.
import type { GameEvent } from "../../engine/record/event";
import type { CharacterRecord } from "../../engine/record/record";
import { findRuleset } from "../../engine/rules/ruleset";
import { isHidden, realEvents } from "../../engine/secrets/hidden-events";
import { isMasked, withoutSecrets } from "../../engine/secrets/secrecy";
import { characterName } from "../actor/character-name";
import type { PendingWrites } from "../actor/pending-writes";
import { forPlayers } from "../actor/visibility";
import { worldCalendar } from "../world/calendar";
import type { Detail } from "../world/settings";
import { effectsOnCard } from "./card-effects";
import { type CardEvent, type Report, readFacts } from "./card-format";
import { compress } from "./compression";
import { summaryOf, withoutRepeats } from "./digest";
import { type Prompt, promptOf } from "./prompt";
import { mergeRepeats } from "./repeats";
import { stepSaidOnce } from "./said-once";
import { isDose, isPhase } from "./summary";

export interface Source {
  actor: Actor;
  record: CharacterRecord;
  pending: PendingWrites;
}

export interface Reader {
  gm: boolean;
  detail: Detail;
}

/** Events that are worth a card only if something else happened too. */
const BACKGROUND = ["rest"];

/** Events that tell of an undo or a rewind, and not of the character. */
const TAKING_BACK = ["undone", "rewound", "healingKept", "deedStays", "historyEnds"];
const isTakingBack = ({ type, ruleset }: GameEvent): boolean => !ruleset && TAKING_BACK.includes(type);

/** What a check holds for the engine alone. */
const UNSHOWN = ["margin", "onSheet"];
const FALSE_BY_DEFAULT = ["exceptional", "dramatic"];

function cardEvent({ type, ruleset, drug, data, check, offers }: GameEvent): CardEvent {
  const shown = (key: string, value: unknown): unknown =>
    UNSHOWN.includes(key) || (FALSE_BY_DEFAULT.includes(key) && !value) ? undefined : value;
  const effect = ruleset && findRuleset(ruleset)?.announces?.[type];
  return { type, ruleset, drug, data, check: check && JSON.parse(JSON.stringify(check, shown)), offers, effect };
}

/** A skip's events, each with its day. Their buttons are for moments that have passed. */
function dated(events: GameEvent[]): CardEvent[] {
  const { day } = worldCalendar();
  const start = events[0]?.at ?? 0;
  return stepSaidOnce(withoutRepeats(events)).map((event) => ({
    ...cardEvent(event),
    offers: undefined,
    day: Math.floor((event.at - start) / day) + 1,
  }));
}

/** Each drug's events apart, if all that happened is that drugs came on or ended. */
function phasesByDrug(events: GameEvent[]): GameEvent[][] | undefined {
  const first = events.find(({ drug }) => drug)?.drug;
  const drugs = [...new Set(events.map(({ drug = first }) => drug))];
  const groups = drugs.map((id) => events.filter(({ drug = first }) => drug === id));
  return groups.length && groups.every((group) => group.some(isPhase)) ? groups : undefined;
}

export function promptFor({ actor, record, pending }: Source, { gm, detail }: Reader): Prompt | undefined {
  return record.waiting?.id === String(pending.revision) ? promptOf(actor, record, gm, detail) : undefined;
}

function reportOf(source: Source, reader: Reader, kind: Report["kind"], happened: GameEvent[]): Report {
  const { actor, record, pending } = source;
  const { gm, detail } = reader;
  const facts = readFacts(pending.facts);
  const state = gm ? record.state : withoutSecrets(record.state);
  const skip = kind === "skip";
  const events = skip ? dated(mergeRepeats(happened)) : stepSaidOnce(mergeRepeats(happened)).map(cardEvent);
  const ids = [...new Set(events.flatMap(({ drug }) => drug ?? []))];
  const stages = (gm ? facts?.stages : facts?.knownStages)?.filter(({ drug }) => ids.includes(drug));
  const changed = gm ? facts?.effects : facts?.knownEffects;
  const effects = skip || detail !== "numbers" ? [] : effectsOnCard(record.state, events, gm, changed);
  const known = events.filter(({ drug }) => gm || !isMasked(record.state, drug));
  return {
    actor: actor.uuid,
    name: characterName(actor),
    revision: pending.revision,
    at: happened[0]?.at ?? state.clock.now,
    kind,
    drugs: ids.map((id) => ({
      id,
      name: record.names[id] ?? id,
      img: skip ? undefined : state.courses[id]?.drug.img,
      felt: facts?.begun?.find(({ drug }) => drug === id)?.phase,
    })),
    events: skip ? [] : events,
    log: skip && events.length ? compress(events) : undefined,
    omitted: (gm && pending.omitted) || undefined,
    summary: skip || facts?.night ? summaryOf(state, known) : undefined,
    stages: stages?.length ? stages : undefined,
    effects: effects.length ? effects : undefined,
    secret: (gm && happened.some((event) => isHidden(record.state, event))) || undefined,
    waits: promptFor(source, reader) && true,
  };
}

function reportsOfEvents(source: Source, reader: Reader, events: GameEvent[]): Report[] {
  const { pending } = source;
  const waits = promptFor(source, reader);
  if (!waits && events.every(({ type }) => BACKGROUND.includes(type))) return [];

  const facts = readFacts(pending.facts);
  const whole = (kind: Report["kind"]): Report[] => [reportOf(source, reader, kind, events)];
  if (pending.skip) return whole("skip");
  if (facts?.answer) return whole("answer");
  if (facts?.night) return whole("other");
  if (events.some(isDose)) return whole("dose");
  const phases = !waits && phasesByDrug(events);
  return phases ? phases.map((own) => reportOf(source, reader, "phase", own)) : whole("other");
}

/** None if there is nothing to tell this reader. Time that an undo plays again is told apart, since it can be undone too. */
export function reportsOf(source: Source, reader: Reader): Report[] {
  const { record, pending } = source;
  const events = reader.gm ? realEvents(pending.events) : forPlayers(pending.events, record.state, reader.detail);
  const back = events.filter(isTakingBack);
  const played = reportsOfEvents(
    source,
    reader,
    events.filter((event) => !isTakingBack(event)),
  );
  if (!back.length) return played;
  const { takenBack } = readFacts(pending.facts) ?? {};
  return [{ ...reportOf(source, reader, "other", back), takenBack, summary: undefined, waits: undefined }, ...played];
}
