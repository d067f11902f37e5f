import type { KnownSheet } from "../known-sheet";

export const SHEETS: KnownSheet[] = [
  {
    classNames: ["ActorSheetPFCharacter", "ActorSheetPFNPC", "ActorSheetPFNPCLite"],
    tab: { nav: 'nav.tabs[data-group="primary"]', body: ".primary-body", link: "text" },
    itemName: '.tab[data-tab="inventory"] .item-name',
  },
];
