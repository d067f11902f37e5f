import { CONDITION_NUMBERS } from "../../engine/effects/conditions";
import { EARTH } from "../../engine/time/duration";
import { itemCarrier } from "../carriers";
import { ABILITY_MODIFIERS, consumable, identification } from "../d20";
import { goldCoins } from "../coins";
import { defineAdapter, SLEEP_SECONDS, type TableAdapter } from "../define";
import { call, listAt, numberAt, on, read, required } from "../host";
import { belowZero, pool } from "../pools";
import { attempt } from "../profile";
import { abilityChecks, scaling, type StatRow } from "../table";
import { wrapUse } from "../use";

interface Change {
  target: string;
  formula: string;
}

const SAVE = { fortitude: "fort", reflex: "ref", will: "will" } as const;

const change =
  (...targets: string[]): StatRow<Change> =>
  (value) =>
    targets.map((target) => ({ target, formula: String(value) }));

/** Switching a condition on removes the others of its track, which must not lighten what somebody else imposed. */
const WORSE: Record<string, string[]> = {
  shaken: ["frightened", "panicked"],
  frightened: ["panicked"],
  fatigued: ["exhausted"],
};
const hasWorse = (actor: Actor, id: string): boolean => !!WORSE[id]?.some((worse) => actor.statuses.has(worse));

const ACTION = "comedownTakeDose";

/** Whether using it does more than spend a dose. */
const acts = (item: Item): unknown =>
  listAt(item, "system.actions").some((action) => read(action, "_id") !== ACTION) ||
  read(item, "hasAttack") ||
  read(item, "hasDamage");

