import type { KnownSheet } from "../known-sheet";

// Starfinder 2e has the same sheets. Neither gets a Take button: their own "use" takes a dose.
export const SHEETS: KnownSheet[] = [
  { classNames: ["CharacterSheetPF2e"], tab: { nav: "nav.sheet-navigation", body: ".sheet-content", link: "icon" } },
  { classNames: ["NPCSheetPF2e"], tab: { nav: "nav.sheet-tabs", body: ".sheet-body", link: "text" } },
];
