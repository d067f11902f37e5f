import { expect, test } from "vitest";
import { openSandbox, openSheet, panelOf } from "../support/browser";
import { lastCard, press, textOf } from "./support";

// The main job is played in full on dnd5e and sfrpg. Strong Drink is −2 to Dexterity checks and ranged attacks.
test.each([
  { system: "pf2e", button: "Use", stat: "Acrobatics", sober: "+0", drunk: "-2" },
  { system: "sf2e", button: "Use", stat: "Acrobatics", sober: "+0", drunk: "-2" },
  { system: "pf1", button: "Use", stat: "Initiative", sober: "+0", drunk: "-2" },
  { system: "mta", button: "Take", stat: "Physical", sober: "+0", drunk: "-2" },
  { system: "ose", button: "Take", stat: "Missile attack", sober: "0", drunk: "-2" },
  { system: "starwarsffg", button: "Take", stat: "Stealth", sober: "2 ability", drunk: "2 ability, 1 setback" },
])(
  "in $system, a player takes a dose from the sheet and its numbers follow",
  async ({ system, button, ...numbers }) => {
    const box = await openSandbox({ system, viewport: { width: 2400, height: 1000 } });
    const sheet = await openSheet(box.player, "Borin");
    const row = sheet.locator(".inventory .item", { hasText: "Strong Drink" });
    const shown = () => textOf(sheet.locator(`[data-stat="${numbers.stat}"] dd`));

    await press(box, row, `${button} Strong Drink`);
    expect(await textOf(row.locator(".item-quantity"))).toBe("×4");
    expect(await textOf(lastCard(box.player))).toContain("Strong Drink Takes a dose.");
    expect(await shown()).toBe(numbers.sober);

    await press(box, box.gm, "+10 min");
    expect(await shown()).toBe(numbers.drunk);
    expect(await textOf((await panelOf(sheet)).locator(".panel-phase"))).toContain("Working");
  },
);
