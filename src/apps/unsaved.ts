import { paragraph, t } from "../foundry/i18n/words";

/** Escape can ask a window to close again while its question is still up. */
const asking = new WeakSet<object>();

/** Asks what to do with a window's unsaved work. Gives whether it may close; `save` gives whether it succeeded. */
export async function settleUnsaved(window: object, save: () => Promise<boolean>): Promise<boolean> {
  if (asking.has(window)) return false;
  asking.add(window);
  const choice = await foundry.applications.api.DialogV2.wait({
    classes: ["comedown"],
    window: { title: "COMEDOWN.editor.close.title" },
    position: { width: 460 },
    content: paragraph(t("editor.close.question")),
    modal: true,
    buttons: [
      { action: "save", label: "COMEDOWN.editor.save", default: true },
      { action: "discard", label: "COMEDOWN.editor.close.discard" },
      { action: "stay", label: "COMEDOWN.editor.close.stay" },
    ],
  }).finally(() => asking.delete(window));
  return choice === "discard" || (choice === "save" && (await save()));
}
