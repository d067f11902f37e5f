// One report, with those that it continues, as data for `templates/card.hbs`.
import { feelingOf } from "../../foundry/actor/feelings";
import { iconOf } from "../../foundry/actor/items";
import type { Report } from "../../foundry/chat/card-format";
import type { Prompt } from "../../foundry/chat/prompt";
import { sayTally, tallyOf } from "../../foundry/chat/summary";
import { say, t } from "../../foundry/i18n/words";
import { actorAt } from "../../foundry/module";
import { readerFor } from "../../foundry/world/reader";
import { type Body, digestBody, fullBody } from "./body";
import { type Entry, drugOfThread, threadOf } from "./threads";

/** What stands for all but the headline and banners once a newer card has come. Neither, if the card is never folded. */
interface Folded {
  /** The label of the button that opens the card. */
  brief?: string;
  /** What came of a night's roll. */
  outcome?: string;
}

export interface ReportView extends Body, Folded {
  key: string;
  uuid: string;
  revision: number;
  img: string;
  /** The drug; failing that, the character, unless they are the message's speaker. */
  title?: string;
  /** The character, where neither the title nor the message's speaker names them. */
  who?: string;
  feelings: string[];
  secret: boolean;
  undone: boolean;
  /** An undo cannot be undone, though the time that it played again can. */
  canUndo: boolean;
  prompt?: Prompt;
}

export interface CardView {
  /** What a card of summaries sums up. */
  heading?: string;
  reports: ReportView[];
}

const openPrompt = ({ waits, revision }: Report, actor: Actor | undefined): Prompt | undefined =>
  waits && actor?.isOwner ? readerFor(actor)?.promptAt(actor, revision) : undefined;

/** The lines of the phases that began. */
const feelingsOf = ({ drugs }: Report, actor: Actor | undefined): string[] =>
  drugs.flatMap(({ id, felt }) => (actor && felt && feelingOf(actor, id, felt)) || []);

/** Nothing if there is nothing more to fold, or if someone has something to do. */
function foldedOf({ banners, lines, effects }: Body, feelings: string[], reports: Report[]): Folded {
  const events = reports.flatMap((report) => report.events);
  const asksSomething = reports.at(-1)?.waits || events.some(({ type, offers }) => offers || type === "byHand");
  if (asksSomething || !(lines.length || effects.length || feelings.length)) return {};
  // On a night's card, what came of the roll is in the last line, unless a banner or the count of damage says it.
  const isSaid = banners.length > 0 || events.findLast(({ check }) => !check)?.type === "damage";
  const outcome = reports[0]?.kind !== "other" || isSaid ? undefined : lines.findLast(({ text }) => text)?.text;
  return { outcome, brief: sayTally({ ...tallyOf(events), doses: 0 }).join(" ") || t("card.details") };
}

const isDigest = ({ report, earlier }: Entry, shared: boolean): boolean =>
  report.kind === "skip" || (shared && !earlier && Boolean(report.summary));

function reportView(entry: Entry, shared: boolean): ReportView {
  const { report, undone } = entry;
  const reports = threadOf(entry).map((part) => part.report);
  const actor = actorAt(report.actor);
  const digest = isDigest(entry, shared);
  const drugs = reports.flatMap((part) => part.drugs);
  const aboutOne = reports[0]?.kind === "dose" || new Set(drugs.map(({ id }) => id)).size === 1;
  const titled = aboutOne && !digest ? drugOfThread(entry) : undefined;
  const drug = drugs.find(({ id, img }) => id === titled && img) ?? drugs.find(({ id }) => id === titled);
  const falseLabel = digest ? undefined : report.events.find(({ type }) => type === "doseOf")?.data?.label;
  const name = drug?.name ?? (falseLabel && say(falseLabel));
  const body = digest
    ? digestBody(report, actor)
    : fullBody({ name: report.name, drugs, titled }, reports, actor, titled ? entry.sequel : undefined);
  const feelings = undone || (shared && game.user.isGM) ? [] : feelingsOf(report, actor);
  return {
    ...body,
    ...(!digest && foldedOf(body, feelings, reports)),
    key: entry.key,
    uuid: report.actor,
    revision: report.revision,
    img: name ? iconOf(drug) : (actor?.img ?? iconOf(undefined)),
    title: name || (shared ? report.name : undefined),
    who: name && shared ? report.name : undefined,
    feelings,
    secret: reports.some(({ secret }) => secret),
    undone,
    canUndo: !undone && !report.takenBack,
    prompt: openPrompt(report, actor),
  };
}

/** `shared` says that the message tells of several characters. */
export function cardView(entries: Entry[], shared: boolean): CardView {
  const digests = entries.filter((entry) => isDigest(entry, shared));
  const skipped = digests.some(({ report }) => report.kind === "skip");
  return {
    heading: digests.length ? t(skipped ? "card.daysPass" : "card.nightPasses") : undefined,
    reports: entries.map((entry) => reportView(entry, shared)),
  };
}
