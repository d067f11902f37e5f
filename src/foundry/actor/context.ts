import { withoutAttached } from "../../engine/checks/attached-share";
import type { Context, Profile } from "../../engine/context";
import { deriveEffects } from "../../engine/effects/derived-effects";
import type { Condition, DerivedEffect } from "../../engine/effects/effect";
import type { State } from "../../engine/record/state";
import { allRulesets } from "../../engine/rules/ruleset";
import type { Reader } from "../../systems/adapter";
import { flagOf } from "../module";
import { daysEndAtMidnightOnly, worldCalendar } from "../world/calendar";
import { rulesetOptions } from "../world/ruleset-options";
import { adapter, adapterFailed } from "../world/system";
import { changedAt } from "./changes";
import { configOf } from "./config";
import { bodyOf } from "./forms";
import { stockOf } from "./items";
import { asSwitched } from "./situations";
import { recordOf, soundRecordOf } from "./storage";
import { typedInForce } from "./typed-numbers";

/** The part of a context that needs no character, which is all that effects and deadlines depend on. */
export function worldContext(): Context {
  const world = { options: rulesetOptions(), calendar: worldCalendar(), midnightOnly: daysEndAtMidnightOnly() };
  return { profile: {}, pools: {}, stock: {}, addictive: true, ...world };
}

/** The world's context with the one thing about a character that changes their effects: what they are immune to. */
export function effectsContext(actor: Actor): Context {
  return { ...worldContext(), profile: { immuneTo: adapter().immunities?.(bodyOf(actor)) } };
}

export const effectsOf = (state: State | undefined, context = worldContext()): DerivedEffect[] =>
  state ? deriveEffects(state, context) : [];

export const isAddictive = (actor: Actor): boolean => configOf(actor).addictive ?? adapter().isPlayerCharacter(actor);

/** The body's numbers without the record's effects, and the reader that gave them. */
function readSheet(actor: Actor, world: Context): { read: Profile; reader: Reader } {
  const body = bodyOf(actor);
  const effects = effectsOf(recordOf(actor)?.state, world);
  const reader = {
    applied: effects.map(({ modifiers = [], conditions = [] }) => ({
      modifiers: asSwitched(body, modifiers),
      conditions,
    })),
    failed: adapterFailed,
  };
  return { read: withoutAttached(adapter().profile(body, reader), effects, game.system.id), reader };
}

/** What the game system says, before the GM's overrides. */
export const systemProfile = (actor: Actor): Profile => readSheet(actor, effectsContext(actor)).read;

function rollDataOf(body: Actor, paths: string[]): Record<string, number> {
  const data = body.getRollData();
  const numbers = paths.map((path) => [path, Number(foundry.utils.getProperty(data, path))] as const);
  return Object.fromEntries(numbers.filter(([, number]) => Number.isFinite(number)));
}

/** Whether the sheet shows this condition, and not through a drug. */
function hasFromElsewhere(body: Actor, condition: Condition, { applied }: Reader): boolean {
  const status = condition === "dead" ? CONFIG.specialStatusEffects.DEFEATED : condition;
  const shown = body.statuses.has(status) || Boolean(adapter().showsCondition?.(body, condition));
  return shown && !applied.some(({ conditions }) => conditions.includes(condition));
}

export function contextOf(actor: Actor): Context {
  const world = effectsContext(actor);
  const { read, reader } = readSheet(actor, world);
  const body = bodyOf(actor);
  const base = actor.token?.baseActor;
  const typed = typedInForce(configOf(actor), read);
  const profile = { ...world.profile, ...read, ...typed };
  const paths = allRulesets().flatMap(({ rollData = [] }) => rollData);
  if (paths.length) profile.rollData = rollDataOf(body, paths);
  // A typed number replaces whatever the system derives from its own.
  if (typed.con !== undefined) delete profile.conModifier;
  if (profile.saveTargets) {
    profile.saveTargets = Object.fromEntries(Object.entries(profile.saveTargets).filter(([save]) => !(save in typed)));
  }
  return {
    ...world,
    profile,
    pools: adapter().pools(body, reader),
    tempHpGrants: Number(flagOf(body, "tempHpGrants")) || undefined,
    dead: hasFromElsewhere(body, "dead", reader) || undefined,
    unconscious: hasFromElsewhere(body, "unconscious", reader) || undefined,
    changedAt: changedAt.get(actor),
    baseRules: base ? soundRecordOf(base)?.state.rules : undefined,
    stock: stockOf(actor),
    addictive: isAddictive(actor),
  };
}
