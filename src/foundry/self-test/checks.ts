// What the self-test checks. Each check leaves the subject sober.
import { type CheckRequest, resultOf } from "../../engine/checks/check";
import { POOLS, type Pool, type Profile } from "../../engine/context";
import { CONDITIONS, type Condition, type Effect, STATS, type Stat, isFactor } from "../../engine/effects/effect";
import { rulesetOf } from "../../engine/rules/ruleset";
import { part, sum } from "../../engine/text";
import { CharacterView } from "../../engine/rules/character-view";
import type { Carriage, Reader } from "../../systems/adapter";
import { QUANTITY_FLAG, blankItem, itemShape } from "../../systems/generic/item";
import { read } from "../../systems/host";
import { covers } from "../../systems/stats";
import { characterOf, status } from "../actor/character";
import { undo } from "../requests/commands";
import { systemProfile } from "../actor/context";
import { quantityOf } from "../actor/items";
import { flagOf } from "../module";
import { rollLive } from "../writing/dice";
import { type Subject, TEST_SECONDS } from "./subject";
import { write } from "../actor/storage";
import { mapping } from "../world/mapping";
import { adapter, isKnownSystem } from "../world/system";
import { say, t } from "../i18n/words";

export interface Verdict {
  outcome: "passed" | "failed" | "unchecked";
  detail: string;
}

export interface Probe {
  id: string;
  label: string;
  /** The adapter tells `failed` of data that it did not expect, which fails the check whatever it finds. */
  run(subject: Subject, failed: Reader["failed"]): Promise<Verdict>;
}

const verdict = (passed: boolean, detail: string): Verdict => ({ outcome: passed ? "passed" : "failed", detail });
const unchecked = (detail: string): Verdict => ({ outcome: "unchecked", detail });
const progression = (...values: number[]): string => values.map((value) => say(value)).join(" → ");

function carriageOf(actor: Actor, { modifiers = [], conditions = [] }: Effect, failed: Reader["failed"]): Carriage {
  return adapter().carry(actor, [{ key: "", name: "", img: "", description: "", modifiers, conditions }], failed);
}

/** Comedown reads a character's numbers without its own modifiers, so a drug must not change what it reads. */
function miscounted(actor: Actor, sober: Profile): Verdict | undefined {
  const now = systemProfile(actor);
  const names = Object.keys({ ...sober, ...now }) as (keyof Profile)[];
  const name = names.find((key) => JSON.stringify(sober[key]) !== JSON.stringify(now[key]));
  if (!name) return undefined;
  const [before = "?", during = "?"] = [sober, now].map((profile) => JSON.stringify(profile[name]));
  return verdict(false, t("selfTest.detail.miscounted", { name, before, during }));
}

const numbers: Probe["run"] = async ({ actor }, failed) => {
  const profile = Object.entries(adapter().profile(actor, { applied: [], failed }));
  const found = profile.filter(([, value]) => typeof value === "number").map((entry) => entry.join(" "));
  return found.length ? verdict(true, found.join(", ")) : unchecked(t("selfTest.detail.noNumber"));
};

const stock: Probe["run"] = async (subject) => {
  const item = await subject.take({});
  const [path, left] = [adapter().quantityPath(), quantityOf(item)];
  // Without a data model, an item keeps a number written at any path, though its sheet never shows it.
  if (path.startsWith("system.") && read(blankItem(item.type), path) === undefined)
    return verdict(false, t("selfTest.detail.noQuantity", { path }));
  const usual = isKnownSystem() ? path : itemShape({ ...mapping(), quantity: undefined }).quantity;
  if (left === 1 && usual !== path && usual !== QUANTITY_FLAG)
    return unchecked(t("selfTest.detail.otherQuantity", { path, usual }));
  return verdict(left === 1, t("selfTest.detail.stock", { left }));
};

