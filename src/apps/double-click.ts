function ignoreRepeat(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button, [data-action]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double click one press in each of our windows and dialogs, even if its second click lands in a window that
 * the first has opened. It listens on the window's own element, which Foundry 14 can move to another page.
 */
export function ignoreDoubleClicks(_app: unknown, element: HTMLElement): void {
  if (element.classList.contains("comedown")) element.addEventListener("click", ignoreRepeat, true);
}
