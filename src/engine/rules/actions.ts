// A rule set's buttons, and the signals that it listens for.
import type { Command } from "../commands";
import { readInput } from "../drugs/dosing";
import type { Drug } from "../drugs/drug";
import { addToRecord } from "../drugs/lifecycle";
import type { State } from "../record/state";
import { playFor } from "../secrets/play-both";
import { withoutSecrets } from "../secrets/secrecy";
import { refuse } from "../text";
import { CharacterView } from "./character-view";
import type { Execution } from "./execution";
import { allRulesets, findRuleset, rulesetOf } from "./ruleset";

export function act(execution: Execution, command: Command & { type: "action" }): void {
  const ruleset = rulesetOf(command.ruleset);
  const action = ruleset.actions?.find(({ id }) => id === command.action) ?? refuse("unavailable");
  const drugIn = (view: CharacterView): Drug | undefined =>
    action.scope === "drug" ? view.drugs.find(({ id }) => id === command.drug) : undefined;
  const offered = (state: State): boolean => {
    const view = new CharacterView(state, execution.context, ruleset);
    return (action.scope !== "drug" || Boolean(drugIn(view))) && action.available(view, drugIn(view));
  };
  // Refusing a button that the player is shown would betray a secret dose.
  if (!offered(execution.state) && !offered(withoutSecrets(execution.state))) refuse("unavailable");
  const input = readInput(action.fields, command.input);
  playFor(execution, command.drug, (side) => {
    if (!offered(side.state)) return;
    const character = side.characterFor(ruleset);
    action.run(character, drugIn(character), input);
  });
}

export function signal(execution: Execution, { signal, drug }: Command & { type: "signal" }): void {
  if (execution.stopped) return;
  const isPlayed = (id: string): boolean => Boolean(findRuleset(id)) && !execution.state.setAside?.[id];
  if (drug) {
    if (!isPlayed(drug.ruleset)) return;
    const character = execution.characterFor(drug.ruleset);
    return character.ruleset.signal?.(character, signal, addToRecord(execution.state, drug));
  }
  for (const ruleset of allRulesets()) {
    if (!isPlayed(ruleset.id)) continue;
    if (!ruleset.listens?.(new CharacterView(execution.state, execution.context, ruleset), signal.name)) continue;
    ruleset.signal?.(execution.characterFor(ruleset), signal, undefined);
  }
}
