// How the reports in the chat log bear on each other. No message is ever edited: a later report continues an earlier
// one or takes it back, and each reader works that out from the messages that they can see.
import { nameOf } from "../../engine/drugs/invented-names";
import { type Report, reportsOn, speaksFor } from "../../foundry/chat/card-format";
import { isPhase } from "../../foundry/chat/summary";
import { actorAt, flagOf } from "../../foundry/module";
import { setting } from "../../foundry/world/settings";
import { isForThisUser } from "../chat-log";
import { type Sequel, isUnderWay, sequelOf } from "./sequel";

export interface Entry {
  /** Unique in the log. */
  key: string;
  report: Report;
  undone: boolean;
  /** The report that this one continues, which is drawn here with it. */
  earlier?: Entry;
  /** A later report continues this one, so it is not drawn in its own message. */
  moved: boolean;
  /** What later cards tell of its drug, where that makes its own headline untrue. */
  sequel?: Sequel;
  /** It is on the last card that this user can see. */
  newest: boolean;
}

const validReports = new WeakMap<object, Report[] | undefined>();

/** Nothing if the message is not a card that can be drawn, or tells of a character that its author has no rights to. */
function trustedReports(message: ChatMessage): Report[] | undefined {
  const card = flagOf(message, "card");
  if (!card || typeof card !== "object") return undefined;
  if (!validReports.has(card)) validReports.set(card, reportsOn(message));
  const reports = validReports.get(card);
  // A card holds its drugs' names as they were when it was posted.
  for (const drug of reports?.flatMap(({ drugs }) => drugs) ?? []) drug.name = nameOf(drug, setting("inventedNames"));
  return reports?.every(({ actor }) => speaksFor(message, actorAt(actor))) ? reports : undefined;
}

/** Undo and rewinding take steps off the end, so the reports that still stand are a stack. */
function takeBack(
  standing: Entry[],
  { revision = Infinity, after }: NonNullable<Report["takenBack"]>,
  by: Report,
): void {
  for (let last = standing.at(-1); last; last = standing.at(-1)) {
    const { report } = last;
    if (report.revision >= by.revision || (report.revision < revision && report.at <= after)) return;
    last.undone = true;
    standing.pop();
  }
}

/** The drug that a run of reports is about: the one taken, or else the first. */
export function drugOfThread({ report, earlier }: Entry): string | undefined {
  const dosed = report.events.find(({ type }) => type === "dose")?.drug;
  return (earlier && drugOfThread(earlier)) ?? dosed ?? report.drugs[0]?.id;
}

/** Enough for a drug's whole course, and a bound on the work of drawing one card. */
const MAX_THREAD = 30;

export const threadOf = (entry: Entry): Entry[] => (entry.earlier ? [...threadOf(entry.earlier), entry] : [entry]);

/** Joins each of one character's reports to the one that it continues. What was undone joins only its like. */
function link(entries: Entry[]): void {
  const latestOfDrug = new Map<string, Entry>();
  entries.forEach((entry, index) => {
    const { kind } = entry.report;
    const previous = entries[index - 1];
    const drugKey = (): string => `${entry.undone} ${drugOfThread(entry)}`;
    const asked = previous?.report.waits && previous.report.kind !== "skip" && previous.undone === entry.undone;
    const earlier = kind === "phase" ? latestOfDrug.get(drugKey()) : kind === "answer" && asked ? previous : undefined;
    if (earlier && !earlier.moved && threadOf(earlier).length < MAX_THREAD) {
      entry.earlier = earlier;
      earlier.moved = true;
    }
    const origin = threadOf(entry)[0]?.report.kind;
    if (origin === "dose" || origin === "phase") latestOfDrug.set(drugKey(), entry);
  });
}

/** Tells each of one character's cards, whose drug was still under way, what the later ones say of it. */
function addSequels(standing: Entry[]): void {
  const underWay = new Map<string, { entries: Entry[]; phase: Sequel }>();
  for (const entry of standing) {
    for (const { id } of entry.report.drugs) {
      const before = underWay.get(id);
      const phase = before && sequelOf(id, before.phase, entry.report);
      if (!phase || phase === before.phase) continue;
      for (const earlier of before.entries) earlier.sequel = phase;
      if (isUnderWay(phase)) before.phase = phase;
      else underWay.delete(id);
    }
    const drug = entry.moved || entry.report.log ? undefined : drugOfThread(entry);
    const events = drug ? threadOf(entry).flatMap(({ report }) => report.events) : [];
    const phase = events.findLast((event) => event.drug === drug && isPhase(event));
    if (drug && phase && isUnderWay(phase))
      underWay.set(drug, { entries: [...(underWay.get(drug)?.entries ?? []), entry], phase });
  }
}

/** The entries of each card that this user can see, by message id. */
export function readLog(): Map<string, Entry[]> {
  const log = new Map<string, Entry[]>();
  const characters = new Map<string, { all: Entry[]; standing: Entry[] }>();
  // The collection promises no order.
  for (const message of game.messages.filter(isForThisUser).sort((a, b) => a.timestamp - b.timestamp)) {
    const entries = trustedReports(message)?.map((report, index) => {
      const entry = { key: `${message.id}.${index}`, report, undone: false, moved: false, newest: false };
      const own = characters.get(report.actor) ?? { all: [], standing: [] };
      characters.set(report.actor, own);
      own.all.push(entry);
      if (!report.takenBack) own.standing.push(entry);
      else if (message.author?.isGM) takeBack(own.standing, report.takenBack, report);
      return entry;
    });
    if (entries) log.set(message.id, entries);
  }
  for (const { all, standing } of characters.values()) {
    link(all);
    addSequels(standing);
  }
  for (const entry of [...log.values()].at(-1) ?? []) entry.newest = true;
  return log;
}
