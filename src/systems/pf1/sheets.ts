import type { KnownSheet } from "../known-sheet";

export const SHEETS: KnownSheet[] = [
  {
    classNames: ["ActorSheetPFCharacter", "ActorSheetPFNPC", "ActorSheetPFNPCLite"],
    // Eleven names already fill the bar.
    tab: { nav: 'nav.tabs[data-group="primary"]', body: ".primary-body", link: "icon" },
    itemName: '.tab[data-tab="inventory"] .item-name',
  },
];
