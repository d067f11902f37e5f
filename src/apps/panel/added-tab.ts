// The Drugs tab on a sheet that uses Foundry's own tabs: one more link in the bar, and one more page.
import { t } from "../../foundry/i18n/words";
import type { AddedTab } from "../../systems/known-sheet";

/** The id has no hyphen, because dnd5e makes a class of it and removes that with `/tab-\w+/`. */
export const TAB = { id: "comedown", label: "COMEDOWN.panel.button", icon: "fa-solid fa-pills" };

export interface Sheet {
  actor: Actor;
  /** The open tab of each group. Only ApplicationV2 has it. */
  tabGroups?: Record<string, string | null>;
  render(): unknown;
}

/** One of these is called after every redraw of the sheet, and when the panel gains or loses its content. */
export interface SheetTab {
  show(): void;
  hide(): void;
}

function createLink({ link: look, linkClass = "" }: AddedTab): HTMLElement {
  const link = document.createElement("a");
  const label = t("panel.button");
  Object.assign(link, { className: `item comedown-tab-link ${linkClass}`, role: "link", tabIndex: 0 });
  if (look === "text") link.textContent = label;
  else {
    link.innerHTML = `<i class="${TAB.icon}" inert></i>`;
    link.ariaLabel = label;
    link.dataset.tooltip = TAB.label;
  }
  link.addEventListener("keydown", ({ key }) => key === "Enter" && link.click());
  return link;
}

/** Opens a tab through the sheet's own listeners. The click goes no further, where it would close an open menu. */
function openTab(link: HTMLElement | null, root: HTMLElement): void {
  const stop = (event: Event): void => event.stopPropagation();
  root.addEventListener("click", stop);
  link?.click();
  root.removeEventListener("click", stop);
}

/** The page and all that can scroll it, innermost first. */
function scrollersOf(page: HTMLElement, root: HTMLElement): HTMLElement[] {
  const parent = page.parentElement;
  return parent && parent !== root ? [page, ...scrollersOf(parent, root)] : [page];
}

export function addedTab(sheet: Sheet, root: HTMLElement, place: AddedTab, panel: HTMLElement): SheetTab {
  const link = createLink(place);
  const page = Object.assign(document.createElement("div"), { className: "tab comedown-tab" });
  page.append(panel);
  link.dataset.tab = page.dataset.tab = TAB.id;
  if (sheet.tabGroups) link.dataset.action = "tab";

  const isOpen = (): boolean =>
    sheet.tabGroups ? Object.values(sheet.tabGroups).includes(TAB.id) : page.classList.contains("active");

  // An element forgets its scroll position as it leaves the page, which is before any hook tells of a redraw.
  let scrolled: number[] = [];
  const noteScroll = (): void => {
    if (page.isConnected && isOpen()) scrolled = scrollersOf(page, root).map(({ scrollTop }) => scrollTop);
  };
  root.addEventListener("scroll", noteScroll, { capture: true, passive: true });
  link.addEventListener("click", () => requestAnimationFrame(noteScroll));

  return {
    show() {
      const [nav, body] = [place.nav, place.body].map((selector) => root.querySelector<HTMLElement>(selector));
      // The limited view of a sheet has no tabs.
      if (!nav || !body) return;
      const open = isOpen();
      for (const element of [link, page]) {
        element.classList.toggle("active", open);
        if (nav.dataset.group) element.dataset.group = nav.dataset.group;
      }
      if (!nav.contains(link)) [...nav.querySelectorAll(":scope > [data-tab]")].at(-1)?.after(link);
      if (body.contains(page)) return;
      body.append(page);
      if (!open) return;
      // An older sheet has just replaced all its content and, not finding our tab, opened its first.
      openTab(link, root);
      scrollersOf(page, root).forEach((scroller, depth) => (scroller.scrollTop = scrolled[depth] ?? 0));
    },
    hide() {
      const open = isOpen();
      for (const element of [link, page]) {
        element.remove();
        element.classList.remove("active");
      }
      if (open) openTab(root.querySelector(`${place.nav} > [data-tab]`), root);
    },
  };
}
