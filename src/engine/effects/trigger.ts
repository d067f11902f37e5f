// The command behind the button of a triggered part.
import type { Command } from "../commands";
import type { State } from "../record/state";
import type { Execution } from "../rules/execution";
import { playFor } from "../secrets/play-both";
import { withoutSecrets } from "../secrets/secrecy";
import { refuse } from "../text";
import { deriveEffects } from "./derived-effects";
import type { Triggered } from "./effect-schema";
import { beginPart } from "./later-parts";
import { isSwitchedOn, laterKey } from "./settled";
import { keepRoll } from "./start-effect";

/** The table says that what a part of this drug waits for has happened, or is over. */
export function trigger(execution: Execution, { drug: id, when }: Command & { type: "trigger" }): void {
  const offered = (state: State): Triggered[] =>
    deriveEffects(state, execution.context)
      .flatMap(({ drug, triggered = [] }) => (drug === id ? triggered : []))
      .filter((part) => part.when === when);
  // Refusing a button that the player is shown would betray a secret dose.
  const isShown = [execution.state, withoutSecrets(execution.state)].some((state) => offered(state).length);
  if (!isShown || execution.stopped) refuse("unavailable");
  playFor(execution, id, (side) => {
    const parts = offered(side.state);
    const drug = side.state.courses[id]?.drug;
    if (!drug || !parts[0]) return;
    const character = side.characterFor(drug.ruleset);
    const ends = parts.some((part) => isSwitchedOn(side.state, id, part));
    side.report({ type: ends ? "triggerOver" : "triggered", drug: id, data: { when } });
    if (ends) keepRoll(character, drug, laterKey(parts[0]), 0);
    else for (const part of parts) beginPart(character, drug, part);
  });
}
