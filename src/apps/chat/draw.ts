// Draws cards into the chat log, and keeps them in step with later messages and with the records.
import { findRuleset } from "../../engine/rules/ruleset";
import type { Text } from "../../engine/text";
import { logOf, sentenceOn } from "../../foundry/chat/card-format";
import { attempt } from "../../foundry/errors";
import { paragraph, say, t } from "../../foundry/i18n/words";
import { actorAt, flagOf, renderTemplate } from "../../foundry/module";
import { type Template, loadTemplate } from "../../foundry/partials";
import { scrollChatToBottom } from "../../foundry/typed/applications";
import { hasCodeFor, loadCodeFor, whenReadable } from "../../foundry/world/reader";
import { onSettingChange, setting } from "../../foundry/world/settings";
import { started } from "../../foundry/world/started";
import { track } from "../../foundry/writing/queue";
import { HOUSE_PREFIX } from "../../rulesets/house/stored";
import { loadRuleset } from "../../rulesets/shipped";
import { listenForButtons } from "../button-events";
import { allPages } from "../dom";
import { logLines } from "./lines";
import { needsRecord } from "./progress";
import { cardView } from "./report-view";
import { type Entry, readLog, threadOf } from "./threads";
import { refreshButtonsIn, refreshButtonsOf } from "./usable-buttons";

let log: Map<string, Entry[]> | undefined;
let cardTemplate: Template<"card">;

/** Opens a card that has become the newest, and folds one that no longer is. Any other stays as its reader left it. */
function refreshFolding(html: HTMLElement, entries: Entry[]): void {
  const newest = entries.some((entry) => entry.newest);
  if (html.classList.contains("comedown-newest") === newest) return;
  html.classList.toggle("comedown-newest", newest);
  for (const brief of html.querySelectorAll(".comedown-brief")) brief.setAttribute("aria-expanded", String(newest));
}

async function drawLog(fold: Element, { report }: Entry): Promise<void> {
  const events = logOf(report);
  const lines = events ? logLines(report, events) : [{ text: t("card.unreadable") }];
  fold.insertAdjacentHTML("beforeend", await renderTemplate("card-lines", { lines }));
}

/** Changes whenever a later message, or the setting for names, changes how this one is drawn. */
const stateOf = (entries: Entry[]): string =>
  JSON.stringify([
    setting("inventedNames"),
    entries.map(({ undone, moved, earlier, sequel }) => [undone, moved, earlier?.key, sequel]),
  ]);

const entriesOn = (id: string): Entry[] | undefined => (log ??= readLog()).get(id);

/** The characters whose records, and the house rules whose actions, these messages' cards need code for. */
function needsOf(ids: string[]): { actors: Actor[]; offering: string[] } {
  const reports = ids.flatMap((id) => entriesOn(id)?.flatMap(threadOf) ?? []).map(({ report }) => report);
  const events = reports.flatMap((report) => report.events);
  return {
    actors: [...new Set(reports.map(({ actor }) => actor))].flatMap((uuid) => actorAt(uuid) ?? []).filter(needsRecord),
    offering: [
      ...new Set(events.flatMap(({ offers, ruleset }) => (offers && ruleset?.startsWith(HOUSE_PREFIX) ? ruleset : []))),
    ],
  };
}

function hasCodeForCards(id: string): boolean {
  const { actors, offering } = needsOf([id]);
  return (!actors.length || hasCodeFor(actors)) && offering.every(findRuleset);
}

function draw(id: string, html: HTMLElement): void {
  const entries = entriesOn(id) ?? [];
  const shown = entries.filter(({ moved }) => !moved);
  const shared = new Set(entries.map(({ report }) => report.actor)).size > 1;
  const card = cardTemplate(cardView(shown, shared));
  const content = html.querySelector(".message-content");
  if (!content) return;
  content.innerHTML = card;
  html.style.display = shown.length ? "" : "none";
  html.dataset.comedownState = stateOf(entries);
  html.classList.add("comedown-message");
  html.classList.remove("comedown-newest");
  refreshFolding(html, entries);
  refreshButtonsIn(html);
  for (const brief of content.querySelectorAll(".comedown-brief"))
    brief.addEventListener("click", () => (brief.ariaExpanded = String(brief.ariaExpanded !== "true")));
  for (const entry of shown) {
    const fold = content.querySelector(`[data-log="${entry.key}"]`);
    fold?.addEventListener("toggle", () => void track(attempt(() => drawLog(fold, entry))), { once: true });
  }
}

