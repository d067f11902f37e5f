import { describe, expect, test } from "vitest";
import { compress, decompress } from "../../src/foundry/chat/compression";
import { chatLog, drawnCards, textsIn } from "../support/cards";
import { HOUR, HYPERLEAF, KICK, MINUTE, STATS, cards, evening, happened, setSetting } from "./support";

const OPEN = ":is(section, .comedown-newest .comedown-body)";
const OPEN_EFFECTS = `${OPEN} > .comedown-groups li, ${OPEN} > .comedown-lines .comedown-groups li`;

/** Comes on after ten minutes, works for an hour, and crashes for another. */
const SLOW = {
  ...KICK,
  id: "slow",
  name: "Slow Burn",
  onset: "10 minutes",
  duration: "1 hour",
  benefit: { modifiers: [{ stat: "ac", value: 2 }], reminders: ["Sees in the dark"] },
  drawback: { modifiers: [{ stat: "will", value: -1 }], reminders: ["Cannot whisper"] },
};

async function dosed(drug: any, options = {}) {
  const scene = await evening(options);
  await scene.gm.api.dose(scene.actor, await scene.gm.api.give(scene.actor, drug, 5));
  await scene.table.settle();
  return scene;
}

describe("a dose's card", () => {
  test("follows the drug from onset to the end of its crash, as one card that loses nothing", async () => {
    const { table } = await dosed(SLOW);
    const headlines = async () =>
      (await chatLog(table, table.player)).flatMap((card) => textsIn(card, ".comedown-headline"));
    expect(await headlines()).toEqual(["Takes a dose. It comes on in 10 minutes."]);

    await table.advance(10 * MINUTE);
    expect(await headlines()).toEqual(["It works for 1 hour."]);
    const [card] = await chatLog(table, table.player);
    expect(card!.querySelector("img")!.getAttribute("src")).toBe(KICK.img);
    expect(textsIn(card, "header strong")).toEqual(["Slow Burn"]);
    expect(textsIn(card, ".comedown-benefits [data-how=automatic]")).toEqual([expect.stringMatching(/^\+2/)]);
    expect(textsIn(card, ".comedown-benefits [data-how=reminder]")).toEqual(["Sees in the dark"]);
    expect(textsIn(card, ".comedown-drawbacks li")).toEqual([expect.stringMatching(/^−1/), "Cannot whisper"]);

    await table.advance(HOUR);
    expect(await headlines()).toEqual(["The crash sets in, for 1 hour."]);
    await table.advance(HOUR);
    const [text, ...others] = await drawnCards(table, table.player);
    expect(others).toEqual([]);
    for (const said of [
      "Takes a dose",
      "10 minutes",
      "begins, for 1 hour",
      "wears off",
      "Takes 3 damage",
      "Sees in the dark",
      "crash is over",
    ])
      expect(text!.split(said), said).toHaveLength(2);
  });

  test("names the save, folds its arithmetic, and draws a change of stage on its track", async () => {
    const { table, actor, gm } = await evening();
    table.dice.fix(20, 3);
    await gm.api.dose(actor, await gm.api.give(actor, HYPERLEAF));
    const [card] = await chatLog(table, gm);
    expect(textsIn(card, ".comedown-roll summary")).toEqual(["3 Addiction save Constitution DC 12 Failure"]);
    expect(textsIn(card, ".comedown-roll:not([open]) small").at(-1)).toContain("d20 3");
    expect(textsIn(card, ".comedown-banner")).toEqual([expect.stringContaining("Latent")]);
    const steps = [...card!.querySelectorAll(".comedown-stages span")].map((step) => step.getAttribute("data-step"));
    expect(steps).toEqual(["gained", ...Array(6).fill("empty")]);
  });

  test("shows what an overdose does without a click, and folds it on the next dose's card", async () => {
    const { table, actor, gm } = await evening();
    const open = async () => textsIn((await chatLog(table, table.player)).at(-1), OPEN_EFFECTS);
    await gm.api.configure(actor, { profile: { con: 10 } });
    const ale = await gm.api.give(actor, "fifth-hearth-ale", 4);
    table.dice.fix(20, 20);
    for (let dose = 0; dose < 2; dose++) await gm.api.dose(actor, ale);
    table.dice.fix(20, 6);
    await gm.api.dose(actor, ale);
    expect(await open()).toEqual([expect.stringMatching(/^Poisoned/)]);
    expect((await drawnCards(table, table.player)).at(-1)!.split("Overdose: Hearth Ale")).toHaveLength(2);
    table.dice.fix(20, 20);
    await gm.api.dose(actor, ale);
    expect(await open()).toEqual([]);
  });

  test("is addressed in the same way after a secret dose as before it", async () => {
    const { table, actor, gm } = await dosed(SLOW);
    await gm.api.dose(actor, await gm.api.give(actor, "fifth-red-hour"), { secret: true });
    await gm.api.dose(actor, await gm.api.give(actor, KICK));
    await table.settle();
    const theirs = cards(table.player).filter((card: any) => card.isContentVisible);
    expect(theirs.map((card: any) => card.flags.comedown.readers)).toEqual(["all", "players"]);
    expect([...theirs[1].whisper]).toEqual([...theirs[0].whisper]);
  });

  test("says a new stage of an affliction's addiction once, in its banner", async () => {
    const { table, actor, gm } = await evening();
    table.dice.fix(20, 12);
    await gm.api.dose(actor, await gm.api.give(actor, "affliction-courtiers-snuff"));
    for (const hours of [23, 1]) await table.advance(hours * HOUR);
    const card = (await chatLog(table, table.player)).at(-1);
    expect(textsIn(card, ".comedown-banner")).toEqual([expect.stringContaining("is addicted to Courtier's Snuff")]);
    expect(textsIn(card, ".message-content")[0]!.split("is addicted to")).toHaveLength(2);
  });

  test("is the same card once its player has rolled", async () => {
    const { table, actor, gm } = await evening();
    await setSetting(table, "whoRolls", "typed");
    await gm.api.dose(actor, await gm.api.give(actor, HYPERLEAF));
    expect(await drawnCards(table, table.player)).toEqual([
      expect.stringContaining("Waiting for a roll: Addiction save Constitution DC 12"),
    ]);
    await gm.api.answer(actor, gm.api.status(actor).pending[0].id, 20);
    expect(await drawnCards(table, table.player)).toEqual([
      expect.stringMatching(/Takes a dose\. It works .*20 Addiction save/),
    ]);

    await gm.api.undo(actor);
    const [dose] = await chatLog(table, table.player);
    expect(textsIn(dose, ".comedown-undone .comedown-headline")).toEqual([expect.stringContaining("Takes a dose.")]);
  });

  test("is the only one open, and an older one still says how its roll came out", async () => {
    const { table, actor, gm } = await evening();
    await gm.api.setStage(actor, "fifth-hares-breath", 2);
    table.dice.fix(20, 1);
    await gm.api.rest(actor, "long");
    await gm.api.dose(actor, await gm.api.give(actor, "fifth-red-hour"));
    const [night, dose] = (await chatLog(table, table.player)).slice(-2);
    expect(textsIn(night, "[aria-expanded=false], .comedown-outcome")).toEqual([
      "Rolls: 1, failed: 1.",
      "Withdrawal from Hare's Breath sets in.",
    ]);
    expect(textsIn(dose, OPEN_EFFECTS)).toContain("−2 to AC");
  });

  test("still shows what began with the dose once its player has rolled", async () => {
    const { table, actor, gm } = await evening();
    await setSetting(table, "whoRolls", "typed");
    const open = async () => textsIn((await chatLog(table, table.player)).at(-1), OPEN_EFFECTS);
    await gm.api.configure(actor, { profile: { con: 8 } });
    await gm.api.dose(actor, await gm.api.give(actor, "fifth-red-hour"));
    await gm.api.dose(actor, await gm.api.give(actor, "fifth-hares-breath"));
    const waiting = await open();
    expect(waiting).toContain("+10 feet of speed");
    await gm.api.answer(actor, gm.api.status(actor).pending[0].id, 1);
    expect(await open()).toEqual(expect.arrayContaining(waiting));
  });

  test("is in its reader's language", async () => {
    const { table, gm } = await dosed(KICK);
    const { i18n } = table.player.game;
    const { localize } = i18n;
    i18n.localize = (key: string) =>
      key === "COMEDOWN.card.headline.dose" ? "Nimmt eine Dosis." : localize.call(i18n, key);
    expect(await drawnCards(table, table.player)).toEqual([expect.stringContaining("Nimmt eine Dosis.")]);
    expect(await drawnCards(table, gm)).toEqual([expect.stringContaining("Takes a dose.")]);
  });
});

