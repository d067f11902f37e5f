// What a character's sheet should carry. A step works it out once, and it holds until something else changes.
import type { State } from "../../engine/record/state";
import type { SheetEffects } from "../../systems/adapter";
import { carriedAttachments } from "../attachments/documents";
import type { ShownEffect } from "../i18n/worded-effects";
import { onSettingChange } from "../world/settings";
import { adapter, adapterFailed } from "../world/system";
import { unchangedSincePlan } from "./changes";
import { bodyOf } from "./forms";
import { recordOf } from "./storage";
import { effectsWithIcons } from "./token-icons";

export interface EffectPlan {
  state: State | undefined;
  /** Our own effects can grant an immunity, and so change what the others do. */
  immunities: string;
  worded: ShownEffect[];
  carried: SheetEffects;
  /** The actor's documents and conditions have been made to match it. */
  isWritten: boolean;
}

let plans = new WeakMap<Actor, EffectPlan>();
onSettingChange(() => (plans = new WeakMap()));

const immunitiesOf = (actor: Actor): string => String(adapter().immunities?.(bodyOf(actor)));

export function planEffects(actor: Actor, state: State | undefined): EffectPlan {
  const worded = effectsWithIcons(actor, state);
  const attached = carriedAttachments(worded.flatMap((effect) => effect.attached));
  const carried = adapter().carry(actor, [...worded, ...attached], adapterFailed);
  const plan = { state, immunities: immunitiesOf(actor), worded, carried, isWritten: false };
  plans.set(actor, plan);
  // An update is worked out from the data that it will change, so a plan that has one cannot be used twice.
  if (Object.keys(carried.update ?? {}).length) unchangedSincePlan.delete(actor);
  else unchangedSincePlan.add(actor);
  return plan;
}

/** The plan for the actor's record as it is now: the last one, unless something has changed since. */
export function presentPlan(actor: Actor): EffectPlan {
  const state = recordOf(actor)?.state;
  // An unlinked token's actor changes with its base actor, and no hook says so.
  const last = !actor.isToken && unchangedSincePlan.has(actor) ? plans.get(actor) : undefined;
  return last && last.state === state && last.immunities === immunitiesOf(actor) ? last : planEffects(actor, state);
}
