// What most windows need.

type Application = foundry.applications.api.ApplicationV2.Any;

/** An element that the window's templates always draw. */
export const find = <T extends HTMLElement>({ element }: { element: HTMLElement }, selector: string): T =>
  element.querySelector(selector) as T;

/** The uuid of the actor whose row, card or panel holds this control. */
export const uuidAt = (control: HTMLElement): string =>
  control.closest<HTMLElement>("[data-actor]")?.dataset.actor ?? "";

/** Sets the window's status line, if it is still open. It changes in place, for a screen reader to hear, and only if it differs. */
export function tell({ element }: { element?: HTMLElement }, message: string): void {
  const status = element?.querySelector("[role=status]");
  if (status && status.textContent !== message) status.textContent = message;
}

/** Opens a window of which there is only one. If it is open, it comes forward and redraws `parts`: by default, all. */
export async function showWindow(
  Window: { new (): Application; DEFAULT_OPTIONS: { id: string } },
  parts?: string[],
): Promise<void> {
  const open = foundry.applications.instances.get(Window.DEFAULT_OPTIONS.id);
  await (open ?? new Window()).render({ force: true, ...(open && parts && { parts }) });
}

/** A window's action that ignores the second click of a double click. */
export function singleClick<App>(
  action: (this: App, event: MouseEvent, target: HTMLElement) => unknown,
): (this: App, event: MouseEvent, target: HTMLElement) => Promise<void> {
  return async function (event, target) {
    if (event.detail <= 1) await action.call(this, event, target);
  };
}