const time: Probe["run"] = async (subject) => {
  const { actor, drug } = subject;
  const shown = (): boolean =>
    status(actor).drugs[drug.id]?.phase === "active" &&
    [...actor.effects, ...actor.items].some((carrier) => flagOf(carrier, "effect"));
  await subject.take({});
  await subject.pass(TEST_SECONDS / 2);
  if (!shown()) return verdict(false, t("selfTest.detail.noEffect"));
  await subject.pass(TEST_SECONDS / 2);
  const gone = ![...actor.effects, ...actor.items].some((carrier) => flagOf(carrier, "effect"));
  return verdict(gone, gone ? t("selfTest.detail.woreOff") : t("selfTest.detail.stayed"));
};

const SAMPLES: Partial<Record<Stat, number>> = { speed: -10, speedFactor: 0.5, carryFactor: 0.5, boons: 1, banes: 1 };

async function modifier(stat: Stat, subject: Subject, failed: Reader["failed"]): Promise<Verdict> {
  const { actor } = subject;
  const value = SAMPLES[stat] ?? -2;
  const benefit = { modifiers: [{ stat, value }] };
  carriageOf(actor, benefit, failed);
  if (!adapter().automates(actor, { stat, value })) return unchecked(t("selfTest.detail.reminder"));

  const shown = (which: Stat): number | undefined => adapter().shown?.(actor, which, failed);
  const broad = stat === "boons" || stat === "banes" ? "rolls" : stat;
  const narrower = STATS.filter((one) => covers(broad, one) && adapter().automates(actor, { stat: one, value: -2 }));
  const watched = (shown(stat) === undefined ? narrower : [stat]).filter((one) => shown(one) !== undefined);
  if (!watched.length) return unchecked(t("selfTest.detail.onRoll"));
  if ((isFactor(stat) || stat === "speed") && !shown(stat)) return unchecked(t("selfTest.detail.zero"));

  const sober = systemProfile(actor);
  const before = watched.map(shown);
  await subject.take(benefit);
  const during = watched.map(shown);
  const wrong = miscounted(actor, sober);
  await subject.pass(TEST_SECONDS);
  const moves = watched.map((one, index) => {
    const [from = NaN, to = NaN, back = NaN] = [before[index], during[index], shown(one)];
    const right = Math.sign(to - from) === (stat === "boons" ? 1 : -1) && back === from;
    const detail = progression(from, to, back);
    return {
      right,
      detail: one === stat ? detail : t("selfTest.detail.moved", { name: t(`stat.${one}.name`), detail }),
    };
  });
  const faults = moves.filter(({ right }) => !right);
  if (faults.length) return verdict(false, faults.map(({ detail }) => detail).join("; "));
  return (
    wrong ??
    verdict(true, moves.length > 1 ? t("selfTest.detail.movedAll", { count: moves.length }) : `${moves[0]?.detail}`)
  );
}

async function condition(name: Condition, subject: Subject, failed: Reader["failed"]): Promise<Verdict> {
  const { actor } = subject;
  const benefit = { conditions: [name] };
  const { conditions, activeEffects } = carriageOf(actor, benefit, failed);
  if (!adapter().automates(actor, name)) return unchecked(t("selfTest.detail.reminder"));
  const ids = [...conditions, ...activeEffects.flatMap(({ statuses }) => statuses)];
  const present = (): string[] => ids.filter((id) => adapter().hasCondition(actor, id));
  if (present().length) return unchecked(t("selfTest.detail.already"));

  const sheet = (): string => STATS.map((stat) => adapter().shown?.(actor, stat)).join();
  const sober = systemProfile(actor);
  const before = sheet();
  await subject.take(benefit);
  const [on, moved, wrong] = [present(), sheet() !== before, miscounted(actor, sober)];
  // Not by time, which stops for the dead.
  await subject.cure();
  const missing = ids.filter((id) => !on.includes(id));
  if (missing.length) return verdict(false, t("selfTest.detail.notOn", { ids: missing.join(", ") }));
  if (present().length || sheet() !== before) return verdict(false, t("selfTest.detail.stayed"));
  if (wrong) return wrong;
  if (ids.length) return verdict(true, t("selfTest.detail.onAndOff", { ids: ids.join(", ") }));
  return moved ? verdict(true, t("selfTest.detail.standIn")) : unchecked(t("selfTest.detail.onRoll"));
}

const POOL_EFFECTS: Record<Pool, Effect> = {
  hp: { damage: "1" },
  temp: { tempHp: "1" },
  stamina: { staminaPerLevel: 1 },
  strain: { strain: "1" },
};

