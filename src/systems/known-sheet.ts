// Where Comedown may add to a game system's actor sheets. Check a sheet with its real styles before listing it.

/** A tab that Comedown adds to the sheet's own tab bar, whose controller then shows and hides it. */
export interface AddedTab {
  /** Selects the tab bar. */
  nav: string;
  /** Selects the element whose children are the tabs' pages. */
  body: string;
  /** Whether the link shows the tab's name or its icon. */
  link: "text" | "icon";
  /** What the sheet's own links have besides `item`. */
  linkClass?: string;
}

export interface TabDescription {
  id: string;
  /** A language key. */
  label: string;
  icon: string;
  isShown(actor: Actor): boolean;
}

/** A tab that the sheet draws itself, once it is registered with the sheet's API. */
export interface RegisteredTab {
  /** Called once, when the first such sheet is drawn. */
  register(tab: TabDescription): void;
  /** The selector of that tab's page. */
  page(id: string): string;
}

export interface KnownSheet {
  /** Exact names. Another module's subclass may have any markup, so it counts as unknown. */
  classNames: string[];
  tab: AddedTab | RegisteredTab;
  /** Selects the cell with each item's name in the inventory. The Take button lies over its far end. */
  itemName?: string;
}