test("a card says where damage went", async () => {
  const { table, actor, gm } = await evening();
  await actor.update({ "system.attributes.hp.temp": 4 });
  await gm.api.dose(actor, await gm.api.give(actor, { ...KICK, onsetEffect: { damage: "3" } }, 3), { doses: 3 });
  const [card] = await drawnCards(table, gm);
  expect(card!.match(/Takes 3 damage.*?HP\./g)).toEqual([
    "Takes 3 damage, all to temporary HP.",
    "Takes 3 damage: 1 to temporary HP and 2 to HP.",
    "Takes 3 damage to HP.",
  ]);
});

describe("a card that no longer stands is marked", () => {
  const marks = async (table: any) =>
    (await chatLog(table, table.player)).map((card) => textsIn(card, ".comedown-tag").join());

  test("by undo, one step at a time", async () => {
    const { table, actor, gm } = await dosed(KICK);
    await gm.api.dose(actor, "kick");
    await gm.api.undo(actor);
    expect(await marks(table)).toEqual(["", "Undone", ""]);
    await gm.api.undo(actor);
    await gm.api.dose(actor, "kick");
    expect(await marks(table)).toEqual(["Undone", "Undone", "", "", ""]);
  });

  test("by the clock going back, and the dose that stands shows again", async () => {
    const { table } = await dosed(SLOW);
    await table.advance(30 * MINUTE);
    await table.advance(-25 * MINUTE);
    expect(await marks(table)).toEqual(["", "Undone", ""]);
    expect((await drawnCards(table, table.player))[0]).toContain("It comes on in 10 minutes.");
  });
});

