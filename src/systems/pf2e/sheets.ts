import type { KnownSheet } from "../known-sheet";

const itemName = '.tab[data-tab="inventory"] .item-name';

// Starfinder 2e has the same sheets.
export const SHEETS: KnownSheet[] = [
  {
    classNames: ["CharacterSheetPF2e"],
    tab: { nav: "nav.sheet-navigation", body: ".sheet-content", link: "icon" },
    itemName,
  },
  { classNames: ["NPCSheetPF2e"], tab: { nav: "nav.sheet-tabs", body: ".sheet-body", link: "text" }, itemName },
];
