import { expect, test } from "vitest";
import { HOUR, KICK, MINUTE, evening, setSetting } from "./support";

const SLOW = {
  ...KICK,
  ...{ onset: "1 minute", duration: "10 minutes" },
  ...{ onsetSound: "onset.ogg", highSound: "high.ogg", crashSound: "crash.ogg" },
};
const icons = (actor) => actor.temporaryEffects.map(({ img }) => img.replace("modules/comedown/icons/", ""));
const heard = (seat) => seat.client.sounds.map(({ src, broadcast }) => (broadcast ? "broadcast" : src));

test("each phase has its own icon, and its sound plays for the owner alone", async () => {
  const { table, actor, gm } = await evening({ users: ["gm", "player", "other"] });
  await gm.api.dose(actor, SLOW, { stock: false });
  await table.settle();
  const seen = [icons(actor)];
  for (const seconds of [MINUTE, 10 * MINUTE, HOUR]) {
    await table.advance(seconds);
    seen.push(icons(actor));
  }
  expect(seen).toEqual([["onset/powder.svg"], ["high/powder.svg"], ["crash/powder.svg"], []]);
  expect(table.seats.map(heard)).toEqual([[], ["onset.ogg", "high.ogg", "crash.ogg"], []]);
});

test("a dose during the crash leaves one icon, and undo plays nothing", async () => {
  const { table, actor, gm } = await evening();
  const drug = { ...SLOW, onset: undefined };
  await gm.api.dose(actor, drug, { stock: false });
  await table.advance(10 * MINUTE);
  await gm.api.dose(actor, drug, { stock: false });
  await table.settle();
  expect(icons(actor)).toEqual(["high/powder.svg"]);
  await gm.api.undo(actor);
  await table.settle();
  expect(icons(actor)).toEqual(["crash/powder.svg"]);
  expect(heard(table.player)).toEqual(["high.ogg", "crash.ogg", "high.ogg"]);
});

test.each([
  ["a secret dose", "numbers", true],
  ["a dose whose players are shown nothing", "nothing", false],
])("%s has no icon and no sound", async (_, detail, secret) => {
  const { table, actor, gm } = await evening();
  await setSetting(table, "detail", detail);
  await gm.api.dose(actor, SLOW, { stock: false, secret });
  for (const seconds of [1, MINUTE, 10 * MINUTE]) {
    await table.advance(seconds);
    expect(icons(actor)).toEqual([]);
  }
  expect(heard(table.player)).toEqual([]);
});

test("withdrawal is on the token only where everyone may know of it", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.setStage(actor, { ...KICK, rules: { ...KICK.rules, habit: 3 } }, 2);
  await table.advance(48 * HOUR);
  expect(gm.api.status(actor).drugs.kick.withdrawal).toBe(true);
  expect(icons(actor)).toEqual([]);
  await setSetting(table, "audience", "everyone");
  await table.settle({ timers: true });
  expect(icons(actor)).toEqual(["withdrawal/powder.svg"]);
});