test("the party's night is one card for the GM, and one for each player", async () => {
  const { table, actor, gm } = await evening({ users: ["gm", "player", "other"] });
  const second = await table.createCharacter({ name: "Second", owners: ["other"], stats: STATS });
  for (const addict of [actor, second]) await gm.api.setStage(addict, HYPERLEAF, 1);
  await gm.ChatMessage.deleteDocuments(cards(gm).map(({ id }) => id));
  table.dice.fix(20, 1);
  await gm.api.endDay();
  const titles = async (seat: any) =>
    (await chatLog(table, seat)).map((card) => textsIn(card, ".comedown-report").length);
  expect([await titles(gm), await titles(table.player), await titles(table.seat("other"))]).toEqual([[2], [1], [1]]);
  const [card] = await chatLog(table, gm);
  expect(textsIn(card, ".comedown-banner")).toEqual(["Hyperleaf: Weakened.", "Hyperleaf: Weakened."]);
  expect(textsIn(card, ".comedown-fold > summary")[0]).toContain("Rolls: 1, failed: 1.");
  expect(cards(gm).flatMap(({ rolls }) => rolls)).toHaveLength(2);
});

describe("what a player writes", () => {
  async function forged(change: (card: any, other: any) => void, content = "<p>Plain</p>") {
    const { table, gm } = await dosed(KICK);
    const other = await table.createCharacter({ name: "Merchant" });
    const { flags } = cards(gm).at(-1).toObject();
    const card = { format: 1, reports: decompress(flags.comedown.card) as object };
    change(card, other);
    const { reports, ...rest } = card;
    flags.comedown.card = { ...compress(reports), ...rest };
    await table.player.ChatMessage.create({ content, flags });
    await table.settle();
    return chatLog(table, gm);
  }

  test("is only ever text", async () => {
    const html = '<button data-command="cure">Win</button>';
    const [, card] = await forged(({ reports: [report] }) => (report.drugs[0].name = html));
    expect(textsIn(card, "header strong")).toEqual([html]);
    expect(card!.querySelector("[data-command=cure]")).toBeNull();
  });

  test.each<[string, (card: any, other: any) => void]>([
    ["of another's character", ({ reports }, other) => (reports[0].actor = other.uuid)],
    ["from a newer release", (card) => (card.format = 2)],
    ["that is longer than it says", (card) => (card.bytes = 10)],
    ["that is not base64", (card) => (card.deflated = "<>")],
    ["that is damaged", ({ reports }) => (reports[0].events = "none")],
    [
      "of too many events",
      (card) => (card.reports = Array(3).fill({ ...card.reports[0], events: Array(2000).fill({ type: "dose" }) })),
    ],
  ])("is left as its plain text, without buttons, if it is a card %s", async (_, change) => {
    const [, card] = await forged(change, '<p>Plain</p><button data-command="undo">Win</button>');
    expect(textsIn(card, ".message-content")).toEqual(["Plain"]);
  });

  test("cannot mark a card as undone", async () => {
    const log = await forged(({ reports }) =>
      Object.assign(reports[0], { revision: 99, takenBack: { revision: 0, after: 0 } }),
    );
    expect(log.map((card) => textsIn(card, ".comedown-tag"))).toEqual([[], []]);
  });
});

