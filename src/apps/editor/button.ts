// The GM's way from a system's own item sheet to the drug editor.
import { isDrug } from "../../foundry/actor/items";
import { attempt } from "../../foundry/errors";
import { adapter } from "../../foundry/world/system";
import { track } from "../../foundry/writing/queue";

interface Sheet {
  document: unknown;
  options: { classes: string[]; actions: Record<string, unknown> };
}

function buttonFor(item: unknown): { label: string; icon: string; onclick: () => void } | undefined {
  if (!game.user.isGM || !(item instanceof Item) || !(isDrug(item) || adapter().canBeDrug(item))) return undefined;
  return {
    label: isDrug(item) ? "COMEDOWN.editor.open" : "COMEDOWN.editor.convert",
    icon: "fa-solid fa-flask",
    onclick: () => void track(attempt(async () => (await import("./editor")).openEditor(item))),
  };
}

/** It hears every document's sheet, because dnd5e's item sheet is no `ItemSheetV2`. */
export function onItemControls({ document, options }: Sheet, controls: object[]): void {
  const button = !options.classes.includes("comedown") && buttonFor(document);
  if (!button) return;
  options.actions.comedownEdit = button.onclick;
  controls.push({ ...button, action: "comedownEdit" });
}

export function onItemButtons({ document }: Sheet, buttons: object[]): void {
  const button = buttonFor(document);
  if (button) buttons.unshift({ ...button, class: "comedown-edit" });
}
