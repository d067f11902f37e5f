import { parseHTML } from "linkedom";
import { decompress } from "../../src/foundry/chat/compression";
import type { Seat, Table } from "./table";

/** Draws this user's chat log as Foundry does, and gives the messages that are left showing. */
export async function chatLog(table: Table, seat: Seat): Promise<HTMLElement[]> {
  const { document } = parseHTML("<html><body></body></html>");
  // Once it has drawn a card, the module looks for it on the page when a record or the log changes.
  Object.assign(globalThis, { document: parseHTML("<html><body></body></html>").document });
  const elements = seat.game.messages
    .filter(({ visible, flags }: any) => visible && flags.comedown?.readers)
    .map((message: any) => {
      const element = document.createElement("li");
      element.innerHTML = `<div class="message-content">${message.isContentVisible ? message.content : ""}</div>`;
      seat.Hooks.callAll("renderChatMessageHTML", message, element, {});
      return element;
    });
  await table.settle();
  return elements.filter(({ style }: HTMLElement) => style.display !== "none");
}

/** The text of whatever matches, each on one line. */
export const textsIn = (element: Element | undefined, selector: string) =>
  [...element!.querySelectorAll(selector)].map(({ textContent }) => textContent!.replace(/\s+/g, " ").trim());

/** Opens every fold of a card, which is when a skip's events are drawn. */
export async function unfold(table: Table, card: Element) {
  for (const fold of card.querySelectorAll("details"))
    fold.dispatchEvent(new (card.ownerDocument.defaultView as any).Event("toggle"));
  await table.settle();
  return card;
}

/** The whole text of each card that this user sees, unfolded. */
export async function drawnCards(table: Table, seat: Seat) {
  const cards = await chatLog(table, seat);
  for (const card of cards) await unfold(table, card);
  return cards.map((card) => textsIn(card, ".message-content")[0]!);
}

/** All that is stored in the messages meant for this player, decompressed. */
export function storedFor(seat: Seat): string {
  const mine = seat.game.messages.filter(
    ({ flags, isContentVisible }: any) => flags.comedown?.card && flags.comedown.readers !== "gm" && isContentVisible,
  );
  const opened = (_: string, value: any) => (value?.deflated ? decompress(value) : value);
  return JSON.stringify(
    mine.map((message: any) => message.toObject()),
    opened,
  );
}