async function pool(name: Pool, subject: Subject, failed: Reader["failed"]): Promise<Verdict> {
  const { actor } = subject;
  const valueOf = (which: Pool): number | undefined => adapter().pools(actor, { applied: [], failed })[which]?.value;
  if (!isKnownSystem() && !mapping().pools[name]) return unchecked(t("selfTest.detail.unmapped"));
  if (valueOf(name) === undefined) return unchecked(t("selfTest.detail.noPool"));
  // Temporary HP would take the damage, and full Stamina could not rise.
  const room = adapter().poolUpdate(actor, { temp: -(valueOf("temp") ?? 0), stamina: name === "stamina" ? -1 : 0 });
  const empty = (name === "hp" || name === "stamina") && (valueOf(name) ?? 0) < 2;
  if (empty) return unchecked(t("selfTest.detail.zero"));
  if (Object.keys(room).length) await write(actor, room);

  const from = valueOf(name) ?? NaN;
  await subject.take(POOL_EFFECTS[name]);
  const to = valueOf(name) ?? NaN;
  await undo(actor);
  const back = valueOf(name) ?? NaN;
  const right = name === "stamina" ? to > from : to - from === (name === "hp" ? -1 : 1);
  return verdict(right && back === from, progression(from, to, back));
}

function saveRequest({ dice, narrative, stamina }: Profile): CheckRequest | undefined {
  const named = { name: "", save: "fortitude" } as const;
  if (dice === "narrative") {
    const skill = narrative?.fortitude;
    return skill && { ...named, mechanic: "narrative", skill, difficulty: [part("", 2)] };
  }
  if (dice !== "pool") return { ...named, mechanic: "d20", dc: [part("", 10)] };
  return stamina === undefined ? undefined : { ...named, mechanic: "pool", pool: [part("", stamina)] };
}

const save: Probe["run"] = async ({ actor, drug }) => {
  const { state, context } = characterOf(actor);
  const request = saveRequest(context.profile);
  const check = request && new CharacterView(state, context, rulesetOf(drug.ruleset)).preview(() => request);
  if (!check) return unchecked(t("selfTest.detail.noNumber"));
  const rolls: Roll[] = [];
  const { total } = resultOf(check, await rollLive({ kind: "check", ruleset: drug.ruleset, check }, rolls));
  const [roll] = rolls;
  if (!roll) return unchecked(t("selfTest.detail.noDice"));
  // The system's special dice have no total.
  // Otherwise Foundry counts the dice itself, since the `Roll` was given its total.
  const counted = (roll.dice[0]?.total ?? NaN) + (check.mechanic === "d20" ? sum(check.bonus) : 0);
  const agrees = check.mechanic === "narrative" ? Number.isInteger(total) : counted === total;
  return verdict(agrees, t("selfTest.detail.rolled", { formula: roll.formula, total }));
};

export function probes(): Probe[] {
  const each = <T extends string>(
    kind: string,
    names: readonly T[],
    label: (name: T) => string,
    run: (name: T, ...rest: Parameters<Probe["run"]>) => Promise<Verdict>,
  ): Probe[] => names.map((name) => ({ id: `${kind}.${name}`, label: label(name), run: run.bind(null, name) }));
  return [
    { id: "numbers", label: t("selfTest.check.numbers"), run: numbers },
    { id: "stock", label: t("selfTest.check.stock"), run: stock },
    { id: "time", label: t("selfTest.check.time"), run: time },
    { id: "save", label: t("selfTest.check.save"), run: save },
    { id: "prompt", label: t("selfTest.check.prompt"), run: async () => unchecked(t("selfTest.detail.byHand")) },
    ...each("pool", POOLS, (name) => t(`selfTest.pool.${name}`), pool),
    ...each("modifier", STATS, (name) => t("selfTest.check.modifier", { name: t(`stat.${name}.name`) }), modifier),
    ...each(
      "condition",
      CONDITIONS,
      (name) => t("selfTest.check.condition", { name: t(`condition.${name}.name`) }),
      condition,
    ),
  ];
}
