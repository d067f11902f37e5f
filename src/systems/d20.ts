/** What the data of the d20 systems has in common. */
import { printFormula, formulaOf } from "../engine/checks/dice";
import type { Drug } from "../engine/drugs/drug";
import { SAVES, type Stat } from "../engine/effects/effect";
import type { Data, SystemAdapter } from "./adapter";
import { read } from "./host";
import type { Numbers, SystemTable } from "./table";

/** `own` gives the rest of a new item's data. */
export const consumable = (own: (drug: Drug, systemId?: string) => Data): SystemTable<unknown>["item"] => ({
  types: ["consumable"],
  quantity: "system.quantity",
  description: "system.description.value",
  system: (drug, quantity, systemId) => ({
    description: { value: drug.description ?? "" },
    quantity,
    ...own(drug, systemId),
  }),
});

export const ABILITY_MODIFIERS: Numbers = {
  conModifier: "system.abilities.con.mod",
  wisModifier: "system.abilities.wis.mod",
  chaModifier: "system.abilities.cha.mod",
};

/** An item with no name for its unidentified form keeps its own, and hides only what it does. */
export const identification: SystemAdapter["identification"] = (item) => ({
  identified: read(item, "system.identified") !== false,
  name: String(read(item, "system.unidentified.name") || item.name),
});

/** What our checks add to, and so where they need to know of others' typed bonuses. */
export const STACKED_STATS: Stat[] = [...SAVES, "con", "ability.dex", "ability.wis"];

/** A vulnerability adds half in Pathfinder 1e and Starfinder. */
export const VULNERABILITY = 1.5;

/** In feet, where a drug gives none. */
export const usualRange = (sense: string): number => (sense === "darkvision" ? 60 : 30);

/** Without a leading plus, since the system joins formulas with one. */
export const withoutPlus = (dice: string): string => printFormula(formulaOf(dice));