function isLogAtEnd({ parentElement, ownerDocument }: HTMLElement): boolean {
  const { height = 0, bottom = 0 } = parentElement?.getBoundingClientRect() ?? {};
  return height > 0 && bottom <= ownerDocument.documentElement.clientHeight;
}

/** The id of each message that is to be drawn with the others of this moment. */
const waiting = new Map<HTMLElement, string>();

/** Foundry has already scrolled to these messages, so a log that was at its end is put back there. */
async function drawWaiting(): Promise<void> {
  await Promise.resolve();
  const messages = [...waiting];
  waiting.clear();
  const { actors, offering } = needsOf(messages.map(([, id]) => id));
  await Promise.all([actors.length && loadCodeFor(actors), ...offering.map(loadRuleset)]);
  // Measuring between one card and the next would lay the page out for each.
  const wasAtEnd = messages.some(([html]) => isLogAtEnd(html));
  for (const [html, id] of messages) void attempt(() => draw(id, html));
  if (wasAtEnd) scrollChatToBottom();
}

function drawSoon(id: string, html: HTMLElement): void {
  if (!waiting.size) void track(attempt(drawWaiting));
  waiting.set(html, id);
}

function onMessagesChanged(message: ChatMessage): void {
  if (flagOf(message, "card")) redrawChanged();
}

function redrawChanged(): void {
  log = undefined;
  for (const page of allPages()) {
    for (const html of page.querySelectorAll<HTMLElement>(".comedown-message")) {
      const id = html.dataset.messageId ?? "";
      const entries = entriesOn(id);
      if (!entries) continue;
      if (stateOf(entries) === html.dataset.comedownState) refreshFolding(html, entries);
      else drawSoon(id, html);
    }
  }
}

function onUpdateActor(actor: Actor, changed: object): void {
  if (flagOf(changed, "record")) whenReadable([actor], () => refreshButtonsOf(actor));
}

/** Must have ended before the first `showCard`. */
export async function prepareCards(): Promise<void> {
  await started;
  cardTemplate = await loadTemplate("card");
  Hooks.on("createChatMessage", onMessagesChanged);
  Hooks.on("updateChatMessage", onMessagesChanged);
  Hooks.on("deleteChatMessage", onMessagesChanged);
  Hooks.on("updateActor", onUpdateActor);
  onSettingChange(redrawChanged);
}

/**
 * A message with no card that can be drawn keeps its own HTML, as those of the first release do. A player can write
 * any label on a button there, so another user's buttons work only if the author is a GM.
 */
function keepHtml({ author }: ChatMessage, html: HTMLElement): void {
  if (!author?.isGM && author?.id !== game.user.id)
    for (const button of html.querySelectorAll("button[data-command]")) button.remove();
  refreshButtonsIn(html);
}

function drawSentence(sentence: Text, html: HTMLElement): void {
  const content = html.querySelector(".message-content");
  if (content) content.innerHTML = paragraph(say(sentence));
}

export function showCard(message: ChatMessage, html: HTMLElement): void {
  const sentence = sentenceOn(message);
  if (sentence) return drawSentence(sentence, html);
  const id = message.id ?? "";
  // Foundry may draw a new message before it calls the hook that tells of it.
  if (flagOf(message, "card") && !log?.has(id)) log = undefined;
  if (!entriesOn(id)) keepHtml(message, html);
  else if (html.isConnected || !hasCodeForCards(id)) drawSoon(id, html);
  // Foundry has yet to put it on the page, and will then scroll to the whole card.
  else draw(id, html);
  listenForButtons(html);
}
