// What is done to one character, who carries several drugs and is addicted to each.
import { type Row, type Scene, repeat, timed } from "../scene";
import type { Step } from "../stage";

const afresh: Step = (hands) => hands.reset();
const dosed: Step = (hands) => hands.reset().then(() => hands.api.dose(hands.actor, hands.drug));
const onMap: Step = (hands) => hands.reset().then(() => hands.placeTokens());
const atPanel: Step = (hands) => hands.closeWindows().then(() => hands.api.openPanel(hands.actor));
const atSheet: Step = (hands) => hands.closeWindows().then((): unknown => hands.actor.sheet?.render(true));
const pressTake: Step = (hands) => hands.click(`.panel-take[data-id="${hands.item.id}"]`);

/** The player takes each rule set's drug in turn, with the panel in view. */
function dosing(step: Step, approach: Step, arrange = afresh): Row {
  const row = timed(step, { by: "player", runs: 5, arrange, approach });
  return async (stage) => {
    const figures = await row(stage);
    const taken = await stage.ask("gm", ({ api, actor }) => api.history(actor).some(({ type }) => type === "dose"));
    if (!taken) throw new Error("No dose was taken.");
    await stage.play("player", (hands) => hands.closeWindows());
    return figures;
  };
}

/** Plays a row with the player's screen tint switched on. */
const tinted =
  (row: Row): Row =>
  async (stage) => {
    await stage.play("player", () => window.standIn?.client.game.settings.set("comedown", "tint", true));
    return row(stage).finally(() =>
      stage.play("player", () => window.standIn?.client.game.settings.set("comedown", "tint", false)),
    );
  };

export const character: Scene = {
  unit: "drugs",
  sizes: [5, 50],
  users: ["gm", "player"],
  counts: (drugsEach) => ({ drugsEach }),
  rows: {
    "Dose, API": dosing(({ api, actor, drug }) => api.dose(actor, drug), atPanel),
    "Dose, panel click": dosing(pressTake, atPanel),
    "Dose, inventory click": dosing((hands) => hands.click(`.comedown-take[data-id="${hands.item.id}"]`), atSheet),
    "Dose, the system's use hook": dosing(({ item }) => (item as unknown as { use(): unknown }).use(), atPanel),
    "Dose, hotbar click": dosing(
      () => game.macros.get(game.user.hotbar[1] ?? "")?.execute(),
      async (hands) => {
        Hooks.call("hotbarDrop", ui.hotbar as never, { type: "Item", uuid: hands.item.uuid } as never, 1);
        await hands.closeWindows().then(() => hands.api.openPanel(hands.actor));
      },
    ),
    "Dose, token HUD click": dosing(
      (hands) => hands.click(`.comedown-hud [data-id="${hands.item.id}"]`),
      async (hands) => {
        await hands.closeWindows().then(() => hands.api.openPanel(hands.actor));
        hands.find("#map .token").dispatchEvent(new MouseEvent("contextmenu"));
      },
      onMap,
    ),
    "Dose with token icons and the tint, panel click": tinted(dosing(pressTake, atPanel, onMap)),
    "Dose with the last box in view, panel click": dosing(pressTake, async (hands) => {
      await hands.closeWindows().then(() => hands.api.openPanel(hands.actor));
      await hands.scrollTo(".panel-box");
    }),
    "Scroll the panel after a dose, scroll": dosing(
      (hands) => hands.scrollTo(".panel-box"),
      async (hands) => {
        await hands.closeWindows().then(() => hands.api.openPanel(hands.actor));
        await hands.scrollTo(".panel-head");
        await hands.api.dose(hands.actor, hands.drug);
      },
    ),
    "Take a cure, the system's use hook": dosing(
      ({ actor }) => (actor.items.getName("Clearwater") as unknown as { use(): unknown }).use(),
      atPanel,
      async (hands) => {
        await hands.reset();
        await hands.api.dose(hands.actor, hands.drug);
        await hands.api.give(hands.actor, "plain-clearwater");
      },
    ),
    "Read a drug's card before taking it, panel click": timed(
      (hands) => hands.click(`.comedown-panel [data-command=about][data-id="${hands.item.id}"]`),
      { by: "player", runs: 5, arrange: afresh, approach: atPanel },
    ),
    "Give a drug, API": timed(({ api, actor }) => api.give(actor, "tracks-hyperleaf"), { arrange: afresh }),
    "Give a drug, drop hook": timed(
      ({ actor, inputs }) => {
        const data = { type: "ComedownDrug", drug: inputs.members[0]?.drugs[0] };
        Hooks.call("dropActorSheetData", actor, actor.sheet as never, data as never);
      },
      { arrange: afresh },
    ),
    "Long rest, API": timed(({ api, actor }) => api.rest(actor, "long"), { by: "player", arrange: afresh }),
    "Long rest, the system's hook": timed(({ actor }) => (actor as unknown as { longRest(): unknown }).longRest(), {
      by: "player",
      arrange: afresh,
    }),
    "Roll what is waiting, card click": timed((hands) => hands.click(".comedown-card [data-command=roll]"), {
      by: "player",
      arrange: async (hands) => {
        await hands.reset();
        await hands.api.configure(hands.actor, { whoRolls: "player" });
        await hands.api.endDay();
      },
    }),
    "Undo, API": timed(({ api, actor }) => api.undo(actor), { arrange: dosed }),
    "Undo, card click": timed((hands) => hands.click(".comedown-card [data-command=undo]"), { arrange: dosed }),
    "Cure, API": timed(({ api, actor }) => api.cure(actor, Object.keys(api.status(actor).drugs)[0] ?? ""), {
      arrange: afresh,
    }),
    "Release a cloud, API": timed(({ api, actor }) => api.release(actor, "severity-giggle-gas", { x: 50, y: 50 }), {
      arrange: async (hands) => {
        await hands.reset();
        await hands.placeTokens();
        await hands.api.give(hands.actor, "severity-giggle-gas");
      },
    }),
    "Read the status, API": timed(({ api, actor }) => Array.from({ length: 20 }, () => api.status(actor)), {
      arrange: afresh,
      times: 20,
    }),
    "Open the panel, API": timed(({ api, actor }) => api.openPanel(actor), {
      arrange: (hands) => hands.closeWindows(),
    }),
    "Open the sheet, hook": timed(({ actor }) => actor.sheet?.render(true), {
      arrange: (hands) => hands.closeWindows(),
    }),
    "Self-test, API": timed(({ api }) => api.selfTest(), { runs: 1, arrange: afresh }),
    // Last, because the GM's client forgets the party's originals as it reloads.
    async "First dose after loading, panel click"(stage) {
      await stage.play("gm", afresh);
      return repeat(3, async (turn) => {
        for (const user of ["gm", "player"] as const) await stage.reload(user);
        await stage.play("player", atPanel);
        return stage.measure("player", pressTake, turn);
      });
    },
  },
};
