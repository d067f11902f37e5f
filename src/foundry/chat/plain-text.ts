// A message's own content. It is what an exported log holds, and what shows with the module switched off.
import { checkName, sayEvent, sayResult, sayTarget } from "../i18n/event-words";
import { paragraph, say, t, unenriched } from "../i18n/words";
import { type CardEvent, type Report, drugName } from "./card-format";
import { saySummary, sayTally, tallyOf } from "./summary";

/** Later events are only counted. */
const MAX_SENTENCES = 30;

function sentenceOf(report: Report, event: CardEvent): string {
  const { check, ruleset } = event;
  if (!check) return sayEvent(event, { actor: report.name, drug: drugName(report, event.drug) });
  const words = { target: sayTarget(check), total: say(check.total), result: sayResult(check) };
  return t(check.mechanic === "verdict" ? "card.plainVerdict" : "card.plainCheck", {
    check: checkName(ruleset, check.name),
    ...words,
  });
}

function sentencesOf(report: Report): string[] {
  const { log, summary, events } = report;
  if (log && summary) return saySummary(report, summary);
  const sentences = events.slice(0, MAX_SENTENCES).map((event) => sentenceOf(report, event));
  return events.length > MAX_SENTENCES ? [...sentences, "…", ...sayTally(tallyOf(events))] : sentences;
}

/** One paragraph for a report, which names its character where the message's speaker does not. */
export function plainText(report: Report, named: boolean, question = ""): string {
  const sentences = [named ? `${report.name}:` : "", ...sentencesOf(report), question];
  return unenriched(paragraph(sentences.filter(Boolean).join(" ")));
}
