import { describe, expect, test } from "vitest";
import { SYSTEMS } from "../../sandbox/foundry/systems";
import { axe, dragAndDrop, openSandbox, openSheet, openTab, tokenOf } from "../support/browser";

declare const game: any, Hooks: any, Item: any, Roll: any, ChatMessage: any, canvas: any, ui: any;

const system = "generic";
const NINE = 9 * 3600;

describe("the address", () => {
  test("gives each user a client of their own", async () => {
    const box = await openSandbox({ system, generation: 14, users: ["gm", "assistant", "ann"], empty: true });
    const seen = [];
    for (const frame of Object.values(box.frames)) {
      seen.push(await frame.evaluate(() => [window.name, game.user.name, game.user.isGM, game.ready]));
    }
    expect(seen).toEqual([
      ["gm", "gm", true, true],
      ["assistant", "assistant", true, true],
      ["ann", "ann", false, true],
    ]);
    const world = await box.gm.evaluate(() => [game.release.generation, game.time.worldTime, game.actors.size]);
    expect(world).toEqual([14, 0, 0]);
  });

  test.each([
    [{ system: "chess" }, 'no system "chess"'],
    [{ system, generation: 12 as any }, 'generation 13 or 14, not "12"'],
    [{ system, users: ["gm", ""] }, '"users" takes 1 to 8 names'],
  ])("explains %j", async (options, reason) => {
    await expect(openSandbox(options)).rejects.toThrow(reason);
  });
});

describe("the world", () => {
  test("has a party even with no GM connected", async () => {
    const box = await openSandbox({ system, users: ["player"] });
    const seen = await box.player.evaluate(() => ({
      time: game.time.worldTime,
      gm: game.users.activeGM,
      owned: game.actors.filter((actor: any) => actor.isOwner).map((actor: any) => actor.name),
      unlinked: canvas.tokens.placeables.filter((token: any) => token.actor.isToken).length,
    }));
    expect(seen).toEqual({ time: NINE, gm: null, owned: ["Tamsin", "Borin"], unlinked: 2 });
  });

  test.each(SYSTEMS.map(({ id }) => id))("starts with an addict and her stock in %s", async (id) => {
    const box = await openSandbox({ system: id, users: ["player"] });
    const stage = await box.player.evaluate(
      () => game.modules.get("comedown").api.status(game.actors.getName("Tamsin")).drugs["tracks-hyperleaf"].stage,
    );
    expect(stage).toBe(2);
    const sheet = await openSheet(box.player, "Tamsin");
    expect(await sheet.locator(".inventory .item", { hasText: "Hyperleaf" }).count()).toBe(1);
  });

  test.each([
    ["dnd5e", "fifth-hares-breath"],
    ["pf2e", "affliction-courtiers-snuff"],
  ])("follows the default rule set of %s unless it is mixed", async (id, drug) => {
    const box = await openSandbox({ system: id, users: ["player"], mixed: false });
    const drugs = await box.player.evaluate(
      () => game.modules.get("comedown").api.status(game.actors.getName("Tamsin")).drugs,
    );
    expect(drugs).toEqual({ [drug]: expect.objectContaining({ stage: 2 }) });
  });

  test("survives a reload, and the button resets it", async () => {
    const box = await openSandbox({ system });
    const state = () => box.player.evaluate(() => [game.time.worldTime, game.actors.size]);
    await box.gm.getByRole("button", { name: "+8 hours" }).click();
    await box.gm.getByRole("button", { name: "−10 min" }).click();
    await box.settle();
    await box.reload();
    expect(await state()).toEqual([NINE + 8 * 3600 - 600, 4]);
    expect(await box.player.innerText("#clock")).toBe("Day 1, 16:50:00");

    await Promise.all([box.page.waitForEvent("load"), box.page.getByRole("button", { name: "Reset world" }).click()]);
    await box.ready();
    expect(await state()).toEqual([NINE, 4]);
  });
});

