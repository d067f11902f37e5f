// The actor sheets' layouts. Each is ours, with the names and the awkward traits of the real sheet that it stands for.
import type { SystemModel } from "../../systems/model";

/**
 * `system`: the game system's own sheet, with tabs. `tidy`: as Tidy 5e Sheets, whose tabs come through its API.
 * `custom`: another module's subclass of the system's sheet, with no tabs.
 */
export type Layout = "system" | "tidy" | "custom";

export const layoutsOf = ({ id }: SystemModel): Layout[] =>
  id === "dnd5e" ? ["system", "tidy", "custom"] : ["system", "custom"];

/** What an older sheet calls its tab bar, the element around its pages, and its inventory's tab. */
export interface TabNames {
  nav: string;
  body: string;
  inventory: string;
}

const USUAL: TabNames = { nav: "sheet-tabs tabs", body: "sheet-body", inventory: "inventory" };

const BY_CLASS: Record<string, Partial<TabNames>> = {
  ActorSheetSFRPGCharacter: { nav: "sheet-navigation tabs" },
  ActorSheetPFCharacter: { nav: "sheet-navigation tabs", body: "primary-body" },
  CharacterSheetPF2e: { nav: "sheet-navigation", body: "sheet-content" },
  ActorSheetFFGV2: { inventory: "items" },
};

export const tabNamesOf = (className: string): TabNames => ({ ...USUAL, ...BY_CLASS[className] });
