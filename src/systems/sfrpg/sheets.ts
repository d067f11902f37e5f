import type { KnownSheet } from "../known-sheet";

export const SHEETS: KnownSheet[] = [
  {
    classNames: ["ActorSheetSFRPGCharacter", "ActorSheetSFRPGNPC"],
    tab: { nav: "nav.sheet-navigation", body: ".sheet-body", link: "text" },
    // The rest of `.item-name` holds the system's own buttons.
    itemName: '.tab[data-tab="inventory"] .item-name > h4',
  },
];
