// What became of a card's drug on cards that do not continue it: another dose's, a cure's, a night's or a skip's.
import { type CardEvent, type Report, logOf } from "../../foundry/chat/card-format";
import { isDose, isPhase } from "../../foundry/chat/summary";

/** A phase of a drug, or `redosed` where another dose's card tells the rest. */
export type Sequel = Pick<CardEvent, "type" | "data">;

/** After these nothing is under way, so their headline stays true. */
const ENDINGS = ["woreOff", "stopped", "crashAtOnce", "crashOver", "redosed"];

export const isUnderWay = ({ type }: Sequel): boolean => !ENDINGS.includes(type);

const skipEvents = new WeakMap<Report, CardEvent[]>();

function eventsOf(report: Report): CardEvent[] {
  if (!report.log) return report.events;
  if (!skipEvents.has(report)) skipEvents.set(report, logOf(report) ?? []);
  return skipEvents.get(report) ?? [];
}

/** Where a drug that was in the phase `before` is after a later report. That same phase if the report does not say. */
export function sequelOf(drug: string, before: Sequel, report: Report): Sequel {
  let latest = before;
  for (const event of eventsOf(report).filter((one) => one.drug === drug)) {
    if (isDose(event)) return isUnderWay(latest) ? { type: "redosed" } : latest;
    if (isPhase(event)) latest = event;
    // A cure drops a crash with no event of its own.
    else if (event.type === "cured" && latest.type.startsWith("crash")) latest = { type: "crashOver" };
  }
  return latest;
}
