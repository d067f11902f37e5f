import type { Readers } from "../foundry/chat/card-format";
import { attempt } from "../foundry/errors";
import { flagOf } from "../foundry/module";
import { track } from "../foundry/writing/queue";

/** Foundry shows a whisper to its author, and tells everyone of one that holds dice. */
export function isForThisUser(message: ChatMessage): boolean {
  const others: Readers = game.user.isGM ? "players" : "gm";
  return message.isContentVisible && flagOf(message, "readers") !== others;
}

type Cards = typeof import("./chat/draw");
let cards: Cards | undefined;
let loading: Promise<Cards> | undefined;

async function loadCards(): Promise<Cards> {
  const loaded = await import("./chat/draw");
  await loaded.prepareCards();
  return (cards = loaded);
}

async function showCard(message: ChatMessage, html: HTMLElement): Promise<void> {
  (cards ?? (await (loading ??= loadCards()))).showCard(message, html);
}

export function onRenderCard(message: ChatMessage, html: HTMLElement): void {
  if (!flagOf(message, "readers")) return;
  if (isForThisUser(message)) void track(attempt(() => showCard(message, html)));
  else html.style.display = "none";
}

/** Dice So Nice can be set to throw the dice of every whisper for everyone, or blank ones in their place. */
export function onDiceSoNice(messageId: string, dice: { willTrigger3DRoll: boolean }): void {
  const message = game.messages.get(messageId);
  if (message && flagOf(message, "readers") && !isForThisUser(message)) dice.willTrigger3DRoll = false;
}
