import type { Readers } from "../foundry/chat/card-format";
import { attempt } from "../foundry/errors";
import { flagOf } from "../foundry/module";
import { track } from "../foundry/writing/queue";

/** Sends a click on any of our buttons, or Enter in a field beside one, to the code that is loaded for it. */
export function listenForButtons(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const { target, shiftKey, detail } = event;
    const button = (target as Element).closest<HTMLButtonElement>("button[data-command]");
    if (!button) return;
    // The sheet's row around a button has a click of its own.
    event.stopPropagation();
    // A double click is one press, whatever has moved under the pointer since.
    if (button.ariaBusy || detail > 1) return;
    button.ariaBusy = "true";
    const pressed = attempt(async () => (await import("./buttons")).press(button, { shiftKey }));
    void track(pressed.finally(() => (button.ariaBusy = null)));
  });
  root.addEventListener("keydown", (event) => {
    const entry = event.key === "Enter" && (event.target as Element).closest(".comedown-typed");
    if (!entry || (event.target as Element).matches("button")) return;
    event.preventDefault();
    entry.querySelector("button")?.click();
  });
}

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
  await (cards ?? (await (loading ??= loadCards()))).showCard(message, html);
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
