import { EARTH } from "../../engine/time/duration";
import { ABILITY_MODIFIERS, consumable, identification } from "../d20";
import { defineAdapter, SLEEP_SECONDS } from "../define";
import { call, listAt, numberAt, on, read, toNumber, wrap } from "../host";
import { onlyFor, pool } from "../pools";
import { abilityChecks, forTypes, type Listener, scaling, type StatRow } from "../table";
import { wrapUse } from "../use";
import { SPEEDS, conditions, switches } from "./conditions";
import { type Entry, MODIFIER_CARRIER, modify, PROFILE_TARGETS } from "./modifiers";

const SAVE = { fortitude: "fort", reflex: "reflex", will: "will" } as const;
const ITEM = "CONFIG.Item.documentClass.prototype";

const restSeconds = (kind: string): number => (kind === "short" ? 10 * EARTH.minute : SLEEP_SECONDS);

/** An NPC has modifiers in place of scores, which its saves do not follow, and no carrying limit. */
const CHARACTERS = ["character"];

/** The system adds a bonus to all speeds even to those of 0, so a bonus names the ones that the actor has. */
const speed: StatRow<Entry> = (feet, actor) => {
  const kinds = SPEEDS.filter((kind) => kind === "land" || numberAt(actor, `system.attributes.speed.${kind}.base`));
  return modify(...(feet < 0 ? ["all-speeds"] : kinds.map((kind) => `specific-speed/${kind}`)))(feet, actor);
};

const acts = (item: Item): unknown => read(item, "hasAttack") || read(item, "hasDamage");

const use: Listener = (events) => {
  // The use of an item that attacks or deals damage can be cancelled in its dialog, and gives no sign of it.
  const spent = new WeakSet<Item>();
  wrap<Item>(`${ITEM}.consumeCapacity`, (item, proceed) => {
    spent.add(item);
    return proceed();
  });
  wrapUse(
    events,
    `${ITEM}.useItem`,
    // With Alt held, it adds a charge instead.
    (item, [options]) => read(options ?? {}, "event.altKey") || acts(item),
    async (item, proceed) => {
      spent.delete(item);
      const result = await proceed();
      if (spent.has(item)) events.used(item, true);
      return result;
    },
  );
};

const rest: Listener = (events) =>
  on("onActorRest", ({ actor, restType: kind }: { actor: Actor; restType: string }) => {
    if (kind === "short" || kind === "long") events.rested(actor, { kind, seconds: restSeconds(kind) });
  });

export const sfrpg = defineAdapter({
  ids: ["sfrpg"],
  title: "Starfinder First Edition",
  version: "0.30.0",
  generations: [13],
  experimental: false,
  defaultRuleset: "tracks",
  actorTypes: ["character", "npc2"],
  sheets: async () => (await import("./sheets")).SHEETS,
  item: {
    ...consumable(({ price = 0 }) => ({
      price,
      consumableType: "drugs",
      uses: { value: 1, max: "1", per: "charges", autoUse: true, autoDestroy: true },
    })),
    uses: (item) => ({
      // A count that was never filled in is one use.
      left: numberAt(item, "system.uses.value") || 1,
      max: toNumber(call(item, "getMaxUses")) ?? 0,
      keptEmpty: false,
      update: (left) => ({ "system.uses.value": left }),
    }),
    identification,
    ownAction: (item) => (acts(item) ? () => call(item, "useItem") : undefined),
  },

  carrier: MODIFIER_CARRIER,
  stats: {
    saves: modify(PROFILE_TARGETS.saves),
    fortitude: modify(PROFILE_TARGETS.fortitude),
    reflex: modify(PROFILE_TARGETS.reflex),
    will: modify(PROFILE_TARGETS.will),
    attacks: modify("all-attacks"),
    meleeAttacks: modify("melee-attacks"),
    rangedAttacks: modify("ranged-attacks"),
    weaponDamage: modify("melee-damage", "ranged-damage"),
    meleeDamage: modify("melee-damage"),
    checks: modify("ability-checks", "all-skills"),
    ...abilityChecks((ability) => modify(`ability-check/${ability}`, `ability-skills/${ability}`)),
    initiative: modify("initiative"),
    ac: modify("ac/both"),
    spellDc: modify("spell-save-dc"),
    con: forTypes(CHARACTERS, modify(PROFILE_TARGETS.con)),
    speed,
    speedFactor: modify("multiply-all-speeds"),
    // The limit is the Strength score, and the system can only add to it.
    carryFactor: forTypes(CHARACTERS, scaling("system.abilities.str.value", modify("bulk"))),
  },
  shown: {
    ...abilityChecks((ability) => `system.abilities.${ability}.abilityCheckBonus`),
    initiative: "system.attributes.init.total",
    ac: "system.attributes.kac.value",
    speed: "system.attributes.speed.land.value",
    speedFactor: "system.attributes.speed.land.value",
    carryFactor: "system.attributes.encumbrance.max",
  },
  conditions,
  immune: (actor, id) => listAt(actor, "system.traits.ci.value").includes(id),
  switches,

  numbers: {
    con: "system.abilities.con.value",
    ...ABILITY_MODIFIERS,
    fortitude: "system.attributes.fort.bonus",
    reflex: "system.attributes.reflex.bonus",
    will: "system.attributes.will.bonus",
    level: "system.details.level.value",
  },
  // Poison is in neither list of immunities, so people type it in.
  poisonImmune: (actor) =>
    ["di", "ci"].some((list) => /\bpoison/i.test(String(read(actor, `system.traits.${list}.custom`)))),
  pools: {
    hp: pool("system.attributes.hp.value", "system.attributes.hp.max"),
    temp: pool("system.attributes.hp.temp"),
    stamina: onlyFor(CHARACTERS, pool("system.attributes.sp.value", "system.attributes.sp.max")),
  },

  async save(actor, save) {
    const result = await call(actor, "rollSave", SAVE[save], { chatMessage: true });
    return result && read(result, "roll");
  },
  restSeconds,
  listeners: { use, rest },
});
