/** What the data of the d20 systems has in common. */
import type { Drug } from "../engine/drugs/drug";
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
