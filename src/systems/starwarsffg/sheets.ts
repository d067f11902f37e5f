import type { KnownSheet } from "../known-sheet";

const tab = { nav: "nav.sheet-tabs", body: ".sheet-body" };
const itemName = '.tab[data-tab="items"] .item-name';

export const SHEETS: KnownSheet[] = [
  { classNames: ["ActorSheetFFG", "AdversarySheetFFG"], tab: { ...tab, link: "text" }, itemName },
  { classNames: ["ActorSheetFFGV2", "AdversarySheetFFGV2"], tab: { ...tab, link: "icon" }, itemName },
];
