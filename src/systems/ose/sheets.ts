import type { KnownSheet } from "../known-sheet";

export const SHEETS: KnownSheet[] = [
  {
    classNames: ["OseActorSheetCharacter", "OseActorSheetMonster"],
    tab: { nav: "nav.sheet-tabs", body: ".sheet-body", link: "text" },
    itemName: '.tab[data-tab="inventory"] .item-name',
  },
];