const adapter = defineAdapter<Change>({
  ids: ["pf1"],
  title: "Pathfinder First Edition",
  version: "10.8",
  generations: [13],
  experimental: true,
  defaultRuleset: "tracks",
  coins: goldCoins(),
  actorTypes: ["character", "npc"],
  sheets: async () => (await import("./sheets")).SHEETS,
  item: {
    ...consumable(({ price = 0 }) => ({
      price,
      subType: "drug",
      uses: { per: "single" },
      // Without an action the inventory has no Use button.
      actions: [{ _id: ACTION, name: "Use", actionType: "other", activation: { type: "standard", cost: 1 } }],
      // Otherwise what an NPC is given starts unidentified.
      identified: true,
    })),
    uses: (item) =>
      read(item, "isCharged") && read(item, "system.uses.per") !== "single"
        ? {
            left: numberAt(item, "system.uses.value") ?? 0,
            max: numberAt(item, "system.uses.max") ?? 0,
            keptEmpty: true,
            update: (left) => ({ "system.uses.value": left }),
          }
        : undefined,
    identification,
    ownAction: (item) => (acts(item) ? () => call(item, "use") : undefined),
  },

  // The system gives an active buff its token icon.
  carrier: itemCarrier("buff", ({ description, offToken = false, entries }) => ({
    description: { value: description },
    subType: "temp",
    active: true,
    hideFromToken: offToken,
    changes: entries.map((entry, index) => ({ _id: `change${index}`, operator: "add", type: "untyped", ...entry })),
  })),
  stats: {
    saves: change("allSavingThrows"),
    fortitude: change("fort"),
    reflex: change("ref"),
    will: change("will"),
    attacks: change("attack"),
    meleeAttacks: change("mattack"),
    rangedAttacks: change("rattack"),
    weaponDamage: change("wdamage"),
    meleeDamage: change("mdamage"),
    checks: change("allChecks", "skills"),
    ...abilityChecks((ability) => change(`${ability}Checks`, `${ability}Skills`)),
    initiative: change("init"),
    ac: change("ac"),
    spellDc: change("dc"),
    con: change("con"),
    // Not "allSpeeds", with which a bonus would let anyone fly.
    speed: change("landSpeed"),
    speedFactor: scaling("system.attributes.speed.land.base", change("landSpeed")),
    carryFactor: (factor, actor) => change("carryMult")(factor - 1, actor),
  },
  // Initiative is a Dexterity check here.
  overlaps: { checks: ["initiative"], dexChecks: ["initiative"] },
  shown: {
    ...abilityChecks((ability) => `system.abilities.${ability}.checkMod`),
    initiative: "system.attributes.init.total",
    ac: "system.attributes.ac.normal.total",
    speed: "system.attributes.speed.land.total",
    speedFactor: "system.attributes.speed.land.total",
    carryFactor: "system.details.carryCapacity.multiplier.total",
  },
  landSpeed: (actor) => numberAt(actor, "system.attributes.speed.land.base"),
  immune: (actor, id) => (call(actor, "getConditionImmunities") as Set<string>).has(id),
  conditions: {
    shaken: { id: "shaken", carries: true },
    frightened: { id: "frightened", carries: true },
    panicked: { id: "panicked", carries: CONDITION_NUMBERS.frightened },
    sickened: { id: "sickened", carries: true },
    // These lower Strength and Dexterity, to the same end. The system leaves speed alone.
    fatigued: { id: "fatigued", carries: true },
    exhausted: { id: "exhausted", carries: true, standIn: [{ stat: "speedFactor", value: 0.5 }] },
    flatFooted: { id: "flatFooted", carries: [] },
    ...Object.fromEntries(
      ["nauseated", "staggered", "confused", "stunned", "helpless", "unconscious", "dead"].map((id) => [id, { id }]),
    ),
    incapacitated: { id: "dazed" },
  },
  switches: {
    has: (actor, id) => actor.statuses.has(id),
    counts: (actor, id) => actor.statuses.has(id) || hasWorse(actor, id),
    set: (actor, id, active) => (active && hasWorse(actor, id)) || call(actor, "setCondition", id, active),
  },

  numbers: {
    con: "system.abilities.con.total",
    ...ABILITY_MODIFIERS,
    fortitude: "system.attributes.savingThrows.fort.total",
    reflex: "system.attributes.savingThrows.ref.total",
    will: "system.attributes.savingThrows.will.total",
    level: "system.attributes.hd.total",
  },
  // Release 11 calls the list `total`.
  poisonImmune: (actor) =>
    new Set(
      (read(actor, "system.traits.ci.total") as Set<string> | undefined) ??
        required<string[]>(actor, "system.traits.ci.value"),
    ).has("poison"),
  pools: {
    // The system stores an offset from the maximum, and works it out from a new value.
    hp: belowZero(pool("system.attributes.hp.value", "system.attributes.hp.max")),
    temp: pool("system.attributes.hp.temp"),
  },

  async save(actor, save) {
    const message = await call(actor, "rollSavingThrow", SAVE[save]);
    return message ? read(message, "rolls.0") : null;
  },
  listeners: {
    use(events) {
      // An item that acts opens a dialog that may be cancelled, so it is heard of only afterwards.
      on("pf1PostActionUse", ({ item }: { item: Item }) => {
        if (events.isDrug(item)) events.used(item, !!read(item, "isCharged"));
      });
      wrapUse(events, "CONFIG.Item.documentClasses.consumable.prototype.use", acts);
    },
    rest: (events, failed) =>
      on("pf1ActorRest", (actor: Actor, options: unknown) => {
        const hours = numberAt(options, "hours");
        if (hours === undefined) return failed("rest", "options.hours");
        const seconds = hours * EARTH.hour;
        const kind = seconds >= EARTH.day ? "bed" : seconds >= SLEEP_SECONDS ? "long" : "short";
        events.rested(actor, { kind, seconds });
      }),
  },
});

export const pf1: TableAdapter = {
  ...adapter,
  /** Two conditions set Dexterity to 0, which no subtraction undoes: read a copy of the actor without them. */
  profile(actor, reader) {
    const limp = reader.applied
      .flatMap(({ conditions }) => conditions)
      .filter((id) => id === "helpless" || id === "unconscious");
    const copy = (): unknown => {
      const effects = actor.effects.filter(({ statuses }) => !limp.some((id) => statuses.has(id)));
      return call(actor, "clone", { effects: effects.map((effect) => effect.toObject()) }, { keepId: true });
    };
    return adapter.profile(((limp.length && attempt("profile", reader.failed, copy)) || actor) as Actor, reader);
  },
};
