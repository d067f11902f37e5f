// The hooks that put Comedown on sheets, the token HUD and the hotbar. What they add loads when first needed.
import { isPublic } from "../foundry/actor/audience";
import { isDrug } from "../foundry/actor/items";
import { attempt } from "../foundry/errors";
import { flagOf } from "../foundry/module";
import { documentAt } from "../foundry/typed/documents";
import { onHook } from "../foundry/typed/hooks";
import { adapter } from "../foundry/world/system";
import { track } from "../foundry/writing/queue";
import type { Sheet as DrawnSheet } from "./panel/added-tab";

interface Sheet extends DrawnSheet {
  options: { actions: Record<string, unknown> };
}

const later = (work: () => Promise<unknown>): void => void track(attempt(work));
const isCharacter = (actor: Actor): boolean => !actor.pack && adapter().supports(actor);

let sheets: typeof import("./panel/sheet") | undefined;

/** Once loaded this is synchronous, so that a sheet is never painted without its panel. */
function onRender(sheet: Sheet, root: HTMLElement): void {
  if (!adapter().sheets || !isCharacter(sheet.actor)) return;
  if (sheets) return sheets.onRenderSheet(sheet, root);
  later(async () => {
    const loaded = await import("./panel/sheet");
    await loaded.loadKnownSheets();
    sheets = loaded;
    if (root.isConnected) onRender(sheet, root);
  });
}

function addHeaderButton(sheet: Sheet, add: (button: object, open: () => void) => unknown): void {
  const open = (): void => later(async () => (await import("./panel/window")).openPanel(sheet.actor));
  const mayLook = sheet.actor.isOwner || isPublic(sheet.actor);
  if (mayLook && isCharacter(sheet.actor)) add({ label: "COMEDOWN.panel.button", icon: "fa-solid fa-pills" }, open);
}

export function extendInterface(): void {
  onHook("renderActorSheetV2", onRender);
  // On a redraw, the hook's own `html` is the template's top-level nodes, of which the first may be a comment.
  onHook("renderActorSheet", (sheet: Sheet & { element: { 0: HTMLElement } }) => onRender(sheet, sheet.element[0]));
  for (const hook of ["closeActorSheet", "closeActorSheetV2"])
    onHook(hook, (sheet: Sheet) => sheets?.onCloseSheet(sheet));

  onHook("getActorSheetHeaderButtons", (sheet: Sheet, buttons: object[]) =>
    addHeaderButton(sheet, (button, onclick) => buttons.unshift({ ...button, class: "comedown-open", onclick })),
  );
  onHook("getHeaderControlsActorSheetV2", (sheet: Sheet, controls: object[]) =>
    addHeaderButton(sheet, (button, onClick) => {
      // Foundry 13 promises only `action`, and 14 `onClick`.
      sheet.options.actions.comedownPanel = onClick;
      controls.push({ ...button, action: "comedownPanel", onClick });
    }),
  );

  onHook("renderTokenHUD", ({ object }: { object?: Token }, hud: HTMLElement) => {
    const actor = object?.actor;
    if (!actor?.isOwner || !isCharacter(actor) || !(flagOf(actor, "record") || actor.items.some(isDrug))) return;
    later(async () => (await import("./dose/shortcuts")).addToHud(actor, hud));
  });
  onHook("hotbarDrop", (_bar: unknown, { type, uuid = "" }: { type?: string; uuid?: string }, slot: number) => {
    const item = type === "Item" && documentAt(uuid);
    if (!(item instanceof Item) || !item.actor || !isDrug(item)) return true;
    later(async () => (await import("./dose/shortcuts")).addToHotbar(item, slot));
    return false;
  });
}