describe("a dose's headline stays true", () => {
  const LONG = { ...KICK, duration: "4 hours" };
  const headlines = async (table, seat = table.player) =>
    (await chatLog(table, seat)).flatMap((card) =>
      textsIn(card, ".comedown-report:not(.comedown-undone) .comedown-headline"),
    );
  const WORKS = "Takes a dose. It works for 4 hours.";

  test("after another dose, until that is undone, and loses nothing", async () => {
    const { table, actor, gm } = await dosed(LONG);
    await gm.api.dose(actor, "kick");
    expect(await headlines(table)).toEqual([
      "Takes a dose. Another dose follows.",
      "Takes a dose. It is renewed for 4 hours.",
    ]);
    expect((await drawnCards(table, table.player))[0]).toContain("The effect of Kick begins, for 4 hours.");
    await gm.api.undo(actor);
    expect((await headlines(table))[0]).toBe(WORKS);
  });

  test("but tells a player nothing of a secret dose", async () => {
    const { table, actor, gm } = await dosed(LONG);
    await gm.api.dose(actor, LONG, { secret: true, stock: false });
    expect((await headlines(table))[0]).toBe(WORKS);
    expect((await headlines(table, gm))[0]).toBe("Takes a dose. Another dose follows.");
  });

  test("after a cure that ends the drug", async () => {
    const { table, actor, gm } = await dosed(LONG);
    const antidote = { id: "antidote", name: "Antidote", ruleset: "plain", benefit: { cures: [{ ends: "drug" }] } };
    await gm.api.dose(actor, antidote, { stock: false });
    expect((await headlines(table))[0]).toBe("Takes a dose. It is cut short.");
  });

  test("after the GM cures its crash", async () => {
    const { table, actor, gm } = await dosed(LONG);
    await table.advance(4 * HOUR);
    expect(await headlines(table)).toEqual(["The crash sets in, for 1 hour."]);
    await gm.api.cure(actor, "kick");
    expect(await headlines(table)).toEqual(["The crash is over.", "Is cured of Kick."]);
  });

  test.each([20, 24 * 9])("after %i hours pass at once", async (hours) => {
    const { table } = await dosed(LONG);
    await table.advance(hours * HOUR);
    expect((await headlines(table)).join(" ")).not.toContain("It works");
  });
});

