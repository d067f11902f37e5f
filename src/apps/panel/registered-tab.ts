// The Drugs tab on a sheet that has an API for adding tabs. The sheet draws the tab, and Comedown fills its page.
import type { RegisteredTab } from "../../systems/known-sheet";
import { type Sheet, type SheetTab, TAB } from "./added-tab";

const registered = new WeakSet<RegisteredTab>();
/** The actors whose panel has something to show. Their sheets ask at every redraw. */
const shownFor = new WeakSet<Actor>();

export function registeredTab(sheet: Sheet, root: HTMLElement, place: RegisteredTab, panel: HTMLElement): SheetTab {
  if (!registered.has(place)) place.register({ ...TAB, isShown: (actor) => shownFor.has(actor) });
  registered.add(place);

  // It asks for a redraw only when the answer changes: a user may have hidden the tab, so the page may never come.
  const setShown = (shown: boolean): void => {
    if (shown === shownFor.has(sheet.actor)) return;
    shownFor[shown ? "add" : "delete"](sheet.actor);
    sheet.render();
  };
  return {
    show() {
      setShown(true);
      const page = root.querySelector(place.page(TAB.id));
      if (page && !page.contains(panel)) page.append(panel);
    },
    hide: () => setShown(false),
  };
}