describe("the table", () => {
  test("items drag to sheets, tokens and the hotbar, and hooks can refuse them", async () => {
    const box = await openSandbox({ system, users: ["gm"] });
    await box.gm.evaluate(async () => {
      await Item.create({ name: "Rope <b>", type: "gear" });
      Hooks.on("dropCanvasData", (_canvas: any, { x, y }: any) => {
        game.droppedOn = canvas.tokens.placeables.find((token: any) => token.bounds.contains(x, y)).name;
      });
    });
    const rope = (await openTab(box.gm, "Items")).getByText("Rope <b>");
    await dragAndDrop(rope, tokenOf(box.gm, "Borin"));
    expect(await box.gm.evaluate(() => game.droppedOn)).toBe("Borin");
    await dragAndDrop(rope, box.gm.getByRole("button", { name: "Empty slot 2" }));
    expect(await box.gm.getAttribute('[data-slot="2"]', "aria-label")).toBe("Display Rope <b>");

    await tokenOf(box.gm, "Borin").dblclick();
    const sheet = box.gm.locator(".sheet.actor");
    const ropes = sheet.locator("[data-item-id]", { hasText: "Rope <b>" });
    await dragAndDrop(rope, sheet);
    expect(await ropes.count()).toBe(1);
    await box.gm.evaluate(() => Hooks.on("dropActorSheetData", () => false));
    await dragAndDrop(rope, sheet);
    expect(await ropes.count()).toBe(1);
  });

  test("a player moves their own token and targets another", async () => {
    const box = await openSandbox({ system });
    const token = tokenOf(box.player, "Tamsin");
    const { x, y, width } = (await token.boundingBox())!;
    await token.hover();
    await box.page.mouse.down();
    await box.page.mouse.move(x + 2.5 * width, y + width / 2);
    await box.page.mouse.up();
    await tokenOf(box.player, "Smuggler").click({ button: "right" });
    await box.settle();
    expect(await box.gm.evaluate(() => canvas.scene.tokens.getName("Tamsin").x)).toBe(300);
    const marked = await box.player.evaluate(() =>
      [canvas.tokens.controlled, [...game.user.targets]].map((tokens) => tokens.map((token: any) => token.name)),
    );
    expect(marked).toEqual([["Tamsin"], ["Smuggler"]]);
  });

  test.each([
    [13, ["Status", "Timed"]],
    [14, ["Always", "Timed"]],
  ] as const)("Foundry %i draws its own choice of effects, and the sheet follows them", async (generation, shown) => {
    const box = await openSandbox({ system, generation, users: ["gm"] });
    await tokenOf(box.gm, "Smuggler").dblclick();
    await box.gm.evaluate(async () => {
      const effects = [
        { name: "Plain", changes: [{ key: "system.pace", mode: 2, value: "-10" }] },
        { name: "Status", statuses: ["fear"] },
        { name: "Always", showIcon: 2 },
        { name: "Timed", duration: { seconds: 60 } },
      ].map((effect) => ({ ...effect, img: "icons/svg/aura.svg" }));
      await canvas.tokens.controlled[0].actor.createEmbeddedDocuments("ActiveEffect", effects);
    });
    await box.settle();
    const icons = box.gm.locator('.token[aria-label="Smuggler"] .token-effects img');
    expect(await icons.evaluateAll((images) => images.map((image) => image.getAttribute("alt")))).toEqual(shown);
    expect(await box.gm.innerText('[data-stat="Pace"] dd')).toBe("20");
  });

  test("hit points, combat and chat reach the other client, and whispers do not", async () => {
    const box = await openSandbox({ system });
    const health = (await openSheet(box.player, "Borin")).getByLabel("Health");
    await health.fill("17");
    await health.press("Enter");
    const tracker = await openTab(box.gm, "Combat");
    for (const name of ["Start combat", "Next round", "Next turn"]) {
      await tracker.getByRole("button", { name }).click();
      await box.settle();
    }
    await box.forceDice(20, 17);
    await box.gm.evaluate(async () => {
      await new Roll("1d20 + 2").toMessage();
      await ChatMessage.create({ content: "<p>For the GM</p>", whisper: [game.user.id] });
    });
    await box.settle();
    expect(await box.gm.evaluate(() => game.actors.getName("Borin").system.health.value)).toBe(17);
    expect(await box.player.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([2, "Borin"]);
    expect(await box.player.locator(".dice-total").last().innerText()).toBe("19");
    expect(await box.gm.getByText("For the GM").count()).toBe(1);
    expect(await box.player.getByText("For the GM").count()).toBe(0);
  });

  test("a V1 sheet hands out the window first and its form afterwards, and takes header buttons", async () => {
    const box = await openSandbox({ system: "sfrpg", users: ["gm"] });
    await box.gm.evaluate(() => {
      game.seen = [];
      Hooks.on("renderActorSheet", (_sheet: any, html: any) => game.seen.push(html[html.length - 1].tagName));
      Hooks.on("getActorSheetHeaderButtons", (sheet: any, buttons: any[]) => {
        const onclick = () => sheet.actor.update({ name: "Renamed" });
        buttons.unshift({ label: "Rename", class: "rename", icon: "fa-solid fa-pen", onclick });
      });
    });
    await (await openSheet(box.gm, "Orsolo")).getByRole("button", { name: "Rename" }).click();
    await box.settle();
    expect(await box.gm.evaluate(() => [...new Set(game.seen)])).toEqual(["DIV", "FORM"]);
    expect(await box.gm.innerText(".window-app .window-title")).toBe("Renamed");
  });

  test("a module can add to the scene controls, the token HUD and the map", async () => {
    const box = await openSandbox({ system, users: ["gm"] });
    await box.gm.evaluate(async () => {
      Hooks.on("getSceneControlButtons", ({ tokens }: any) => {
        const onChange = () =>
          canvas.scene.createEmbeddedDocuments("Drawing", [
            { x: 0, y: 0, text: "Fog", shape: { type: "e", width: 350, height: 100 } },
          ]);
        tokens.tools.fog = {
          name: "fog",
          order: 9,
          title: "Add fog",
          icon: "fa-solid fa-cloud",
          button: true,
          onChange,
        };
      });
      Hooks.on("renderTokenHUD", (hud: any, html: HTMLElement) =>
        html.querySelector(".col.left")!.append(hud.object.name),
      );
      await ui.controls.render({ reset: true });
    });
    await box.gm.getByRole("button", { name: "Add fog" }).click();
    await tokenOf(box.gm, "Borin").click({ button: "right" });
    await box.settle();
    expect(await box.gm.innerText("#token-hud .col.left")).toContain("Borin");
    const [map, fog] = await Promise.all(
      ["#map", ".drawing"].map((selector) => box.gm.locator(selector).boundingBox()),
    );
    // The scene is 700 wide.
    expect(fog!.width / map!.width).toBeCloseTo(0.5);
  });

  test.each(["dark", "light"] as const)("the %s theme has no serious accessibility fault", async (theme) => {
    const box = await openSandbox({ system, theme });
    await openSheet(box.player, "Borin");
    await tokenOf(box.gm, "Borin").click({ button: "right" });
    expect(await axe(box.page)).toEqual([]);
    expect(await axe(box.player)).toEqual([]);
    for (const tab of ["Combat", "Actors", "Compendia", "Settings"]) {
      await openTab(box.gm, tab);
      expect(await axe(box.gm)).toEqual([]);
    }
  });
});

describe("the harness", () => {
  test("hears uncaught errors and guesses about Foundry, and axe finds a real fault", async () => {
    const box = await openSandbox({ system, users: ["gm"], empty: true });
    await box.gm.evaluate(() => {
      Hooks.once("test", () => game.nonsense);
      Hooks.callAll("test");
      setTimeout(() => {
        throw new Error("Uncaught here");
      });
      document.querySelector("#time")!.append(document.createElement("button"));
    });
    await box.settle();
    expect(box.takeErrors()).toEqual([
      expect.stringContaining("does not model game.nonsense"),
      expect.stringContaining("Uncaught here"),
    ]);
    expect(await axe(box.gm, "#time")).toEqual([expect.stringContaining("button-name")]);
  });

  test("serves nothing from outside the module's folder", async () => {
    const box = await openSandbox({ system, users: ["gm"], empty: true });
    const status = async (path: string) => (await fetch(new URL(path, box.page.url()))).status;
    expect(await status("/modules/comedown/module.json")).toBe(200);
    // The test build keeps this file beside the module's folder.
    expect(await status("/modules/comedown/..%2Fharness%2Fpacks.json")).toBe(404);
    expect(await status("/modules/comedown/%E0")).toBe(404);
  });
});
