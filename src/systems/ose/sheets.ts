import type { KnownSheet } from "../known-sheet";

export const SHEETS: KnownSheet[] = [
  {
    classNames: ["OseActorSheetCharacter", "OseActorSheetMonster"],
    // A caster's five names already reach the foot of the window.
    tab: { nav: "nav.sheet-tabs", body: ".sheet-body", link: "icon" },
    itemName: '.tab[data-tab="inventory"] .item-name',
  },
];
