// An invented drug and its effect, in the shapes and packs of the system's own.
import type { SystemModel } from "../model";

export const EFFECT_ID = "marshGlowEffect1";

const effect = {
  _id: EFFECT_ID,
  name: "Effect: Marsh Glow",
  type: "effect",
  system: {
    duration: { value: 20, unit: "minutes" },
    rules: [{ key: "FlatModifier", selector: ["acrobatics", "stealth"], type: "item", value: 1 }],
  },
};

const paragraphs = [
  "A pale moss that smugglers chew before a night crossing.",
  "<strong>Saving Throw</strong> @Check[fortitude|dc:17]",
  "<strong>Maximum Duration</strong> 5 hours",
  "<strong>Stage 1</strong> +1 item bonus to Acrobatics and Stealth checks (20 minutes)",
  `@UUID[Compendium.pf2e.equipment-effects.Item.${EFFECT_ID}]{Effect: Marsh Glow}`,
  "<strong>Stage 2</strong> @UUID[Compendium.pf2e.conditionitems.Item.clumsy0000000000]{Clumsy 2} (30 minutes)",
];

const drug = {
  _id: "marshGlowDrug001",
  name: "Marsh Glow",
  type: "consumable",
  system: {
    slug: "marsh-glow",
    category: "drug",
    level: { value: 3 },
    traits: { value: ["alchemical", "consumable", "drug", "ingested", "poison"] },
    description: { value: paragraphs.map((html) => `<p>${html}</p>`).join("\n") },
  },
};

export const PACKS: SystemModel["packs"] = [
  { name: "equipment-srd", label: "Equipment", type: "Item", documents: [drug], folders: [] },
  { name: "equipment-effects", label: "Equipment Effects", type: "Item", documents: [effect], folders: [] },
];
