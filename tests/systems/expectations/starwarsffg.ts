import type { Expectations, Moves } from "../contract/expectations";

const RANGED = ["Ranged: Light", "Gunnery"];
const ATTACKS = ["Melee", ...RANGED];
const SAVES = ["Resilience", "Coordination", "Discipline"];
const WISDOM = ["Perception", "Vigilance"];
const CHECKS = ["Athletics", "Stealth", "Medicine", ...WISDOM, "Charm"];
const SKILLS = [...ATTACKS, ...SAVES, ...CHECKS];

const dice =
  (kind: string) =>
  (count: number, ...skills: string[]): Moves =>
    Object.fromEntries(skills.map((skill) => [`${skill} ${kind}`, count]));
const setback = dice("setback");
const boost = dice("boost");

const weary = (count: number) => setback(count, ...ATTACKS, "Coordination", "Athletics", "Stealth");
const helpless = { ids: ["starwarsffg-staggered", "starwarsffg-immobilized"] };
const unmodified = { boost: 0, setback: 0 };

export default {
  // Brawn 4 and Resilience 3; Agility 4 and Coordination 1; Willpower 3 and no Discipline.
  profile: {
    game: { conditions: { disoriented: { modifiers: [{ stat: "banes", value: 1 }] } } },
    ...{ dice: "narrative", stamina: 4, resolve: 3, composure: 1 },
    ...{ con: 14, fortitude: 5, reflex: 3, will: 1, level: 1 },
    ratings: {
      ...{ stamina: ["ability.brawn"], resolve: ["ability.willpower"], composure: ["ability.presence"] },
      ...{ fortitude: ["ability.brawn"], reflex: ["ability.agility"], will: ["ability.willpower"] },
    },
    narrative: {
      fortitude: { ability: 1, proficiency: 3, ...unmodified, rating: { characteristic: 4, rank: 3, upgrades: 0 } },
      reflex: { ability: 3, proficiency: 1, ...unmodified, rating: { characteristic: 4, rank: 1, upgrades: 0 } },
      will: { ability: 3, proficiency: 0, ...unmodified, rating: { characteristic: 3, rank: 0, upgrades: 0 } },
    },
  },
  pools: { hp: { value: 30, max: 30, belowZero: true }, strain: { value: 0, max: 12 } },
  probes: {
    ...Object.fromEntries(
      SKILLS.flatMap((skill) =>
        ["boost", "setback"].map((kind) => [`${skill} ${kind}`, (actor: any) => actor.system.skills[skill][kind] ?? 0]),
      ),
    ),
    strainMax: "system.stats.strain.max",
  },
  // Each 2 points on a d20 are one die, rounded up.
  moves: {
    rolls: setback(1, ...SKILLS),
    saves: setback(1, ...SAVES),
    fortitude: setback(1, "Resilience"),
    reflex: setback(1, "Coordination"),
    will: setback(1, "Discipline"),
    attacks: setback(1, ...ATTACKS),
    meleeAttacks: setback(1, "Melee"),
    rangedAttacks: setback(1, ...RANGED),
    checks: setback(1, ...CHECKS),
    strChecks: setback(1, "Athletics"),
    dexChecks: setback(1, "Stealth"),
    intChecks: setback(1, "Medicine"),
    wisChecks: setback(1, ...WISDOM),
    chaChecks: setback(1, "Charm"),
    strainMax: { strainMax: -2 },
    boons: boost(1, ...SKILLS),
    banes: setback(1, ...SKILLS),
  },
  conditions: {
    shaken: { moves: setback(1, ...SKILLS) },
    frightened: { moves: setback(1, ...SKILLS) },
    sickened: { moves: setback(1, ...SKILLS) },
    panicked: { moves: setback(1, ...SAVES, ...CHECKS) },
    fatigued: { moves: weary(1) },
    exhausted: { moves: weary(2) },
    encumbered: { moves: setback(3, "Athletics", "Stealth") },
    overburdened: { moves: setback(3, "Athletics", "Stealth") },
    nauseated: { ids: ["starwarsffg-staggered"] },
    ...{ stunned: helpless, incapacitated: helpless, helpless, unconscious: helpless },
    dead: { ids: ["starwarsffg-defeated"] },
  },
  hasCondition: (actor, id) => actor.statuses.has(id),
  npcType: "rival",
  unsupportedType: "vehicle",
  poisonImmunity: false,
  rests: [
    { take: (actor) => actor.client.system.sheet.rests(actor)[0].run(), reports: { kind: "long", seconds: 28_800 } },
  ],
  renamed: {
    profile: { path: "system.characteristics.Presence.value", loses: ["composure"] },
    pools: { path: "system.stats.strain.value", loses: "strain" },
    modifiers: { path: "system.stats.strain.max", loses: "strainMax" },
  },
} satisfies Expectations;
