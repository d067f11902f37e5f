// What a card says about one character's step, as data for `templates/card.hbs`.
import type { Question } from "../../engine/checks/question";
import { POOL } from "../../engine/checks/check";
import type { GameEvent } from "../../engine/record/event";
import type { CharacterRecord } from "../../engine/record/record";
import { rulesetOf } from "../../engine/rules/ruleset";
import { isHidden, isMasked } from "../../engine/secrets/secrecy";
import { sum } from "../../engine/text";
import { worldCalendar } from "../world/calendar";
import { summaryOf, withoutRepeats } from "./digest";
import { checkName, sayEvent, sayParts, sayResult, sayTarget } from "../i18n/event-words";
import { mergeRenewals } from "./renewals";
import { whoRolls } from "../writing/dice";
import type { Detail } from "../world/settings";
import type { PendingWrites } from "../actor/storage";
import { forPlayers } from "../actor/visibility";
import { wordEffects } from "../i18n/worded-effects";
import { say, t } from "../i18n/words";

export interface Source {
  actor: Actor;
  record: CharacterRecord;
  owed: PendingWrites;
}

/** Events that say nothing unless something else happened too. */
const BACKGROUND = ["rest"];
/** Events that leave a drug's effects as they were, so the card does not list those again. */
const PER_TURN = ["chance", "chanceMissed"];

function offersOf({ offers = [], ruleset = "", drug }: Omit<GameEvent, "at">): object[] {
  return offers.map((id) => {
    if (id === "dose") return { command: "dose", drug, label: t("card.takeDose") };
    const gmOnly = rulesetOf(ruleset).actions?.find((action) => action.id === id)?.gmOnly;
    return { command: "act", ruleset, id, drug, gmOnly, label: t(`${ruleset}.action.${id}.label`) };
  });
}

function lineOf({ actor, record, owed }: Source, event: Omit<GameEvent, "at">): object {
  const { check, ruleset } = event;
  const drug = record.names[event.drug ?? ""];
  if (!check) return { text: sayEvent(event, { actor: actor.name, drug }), offers: owed.skip ? [] : offersOf(event) };
  const { total, success } = check;
  const words = { name: checkName(ruleset, check.name), target: sayTarget(check), result: sayResult(check) };
  return { check: { ...words, drug, total: say(total), success, rows: sayParts(check, total) } };
}

function linesOf(source: Source, events: GameEvent[]): object[] {
  const {
    skip,
    events: [first],
  } = source.owed;
  const { day } = worldCalendar();
  // A long skip is the same few lines over and over, so each is worded once.
  const worded = new Map<string, object>();
  let shownDay = 0;
  return events.map(({ at, ...event }) => {
    const today = Math.floor((at - (first?.at ?? 0)) / day) + 1;
    const heading = skip && today !== shownDay ? t("card.day", { day: (shownDay = today) }) : undefined;
    const key = JSON.stringify(event);
    const line = worded.get(key) ?? lineOf(source, event);
    worded.set(key, line);
    return { heading, ...line };
  });
}

/** The range of what a person may type for an ask: a die's face, a count of successes, or a character's number. */
export function typedRange(ask: Question): { kind: string; min: number; max: number } {
  if (ask.kind !== "check") return { kind: "number", min: -100, max: 1000 };
  if (ask.check.mechanic === "d20") return { kind: "d20", min: 1, max: 20 };
  const chanceDie = ask.check.mechanic === "pool" && sum(ask.check.pool) < 1;
  return chanceDie ? { kind: "chanceDie", min: 1, max: POOL.faces } : { kind: "successes", min: 0, max: 100 };
}

/** What the character is waiting for, as data for `templates/waiting.hbs`; nothing if this reader has no part in it. */
export function promptOf(actor: Actor, record: CharacterRecord, forGm: boolean, detail: Detail): object | undefined {
  const { id, ask } = record.waiting ?? {};
  if (!ask || (!forGm && (ask.kind !== "check" || isMasked(record.state, ask.drug)))) return undefined;
  const subject = { actor: actor.name, drug: record.names[ask.drug ?? ""] };
  if (ask.kind === "death") return { id, death: true, text: say(ask.cause, subject) };
  const range = typedRange(ask);
  const typed = { ...range, label: t(`card.typed.${range.kind}`) };
  if (ask.kind !== "check") {
    return {
      id,
      typed: { ...typed, gmOnly: true },
      text: t("card.needsNumber", { actor: actor.name, name: t(`number.${ask.name}`) }),
    };
  }
  const { check } = ask;
  return {
    id,
    roll: true,
    text: t("card.needsRoll", { check: checkName(ask.ruleset, check.name) }),
    drug: subject.drug,
    typed: { ...typed, gmOnly: whoRolls(actor) !== "typed" },
    ...(detail === "numbers" && { target: sayTarget(check), rows: sayParts(check) }),
  };
}

/** Nothing if there is nothing to tell this reader. */
export function reportOf(source: Source, forGm: boolean, detail: Detail): object | undefined {
  const { actor, record, owed } = source;
  const events = forGm ? owed.events : forPlayers(owed.events, record.state, detail);
  const prompt = record.waiting?.id === String(owed.revision) ? promptOf(actor, record, forGm, detail) : undefined;
  if (!prompt && events.every(({ type }) => BACKGROUND.includes(type))) return undefined;

  const changed = new Set(
    events.filter(({ type, check, offers }) => !check && !offers && !PER_TURN.includes(type)).map(({ drug }) => drug),
  );
  const effects = owed.skip || detail !== "numbers" ? [] : wordEffects(actor, record.state, forGm);
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    revision: owed.revision,
    summary: owed.skip ? summaryOf(record, events, forGm) : undefined,
    digest: owed.skip && events.length > 0,
    secret: events.some((event) => isHidden(record.state, event)),
    omitted: owed.omitted ? t("card.omitted", { count: owed.omitted }) : undefined,
    lines: linesOf(source, mergeRenewals(owed.skip ? withoutRepeats(events) : events)),
    effects: effects
      .filter(({ drug, lines }) => drug && changed.has(drug) && lines.length)
      // What a drug has just begun to do is news. The events tell of the rest, so it is folded away.
      .map((effect) => ({ ...effect, open: events.some(({ type, drug }) => effect.key.endsWith(`${type}/${drug}`)) })),
    prompt,
  };
}
