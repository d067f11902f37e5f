import type { Action } from "../../engine/rules/ruleset";
import { canStand, grants, lastStand, riskBadTrip, shockApplies, systemShock } from "./combat";
import { giveAntidote, loadOf, stabilise, unstable } from "./overdose";
import { scoreOf } from "./score";
import type { Rules, State, CharacterView } from "./state";

const isPoisoned = (view: CharacterView): boolean => loadOf(view) > 0 || Boolean(unstable(view));

function care(id: string, flag: "medic" | "treated", needed: (view: CharacterView) => boolean): Action<State, Rules> {
  return {
    id,
    gmOnly: true,
    scope: "character",
    available: (view) => view.own[flag] || needed(view),
    pressed: ({ own }) => own[flag],
    run(character) {
      character.own[flag] = !character.own[flag];
      character.report(character.own[flag] ? `${id}On` : `${id}Off`, undefined);
    },
  };
}

export const actions: Action<State, Rules>[] = [
  { id: "antidote", gmOnly: true, scope: "character", available: isPoisoned, run: giveAntidote },
  care("medic", "medic", isPoisoned),
  { id: "stabilise", gmOnly: true, scope: "character", available: (view) => Boolean(unstable(view)), run: stabilise },
  care("treatment", "treated", (view) => scoreOf(view) > 0),
  { id: "system-shock", gmOnly: false, scope: "character", available: shockApplies, run: systemShock },
  {
    id: "trauma",
    gmOnly: false,
    scope: "drug",
    available: (view, drug) => grants(view, drug, "badTrip"),
    run: riskBadTrip,
  },
  {
    id: "last-stand",
    gmOnly: false,
    scope: "drug",
    // Where HP can be read, it starts by itself.
    available: (view, drug) => canStand(view, drug) && (view.context.pools.hp?.value ?? 0) <= 0,
    run: lastStand,
  },
];
