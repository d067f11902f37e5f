import { attempt } from "../foundry/errors";
import { track } from "../foundry/writing/queue";

let buttons: Promise<typeof import("./buttons")> | undefined;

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
    const pressed = attempt(async () => (await (buttons ??= import("./buttons"))).press(button, { shiftKey }));
    void track(pressed.finally(() => (button.ariaBusy = null)));
  });
  root.addEventListener("keydown", (event) => {
    const entry = event.key === "Enter" && (event.target as Element).closest(".comedown-typed");
    if (!entry || (event.target as Element).matches("button")) return;
    event.preventDefault();
    entry.querySelector("button")?.click();
  });
}
