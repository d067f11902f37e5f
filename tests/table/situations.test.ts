// "+2 against fear", in game systems that cannot offer it at the roll.
import { describe, expect, test } from "vitest";
import { getProperty } from "../../sandbox/server/objects";
import { CHARACTER } from "../systems/contract/expectations";
import { DURATION, checksOf, openWith, plainDrug, suffer, take } from "../systems/contract/support";

const BRAVE = { modifiers: [{ stat: "saves" as const, value: 2, against: "Fear" }] };

describe.each([
  ["pf1", "system.attributes.savingThrows.will.total", 2],
  // A save is a number to reach, so a bonus lowers it.
  ["ose", "system.saves.spell.value", -2],
])("in %s", (system, path, change) => {
  async function open() {
    const { table, actor } = await openWith({ system });
    const before = getProperty<number>(actor, path);
    await suffer(table, actor, BRAVE);
    const switchOn = async () => {
      await table.player.own(actor).update({ "flags.comedown.situations": ["fear"] });
      await table.settle();
    };
    return { table, actor, switchOn, moved: () => getProperty<number>(actor, path) - before };
  }

  test("it is offered, is on the sheet once switched on, and goes off after a roll but not after talk", async () => {
    const { table, actor, switchOn, moved } = await open();
    const { lines } = await table.gm.api.describe(plainDrug("brave", BRAVE));
    expect([lines[0].how, moved()]).toEqual(["offered", 0]);
    await switchOn();
    const { ChatMessage, Roll } = table.player.client.globals as any;
    const speaker = ChatMessage.getSpeaker({ actor: table.player.own(actor) });
    await ChatMessage.create({ speaker, content: "I am not afraid." });
    await table.settle();
    expect(moved()).toBe(change);
    await new Roll("1d20").toMessage({ speaker });
    await table.settle();
    expect(moved()).toBe(0);
  });

  test("left on, it does not wait for the next dose", async () => {
    const { table, actor, switchOn, moved } = await open();
    await switchOn();
    await table.advance(DURATION);
    await suffer(table, actor, BRAVE);
    expect(moved()).toBe(0);
  });
});

test("our own checks take no notice of the switch", async () => {
  const { table, actor } = await openWith({ system: "pf1" });
  await suffer(table, actor, BRAVE);
  await actor.update({ "flags.comedown.situations": ["fear"] });
  await table.settle();
  table.dice.fix(20, 19);
  await take(table, actor, { name: "Dust", ruleset: "severity", rules: { dc: 10 } });
  const [check] = checksOf(table, actor);
  expect(check.total).toBe(19 + CHARACTER.fortitude!);
  expect(actor.flags.comedown.situations).toEqual(["fear"]);
});
