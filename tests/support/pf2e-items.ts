// Invented drugs in the shapes of the pf2e system's items.

/** As the system's repository writes a link, by name, or as its build does, by id with a label. */
export const link = (pack: string, name: string, label?: string, id?: string) =>
  id
    ? `@UUID[Compendium.pf2e.${pack}.Item.${id}]{${label ?? name}}`
    : `@UUID[Compendium.pf2e.${pack}.Item.${name}]${label ? `{${label}}` : ""}`;

export const entry = (heading: string, text: string) => `<strong>${heading}</strong> ${text}`;

export const drugItem = (paragraphs: string[], system: object = {}, name = "Marsh Glow") => ({
  name,
  type: "consumable",
  img: "icons/svg/pill.svg",
  system: {
    category: "drug",
    description: { value: paragraphs.map((html) => `<p>${html}</p>`).join("\n") },
    level: { value: 3 },
    price: { value: { gp: 4, sp: 5 } },
    quantity: 2,
    traits: { value: ["alchemical", "consumable", "drug", "poison"] },
    ...system,
  },
});

export const SAVE = entry("Saving Throw", "@Check[fortitude|dc:17|showDC:owner]");

export const marshGlow = (id?: string) =>
  drugItem([
    "The save for addiction to marsh glow is @Check[fortitude|dc:21|name:Marsh Glow Addiction|traits:virulent], and the addiction has the virulent trait.",
    SAVE,
    entry("Onset", "2 minutes"),
    entry("Maximum Duration", "5 hours"),
    entry("Stage 1", "+1 item bonus to Stealth checks (20 minutes)"),
    link("equipment-effects", "Effect: Marsh Glow", undefined, id),
    entry("Stage 2", `as stage 1 plus ${link("conditionitems", "Clumsy", "Clumsy 2", id)} (30 minutes)`),
    entry("Stage 3", `${link("conditionitems", "Unconscious", undefined, id)} (remaining duration)`),
  ]);

export const translated = drugItem(
  [entry("Jet de sauvegarde", "@Check[fortitude|dc:17]"), entry("Stade 1", "vous brillez un peu (20 minutes)")],
  { slug: "marsh-glow" },
  "Lueur des marais",
);

export const suppressant = (level: number) =>
  drugItem(
    ["Ein Elixier."],
    { slug: "addiction-suppressant-any", category: "elixir", level: { value: level }, traits: { value: ["elixir"] } },
    "Suchthemmer",
  );
