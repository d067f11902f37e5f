import { lastVisibleStep } from "../engine/record/record";
import type { Readers } from "../foundry/chat/cards";
import { attempt } from "../foundry/errors";
import { actorAt, flagOf } from "../foundry/module";
import { track } from "../foundry/writing/queue";
import { soundRecordOf } from "../foundry/actor/storage";
import { started } from "../foundry/world/started";
import { allPages } from "./dom";

/** Shows only the buttons that this user can use now. A card's text never changes. */
function refresh(report: HTMLElement): void {
  const actor = actorAt(report.dataset.actor ?? "");
  const record = actor?.isOwner ? soundRecordOf(actor) : undefined;
  for (const control of report.querySelectorAll<HTMLElement>("[data-when]")) {
    const { when, id, gmOnly } = control.dataset;
    const current = { always: id, waiting: record?.waiting?.id, latest: record && lastVisibleStep(record)?.revision };
    control.hidden =
      !record || (gmOnly !== undefined && !game.user.isGM) || String(current[when as "always"]) !== String(id);
  }
}

let watching = false;

function watchRecords(): void {
  watching = true;
  Hooks.on("updateActor", (actor, changed) => {
    if (!flagOf(changed, "record")) return;
    for (const page of allPages())
      page.querySelectorAll<HTMLElement>(`.comedown-report[data-actor="${actor.uuid}"]`).forEach(refresh);
  });
}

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

export function onRenderCard(message: ChatMessage, html: HTMLElement): void {
  const readers = flagOf(message, "readers") as Readers | undefined;
  if (!readers) return;
  // Foundry shows a whisper to its author, and tells everyone of one that holds dice.
  if (!message.isContentVisible || readers === (game.user.isGM ? "players" : "gm")) {
    html.style.display = "none";
    return;
  }
  if (!watching) watchRecords();
  void started.then(() => html.querySelectorAll<HTMLElement>(".comedown-report").forEach(refresh));
  listenForButtons(html);
}
