import { DRAMATIC_FAILURE } from "../../engine/checks/check";
import type { Stat } from "../../engine/effects/effect";
import { sum } from "../../engine/text";
import { itemCarrier } from "../carriers";
import { defineAdapter } from "../define";
import { AVERAGE_DOTS, scoreOf } from "../dots";
import { call, listAt, numberAt, read, requiredNumber, sumAt } from "../host";
import { pool } from "../pools";
import { maybe } from "../profile";
import { abilityChecks, scaling, type StatRow } from "../table";
import { RESISTING, traitOf, words } from "./words";

interface Buff {
  name: string;
  value: number;
}

declare const COFD: unknown;

const ALL_POOLS = "generalModifiers.allDicePools";
const INITIATIVE = "derivedTraits.initiativeMod";
const SPEED = "derivedTraits.speed";
const CATEGORY = { str: "physical", dex: "physical", con: "physical", int: "mental", wis: "mental", cha: "social" };
const ATTRIBUTES = ["physical.stamina", "physical.dexterity", "mental.wits", "mental.resolve", "social.composure"];
const FEET_PER_YARD = 3;

/** `physical.stamina` or `stamina` as a drug names it. */
const statOf = (attribute: string): Stat => `ability.${attribute.split(".").at(-1)}`;

const RATINGS = Object.fromEntries(
  Object.entries({ stamina: ["stamina"], resolve: ["resolve"], composure: ["composure"], ...RESISTING }).map(
    ([number, attributes]) => [number, attributes.map(statOf)],
  ),
);

const buff =
  (...names: string[]): StatRow<Buff> =>
  (value) =>
    names.map((name) => ({ name, value }));

/** The dice that the system adds to or takes from any pool, wounds included, less those that our conditions give. */
function systemDice(actor: Actor): number {
  const dice = requiredNumber(call(actor, "assembleDicePool", { traits: [] }), "dicePool");
  const ours = actor.items.filter((item) => !!read(item, "flags.comedown") && !!read(item, "system.effectsActive"));
  return (
    dice - sum(ours.flatMap((item) => listAt<Buff>(item, "system.effects")).filter(({ name }) => name === ALL_POOLS))
  );
}

export const mta = defineAdapter<Buff>({
  ids: ["mta"],
  title: "Chronicles of Darkness 2e",
  version: "0.16.3",
  generations: [13],
  experimental: true,
  defaultRuleset: "craving",
  features: () => ["dicePools"],
  actorTypes: ["character", "simple_antagonist"],
  sheets: async () => (await import("./sheets")).SHEETS,
  item: {
    types: ["equipment"],
    quantity: "system.quantity",
    description: "system.description",
    system: ({ description = "" }, quantity) => ({ description, quantity, diceBonus: 0 }),
  },
  dice: "pool",

  carrier: {
    // The system draws a condition's icon on the token.
    ...itemCarrier<Buff>("condition", ({ description, offToken, entries }) => ({
      description,
      effectsActive: true,
      statusVisibility: offToken ? "None" : "Owner",
      effects: entries.map((entry) => ({ ...entry, overFive: true })),
    })),
    // A trait that the actor lacks would make the system throw while preparing it.
    missing: ({ name }, actor) => (read(actor, `system.${name}`) ? undefined : `system.${name}`),
  },
  stats: {
    rolls: buff(ALL_POOLS, INITIATIVE),
    checks: buff(ALL_POOLS),
    ...abilityChecks((ability) => buff(`generalModifiers.${CATEGORY[ability]}DicePools`)),
    initiative: buff(INITIATIVE),
    ac: buff("derivedTraits.defense"),
    speed(feet, actor) {
      const yards = Math.round(feet / FEET_PER_YARD);
      return yards ? buff(SPEED)(yards, actor) : [];
    },
    speedFactor: scaling(`system.${SPEED}.value`, buff(SPEED)),
  },
  express({ stat, value, against }, actor) {
    const trait = traitOf(stat);
    if (against || value === undefined) return [];
    return trait ? buff(trait)(value, actor) : undefined;
  },
  words,
  measure: async () => (actor, modifier) => numberAt(actor, `system.${traitOf(modifier.stat)}.final`),
  overlaps: { strChecks: ["dexChecks", "conChecks"], dexChecks: ["conChecks"], intChecks: ["wisChecks"] },
  shown: {
    ...abilityChecks((ability) =>
      sumAt(`system.generalModifiers.${CATEGORY[ability]}DicePools.final`, `system.${ALL_POOLS}.final`),
    ),
    rolls: `system.${ALL_POOLS}.final`,
    initiative: `system.${INITIATIVE}.final`,
    ac: "system.derivedTraits.defense.final",
    speed: `system.${SPEED}.final`,
    speedFactor: `system.${SPEED}.final`,
  },
  feetPerUnit: FEET_PER_YARD,
  landSpeed: (actor) => maybe(numberAt(actor, `system.${SPEED}.value`), (yards) => yards * FEET_PER_YARD),
  conditions: {},

  numbers: {},
  profile(sheet) {
    const [stamina, dexterity, wits, resolve, composure] = ATTRIBUTES.map((path) =>
      maybe(sheet.number(`system.attributes_${path}.final`), (dots) => dots - sheet.ours(statOf(path))),
    );
    const bonus = (first?: number, second?: number): number | undefined =>
      first === undefined ? undefined : maybe(second, (known) => first + known - 2 * AVERAGE_DOTS);
    const merit = sheet.actor.items.find(
      ({ type, name }) => (type as string) === "merit" && /toxin resistance/i.test(name),
    );
    return {
      ...{ stamina, resolve, composure, con: scoreOf(stamina), level: 1 },
      ...{ fortitude: bonus(stamina, resolve), reflex: bonus(dexterity, wits), will: bonus(resolve, composure) },
      ratings: RATINGS,
      toxinResistance: merit && sheet.number(() => read(merit, "system.rating"), "system.rating"),
    };
  },
  // Our damage is bashing, so healing stops at the boxes that hold worse.
  pools: { hp: pool("system.health.value", "system.health.lethal") },

  async roll(actor, check) {
    if (check.mechanic !== "pool") return undefined;
    const rollReturn = {};
    const dicePool = sum(check.pool) + systemDice(actor);
    await call(COFD, "DiceRollerDialogue.rollToChat", { dicePool, flavor: "", actorOverride: actor, rollReturn });
    const successes = requiredNumber(rollReturn, "roll.total");
    return read(rollReturn, "roll.dramaticFailure") ? DRAMATIC_FAILURE : successes;
  },
});
