// The buttons in the header of any item's sheet: a carried drug's card for its owners, and the editor for the GM.
import { isDrug } from "../foundry/actor/items";
import { attempt } from "../foundry/errors";
import { adapter } from "../foundry/world/system";
import { track } from "../foundry/writing/queue";

interface Sheet {
  document: unknown;
  options: { classes: string[]; actions: Record<string, unknown> };
}

interface Button {
  action: string;
  label: string;
  icon: string;
  onclick: () => void;
}

function buttonsFor(item: unknown): Button[] {
  if (!(item instanceof Item)) return [];
  const buttons: Button[] = [];
  const add = (action: string, label: string, icon: string, open: () => Promise<unknown>): unknown =>
    buttons.push({
      action: `comedown-${action}`,
      label: `COMEDOWN.${label}`,
      icon: `fa-solid ${icon}`,
      onclick: () => void track(attempt(open)),
    });
  const { actor } = item;
  const drug = isDrug(item);
  if (drug && actor?.isOwner && !actor.pack && adapter().supports(actor))
    add("read", "about.button", "fa-circle-info", async () => (await import("./dose/about")).openAbout(actor, item));
  if (game.user.isGM && (drug || adapter().canBeDrug(item)))
    add("edit", drug ? "editor.open" : "editor.convert", "fa-flask", async () =>
      (await import("./editor/editor")).openEditor(item),
    );
  return buttons;
}

/** It hears every document's sheet, because dnd5e's item sheet is no `ItemSheetV2`. */
export function onItemControls({ document, options }: Sheet, controls: object[]): void {
  for (const button of options.classes.includes("comedown") ? [] : buttonsFor(document)) {
    options.actions[button.action] = button.onclick;
    controls.push(button);
  }
}

export function onItemButtons({ document }: Sheet, buttons: object[]): void {
  buttons.unshift(...buttonsFor(document).map((button) => ({ ...button, class: button.action })));
}