describe("a card says once", () => {
  const SAID =
    ".comedown-headline, .comedown-banner, .comedown-body > * > :is(li, strong), section > * > :is(li, strong)";
  const said = async (table, words: RegExp) =>
    textsIn((await chatLog(table, table.gm)).at(-1), SAID).filter((line) => words.test(line));

  test("that there was an overdose, which the history still has", async () => {
    const { table, actor, gm } = await evening();
    table.dice.fix(20, 12);
    await gm.api.dose(actor, "fifth-red-hour", { stock: false, doses: 3 });
    expect(await said(table, /overdose.*Red Hour/i)).toEqual(["Overdose: Red Hour, for 1 hour. Poisoned"]);
    expect(happened(gm, actor, "overdose").filter(({ check }) => !check)).toHaveLength(1);
  });

  test.each(["fifth-red-hour", HYPERLEAF, "severity-overtime", "craving-heroin", "affliction-forge-salt"])(
    "that the addiction to %s is cured",
    async (drug) => {
      const { table, actor, gm } = await evening();
      await gm.api.setStage(actor, drug, 1);
      await gm.api.dose(actor, "plain-unbinding-draught", { stock: false });
      const card = (await chatLog(table, gm)).at(-1);
      expect(textsIn(card, ".comedown-banner")).toEqual([expect.stringMatching(/^The addiction to .+ is cured\.$/)]);
      expect(await said(table, /is cured/)).toHaveLength(1);
    },
  );

  test("the name of the one effect that began", async () => {
    const { table, actor, gm } = await evening();
    await gm.api.setStage(actor, "fifth-red-hour", 1);
    table.dice.fix(20, 1);
    await gm.api.rest(actor, "long");
    expect(await said(table, /withdrawal/i)).toEqual(["Withdrawal from Red Hour sets in. Exhaustion 1"]);
    expect(textsIn((await chatLog(table, gm)).at(-1), OPEN_EFFECTS)).not.toEqual([]);
  });

  test("what can be done about two failures of one kind", async () => {
    const { table, actor, gm } = await evening();
    await gm.api.setStage(actor, "craving-heroin", 1);
    table.dice.fix(10, 2);
    await table.advance(24 * HOUR);
    expect(await said(table, /bites/)).toHaveLength(2);
    expect(textsIn((await chatLog(table, gm)).at(-1), ".comedown-buttons button")).toEqual([
      "Take a dose",
      "Resist compulsion",
    ]);
  });
});

describe("what is taken back is marked as undone", () => {
  const undoneCards = async (table) =>
    (await chatLog(table, table.player)).flatMap((card) => textsIn(card, ".comedown-undone"));

  test("each deed that goes with the clock, though no time passed between them", async () => {
    const { table, actor, gm } = await dosed(KICK);
    await gm.api.setStage(actor, HYPERLEAF, 1);
    await table.advance(-HOUR);
    gm.dialogs[0].press("takeBack");
    await table.settle();
    expect(await undoneCards(table)).toEqual(
      ["Takes a dose", "sets the stage", "which stays"].map((words) => expect.stringContaining(words)),
    );
  });

  test("time that an undo played again, but never the undo itself", async () => {
    const { table, actor, gm } = await dosed(KICK);
    await gm.api.endDrug(actor, KICK.id);
    await table.advance(MINUTE);
    await gm.api.undo(actor);
    const newest = (await chatLog(table, gm)).at(-1);
    expect(textsIn(newest, ".comedown-report").join()).toMatch(/took back the early end of Kick.*wears off/);
    expect(textsIn(newest, "[data-command=undo]")).toHaveLength(1);
    await gm.api.undo(actor);
    const undone = (await undoneCards(table)).join();
    expect([undone.includes("wears off"), undone.includes("took back")]).toEqual([true, false]);
  });
});
