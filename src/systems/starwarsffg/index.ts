import { type Check, narrativeDice } from "../../engine/checks/check";
import { SAVES } from "../../engine/effects/effect";
import type { Change, Data } from "../adapter";
import { add, EFFECT_CARRIER } from "../carriers";
import { defineAdapter, SLEEP_SECONDS } from "../define";
import { read, required, requiredNumber, wrap } from "../host";
import { belowZero, onlyFor, pool, woundPool } from "../pools";
import { forTypes, type StatRow } from "../table";
import { dice, isAttack, isRanged, isSave, netDice, profile, SAVE_SKILLS, worth } from "./skills";
import { express, measure, words } from "./words";

declare const DicePoolFFG: new (dice: Data) => { renderDiceExpression(): string };

const WITH_STRAIN = ["character", "nemesis"];
const STAGGERED = "starwarsffg-staggered";

const everySkill = dice(() => true);
/** Each skill is one kind of roll, so that a penalty to saves and to checks reaches it once. */
const checks = (...characteristics: string[]): StatRow<Change> =>
  dice((skill) => !isAttack(skill) && !isSave(skill) && characteristics.includes(skill.characteristic));

/** `skill` brings the symbols that talents add, and the setback dice that they remove. */
async function rollDice(check: Check, skill?: unknown): Promise<{ roll: Roll; successes: number }> {
  if (check.mechanic !== "narrative") throw new Error(check.mechanic);
  const dicePool = new DicePoolFFG({ ...(skill as Data), force: 0, ...narrativeDice(check) });
  const RollFFG = required<new (...args: unknown[]) => Roll>(game, "ffg.RollFFG");
  const roll = new RollFFG(dicePool.renderDiceExpression(), {}, dicePool);
  await roll.evaluate();
  // Its total is always 0.
  return { roll, successes: requiredNumber(roll, "ffg.success") };
}

/**
 * Edit Mode switches effects off so that the sheet shows, and saves, bare numbers. Spending XP does the same without
 * the flag, and is told from a click on one effect by the items' effects being off too.
 */
function suspendsEffects(actor: Actor): boolean {
  const ofItems = actor.items.contents.flatMap((item) => item.effects.contents);
  const allOff = [ofItems, actor.effects.contents].every(
    (list) => list.length && list.every(({ disabled }) => disabled),
  );
  return allOff || !!read(actor, "flags.starwarsffg.config.enableEditMode");
}

export const starwarsffg = defineAdapter({
  ids: ["starwarsffg"],
  title: "Star Wars FFG",
  version: "2.0.3",
  generations: [13],
  experimental: false,
  defaultRuleset: "habit",
  features: () => ["credits", "maneuvers", "strain", "narrativeDice"],
  actorTypes: [...WITH_STRAIN, "rival", "minion"],
  sheets: async () => (await import("./sheets")).SHEETS,
  item: {
    types: ["gear"],
    quantity: "system.quantity.value",
    description: "system.description",
    system: ({ price = 0, description = "" }, value) => ({ description, price: { value: price }, quantity: { value } }),
  },
  dice: "narrative",

  carrier: {
    ...EFFECT_CARRIER,
    missing: (change, actor) =>
      change.key.startsWith("system.skills.") ? undefined : EFFECT_CARRIER.missing?.(change, actor),
  },
  stats: {
    rolls: everySkill,
    boons: (value, actor) => everySkill(worth({ stat: "boons", value }), actor),
    banes: (value, actor) => everySkill(worth({ stat: "banes", value }), actor),
    ...Object.fromEntries(SAVES.map((save) => [save, dice(({ name }) => name === SAVE_SKILLS[save])])),
    meleeAttacks: dice((skill) => isAttack(skill) && !isRanged(skill)),
    rangedAttacks: dice((skill) => isAttack(skill) && isRanged(skill)),
    strChecks: checks("Brawn"),
    dexChecks: checks("Agility"),
    intChecks: checks("Intellect"),
    wisChecks: checks("Cunning", "Willpower"),
    chaChecks: checks("Presence"),
    strainMax: forTypes(WITH_STRAIN, add("stats.strain.max")),
  },
  express,
  words,
  measure: async () => measure,
  shown: {
    ...Object.fromEntries(SAVES.map((save) => [save, netDice(SAVE_SKILLS[save])])),
    meleeAttacks: netDice("Melee"),
    rangedAttacks: netDice("Gunnery"),
    intChecks: netDice("Medicine"),
    strChecks: netDice("Athletics"),
    dexChecks: netDice("Stealth"),
    wisChecks: netDice("Perception"),
    chaChecks: netDice("Charm"),
    strainMax: "system.stats.strain.max",
  },
  // Here a staggered character takes no action, which is worse than what d20 games mean by the word.
  conditions: {
    nauseated: { id: STAGGERED },
    ...Object.fromEntries(
      ["stunned", "incapacitated", "helpless", "unconscious"].map((name) => [
        name,
        { id: [STAGGERED, "starwarsffg-immobilized"] },
      ]),
    ),
    dead: { id: "starwarsffg-defeated" },
    immobilized: { id: "starwarsffg-immobilized" },
    // The status brings its setback dice only when the system makes the effect.
    disoriented: {
      id: "starwarsffg-disoriented",
      carries: [{ stat: "banes", value: 1 }],
      entries: (_level, actor) => everySkill(worth({ stat: "banes", value: 1 }), actor),
    },
  },
  // No types and no resistances, but our checks count what its conditions carry.
  game: () => ({}),
  suspendsEffects,

  numbers: {},
  profile,
  pools: {
    hp: belowZero(woundPool("system.stats.wounds.value", "system.stats.wounds.max")),
    strain: onlyFor(WITH_STRAIN, pool("system.stats.strain.value", "system.stats.strain.max")),
  },

  specialRoll: (check) => rollDice(check),
  // The system's own dialog gives no result back.
  async roll(actor, check) {
    if (check.mechanic !== "narrative") return undefined;
    const { roll, successes } = await rollDice(
      check,
      check.save && read(actor, `system.skills.${SAVE_SKILLS[check.save]}`),
    );
    await roll.toMessage({ speaker: ChatMessage.getSpeaker({ actor }) });
    return successes;
  },
  listeners: {
    // The sheet's Rest button fires no hook, but nothing else updates just these three.
    rest: (events) =>
      wrap<Actor>("CONFIG.Actor.documentClass.prototype.update", (actor, proceed, [changes]) => {
        const stats = changes && read(changes, "system.stats");
        if (Object.keys(stats ?? {}).join() !== "medical,strain,wounds") return proceed();
        return Promise.resolve(proceed()).then((result) => {
          events.rested(actor, { kind: "long", seconds: SLEEP_SECONDS });
          return result;
        });
      }),
  },
});
