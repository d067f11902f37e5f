import type { KnownSheet, RegisteredTab } from "../known-sheet";

/** The part of Tidy 5e Sheets' API that adds a tab. */
interface TidyApi {
  models: { HtmlTab: new (options: object) => object };
  registerCharacterTab(tab: object, options: object): void;
  registerNpcTab(tab: object, options: object): void;
}

const tidyTab: RegisteredTab = {
  register({ id, label, icon, isShown }) {
    const { api } = game.modules.get("tidy5e-sheet") as unknown as { api: TidyApi };
    const tab = new api.models.HtmlTab({
      tabId: id,
      title: label,
      iconClass: icon,
      // With its default scheme, Tidy empties the page at every redraw.
      renderScheme: "force",
      enabled: ({ actor }: { actor: Actor }) => isShown(actor),
    });
    api.registerCharacterTab(tab, { layout: "quadrone" });
    api.registerNpcTab(tab, { layout: "quadrone" });
  },
  page: (id) => `[data-tab-contents-for="${id}"]`,
};

export const SHEETS: KnownSheet[] = [
  {
    classNames: ["CharacterActorSheet", "NPCActorSheet"],
    // A part of our own in the sheet's `PARTS` would be replaced at every redraw, and lose the scroll position.
    tab: { nav: 'nav.tabs[data-group="primary"]', body: ".tab-body", link: "icon", linkClass: "control" },
    itemName: '.tab[data-tab="inventory"] .item-name',
  },
  // Tidy's rows belong to Svelte, so they get no Take button. Its own "use" takes a dose.
  { classNames: ["Tidy5eCharacterSheetQuadrone", "Tidy5eNpcSheetQuadrone"], tab: tidyTab },
];
