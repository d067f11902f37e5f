import type { Profile } from "../../engine/context";
import { SAVES } from "../../engine/effects/effect";
import type { Change } from "../adapter";
import { add, EFFECT_CARRIER, multiply, subtract } from "../carriers";
import { goldCoins } from "../coins";
import { defineAdapter } from "../define";
import { filledIn } from "../dots";
import { numberAt, on, read, sumAt, systemSetting, type Source } from "../host";
import { pool } from "../pools";
import { dotsOf, maybe } from "../profile";
import { statusRow } from "../statuses";
import { forTypes, type Listener, type ProfileSheet, type StatRow } from "../table";
import { OWN_PATHS, words } from "./words";

const SAVE = { fortitude: "death", reflex: "paralysis", will: "wand" } as const;
/** A target of 16 is a bonus of 0, which gives the same chance against DC 16. */
const UNTRAINED_TARGET = 16;
const AVERAGE_SCORE = 10;
/** The scores at which the modifier rises by one, from −3. */
const MODIFIER_STEPS = [4, 6, 9, 13, 16, 18];
/** The sheet gives feet in a turn, which is three times those in a round. */
const TURN_RATE = 3;

const isMonster = (actor: Actor): boolean => (actor.type as string) === "monster";

const both =
  (...rows: StatRow<Change>[]): StatRow<Change> =>
  (value, actor) =>
    rows.flatMap((row) => row(value, actor));
const characters = (row: StatRow<Change>): StatRow<Change> => forTypes(["character"], row);

const saves = (...names: string[]): StatRow<Change> => subtract(...names.map((name) => `saves.${name}.value`));
/** One number for ascending AC and one for descending. Neither touches damage. */
const attacks = both(add("thac0.bba"), subtract("thac0.value"));
const meleeAttacks = both(attacks, subtract("thac0.mod.missile"));

const lowerIsBetter =
  (path: string): Source =>
  (actor) =>
    maybe(numberAt(actor, path), (number) => -number);

function profile(sheet: ProfileSheet): Profile {
  const { actor } = sheet;
  const monster = isMonster(actor);
  const score = (ability: string): number | undefined =>
    monster ? AVERAGE_SCORE : filledIn(sheet, `system.scores.${ability}.value`);
  const modifier = (value: number | undefined): number | undefined =>
    maybe(value, (known) => MODIFIER_STEPS.filter((step) => known >= step).length - 3);
  const con = maybe(score("con"), (shown) => shown - sheet.ours("con")) || undefined;
  const level = monster ? parseInt(String(read(actor, "system.hp.hd"))) : sheet.number("system.details.level");

  const found: Profile = {
    con,
    conModifier: modifier(con),
    stamina: maybe(modifier(con), dotsOf),
    resolve: maybe(modifier(score("wis")), dotsOf),
    composure: maybe(modifier(score("cha")), dotsOf),
    level: Number.isNaN(level) ? undefined : maybe(level, (known) => Math.max(1, known)),
  };
  for (const save of SAVES) {
    const shown = maybe(sheet.number(`system.saves.${SAVE[save]}.value`), (number) => number + sheet.ours(save));
    if (!shown) continue;
    // The system adds a character's magic bonus to saves against poison.
    const target = shown - (save === "fortitude" ? (numberAt(actor, "system.details.magic.bonus") ?? 0) : 0);
    (found.saveTargets ??= {})[save] = target;
    found[save] = UNTRAINED_TARGET - target;
  }
  return found;
}

const TWEAKS = ["initiative.mod", "thac0.mod.melee", "thac0.mod.missile", "ac.mod", "aac.mod"];

/** The Tweaks window saves whatever it shows, so it must show the stored numbers, without our modifiers. */
const forms: Listener = () =>
  on("renderFormApplication", ({ id, form, object }: { id: string; form: HTMLFormElement; object: Actor }) => {
    if (id !== "entity-tweaks") return;
    for (const key of TWEAKS) {
      const input = form.elements.namedItem(`system.${key}`) as HTMLInputElement | null;
      if (input) input.value = String(read(object, `_source.system.${key}`) ?? 0);
    }
  });

// The system's own save is not used. It is a bare d20 too, its card judges against the wrong number, and its dialog
// neither answers when closed nor tells which roll mode was chosen.
export const ose = defineAdapter({
  ids: ["ose", "ose-dev"],
  title: "Old-School Essentials",
  version: "2.2.2",
  generations: [13, 14],
  experimental: false,
  defaultRuleset: "dependency",
  coins: goldCoins(5),
  features: () => ["gold"],
  actorTypes: ["character", "monster"],
  sheets: async () => (await import("./sheets")).SHEETS,
  item: {
    types: ["item"],
    quantity: "system.quantity.value",
    description: "system.description",
    system: ({ price = 0, description = "" }, value) => ({ description, cost: price, quantity: { value, max: 0 } }),
  },

  carrier: EFFECT_CARRIER,
  stats: {
    saves: saves("death", "wand", "paralysis", "breath", "spell"),
    fortitude: saves("death"),
    reflex: saves("paralysis", "breath"),
    will: saves("wand"),
    attacks,
    meleeAttacks: characters(meleeAttacks),
    rangedAttacks: characters(add("thac0.mod.missile")),
    // The only key for melee damage raises the attack too, so that is taken back.
    meleeDamage: characters(both(add("thac0.mod.melee"), (value, actor) => meleeAttacks(-value, actor))),
    initiative: (value, actor) => (systemSetting("initiative") === "group" ? [] : add("initiative.mod")(value, actor)),
    ac: (value, actor) =>
      (isMonster(actor) ? both(add("aac.value"), subtract("ac.value")) : add("aac.mod", "ac.mod"))(value, actor),
    con: characters(add("scores.con.value")),
    ...Object.fromEntries(Object.entries(OWN_PATHS).map(([stat, path]) => [stat, characters(add(path))])),
    "save.breath": saves("breath"),
    "save.spells": saves("spell"),
    "hp.max": add("hp.max"),
    speed: (feet, actor) => add("movement.base")(feet * TURN_RATE, actor),
    speedFactor: multiply("movement.base"),
  },
  shown: {
    ...Object.fromEntries(SAVES.map((save) => [save, lowerIsBetter(`system.saves.${SAVE[save]}.value`)])),
    ...Object.fromEntries(Object.entries(OWN_PATHS).map(([stat, path]) => [stat, `system.${path}`])),
    "save.breath": lowerIsBetter("system.saves.breath.value"),
    "save.spells": lowerIsBetter("system.saves.spell.value"),
    "hp.max": "system.hp.max",
    meleeAttacks: "system.thac0.bba",
    rangedAttacks: sumAt("system.thac0.bba", "system.thac0.mod.missile"),
    meleeDamage: "system.thac0.mod.melee",
    initiative: "system.initiative.mod",
    ac: "system.aac.value",
    con: "system.scores.con.value",
    speed: "system.movement.encounter",
    speedFactor: "system.movement.encounter",
  },
  landSpeed: (actor) => maybe(numberAt(actor, "_source.system.movement.base"), (feet) => feet / TURN_RATE),
  // Foundry's own statuses, which are only icons.
  conditions: {
    frightened: { id: "fear" },
    panicked: { id: "fear" },
    stunned: { id: "stun" },
    unconscious: { id: "unconscious" },
    dead: { id: "dead" },
  },
  condition: statusRow,
  words,

  numbers: {},
  profile,
  pools: { hp: pool("system.hp.value", "system.hp.max") },
  listeners: { forms },
});
