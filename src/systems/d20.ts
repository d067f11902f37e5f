/** What the data of the d20 systems has in common. */
import type { Drug } from "../engine/drugs/drug";
import type { Data } from "./adapter";
import type { Numbers, SystemTable } from "./table";

/** `own` gives the rest of a new item's data. */
export const consumable = (own: (drug: Drug) => Data): SystemTable<unknown>["item"] => ({
  types: ["consumable"],
  quantity: "system.quantity",
  description: "system.description.value",
  system: (drug, quantity) => ({ description: { value: drug.description ?? "" }, quantity, ...own(drug) }),
});

export const ABILITY_MODIFIERS: Numbers = {
  conModifier: "system.abilities.con.mod",
  wisModifier: "system.abilities.wis.mod",
  chaModifier: "system.abilities.cha.mod",
};
