// Hiding a condition's icon relies on methods of the game system, which a later release may change.
import { describe, expect, test } from "vitest";
import { iconsOnToken } from "../../sandbox/systems/parts/token-icons";
import { evening } from "./support";

const haze = (...conditions: string[]) => ({
  ...{ id: "haze", name: "Haze", ruleset: "plain", duration: "1 day" },
  benefit: { conditions },
});

/** A secret dose in a release of the system that `change` has altered. */
async function dosed(system: string, drug: object, change: (CONFIG: any) => unknown = () => undefined) {
  const early: unknown[] = [];
  const prepare = (seat: any) => {
    seat.Hooks.once("init", () => change(seat.CONFIG));
    seat.Hooks.once("ready", () => early.push(...seat.notifications));
  };
  const { table, actor, gm } = await evening({ system, generation: 13, prepare });
  await table.outcome(gm.api.dose(actor, drug, { secret: true, stock: false }));
  const told = (detail: string) => {
    expect([early, table.player.notifications]).toEqual([[], []]);
    expect(gm.notifications.map(({ message }) => message)).toEqual([
      expect.stringMatching(`${detail}.*may show on the token`),
    ]);
  };
  return { table, actor, gm, told, seen: table.player.own(actor) };
}

describe("in pf2e", () => {
  const FATIGUE = haze("fatigued");
  const fatigued = (actor: any) => actor.items.find(({ slug }: any) => slug === "fatigued");

  test("a secret dose's stored condition is unidentified until it is revealed", async () => {
    const { table, actor, gm, seen } = await dosed("pf2e", FATIGUE);
    expect(fatigued(seen).isIdentified).toBe(false);
    await table.outcome(gm.api.reveal(actor, "haze"));
    expect([fatigued(seen).isIdentified, gm.notifications]).toEqual([true, []]);
  });

  test("if the maker of icons is renamed, the GM is told and the rest still works", async () => {
    const { seen, told } = await dosed("pf2e", FATIGUE, ({ ActiveEffect: { documentClass } }) => {
      documentClass.iconOf = documentClass.fromEffect;
      delete documentClass.fromEffect;
    });
    expect(fatigued(seen).isIdentified).toBe(false);
    told("fromEffect");
  });

  test("if isIdentified is gone, the GM is told and the icon is still hidden", async () => {
    const { seen, told } = await dosed("pf2e", FATIGUE, ({ Item }) => delete Item.documentClass.prototype.isIdentified);
    expect([seen.hasCondition("fatigued"), iconsOnToken(seen)]).toEqual([true, []]);
    told("isIdentified");
  });

  test.each([
    ["returns nothing", (item: object) => item, () => null],
    ["returns plain data", (item: object) => item, () => Object.freeze({ img: "a.webp" })],
    ["takes its item in an object", (item: object) => ({ item }), (Effect: any) => new Effect({ name: "A" })],
  ])("if the maker of icons %s, the system gets its own result and the GM is told once", async (_, given, make) => {
    const made: unknown[] = [];
    const { actor, gm, told } = await dosed("pf2e", FATIGUE, ({ ActiveEffect: { documentClass } }) => {
      documentClass.fromEffect = () => made[made.push(make(documentClass)) - 1];
    });
    for (let times = 0; times < 2; times++)
      expect(gm.CONFIG.ActiveEffect.documentClass.fromEffect(given(fatigued(actor)))).toBe(made.at(-1));
    told("fromEffect");
  });
});

test("in dnd5e without isConcealed, the GM is told and a rest still leaves a drug's exhaustion", async () => {
  const { gm, actor, told } = await dosed(
    "dnd5e",
    haze("exhaustion 2"),
    ({ ActiveEffect }) => delete ActiveEffect.documentClass.prototype.isConcealed,
  );
  const updateData = { system: { attributes: { exhaustion: 1 } } };
  gm.Hooks.call("dnd5e.preRestCompleted", actor, { updateData }, {});
  expect(updateData.system.attributes.exhaustion).toBe(2);
  told("isConcealed");
});
