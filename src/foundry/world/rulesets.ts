// At start, a client fetches only the rule sets that the world has in play. Commands and windows import them all.
import { findRuleset } from "../../engine/rules/ruleset";
import { unloadedHouseRules } from "../../rulesets/house/stored";
import { loadRuleset, shippedRulesets } from "../../rulesets/shipped";
import { flagOf } from "../module";
import { loadReader, reader } from "./reader";
import { changedOptions } from "./settings";

const unloaded = (): string[] => [
  ...shippedRulesets().flatMap(({ id }) => (findRuleset(id) ? [] : [id])),
  ...unloadedHouseRules(),
];

/** Rule sets that must be fetched before this actor's record can be read. Searching its text spares parsing it twice. */
export function missingRulesets(actor: Actor): string[] {
  const record = flagOf(actor, "record");
  return typeof record === "string" ? unloaded().filter((id) => record.includes(`"${id}"`)) : [];
}

/** Whether this client has all the code that it needs to read the actor's record, if there is one. */
export const canRead = (actor: Actor): boolean =>
  !flagOf(actor, "record") || (reader() !== undefined && !missingRulesets(actor).length);

/** Fetches those of these actors' records, and any with a changed setting, which can concern a character with no drug. */
export async function loadRulesetsInPlay(actors: Actor[]): Promise<void> {
  const changed = changedOptions();
  const configured = unloaded().filter((id) => changed.some(([ruleset]) => ruleset === id));
  const wanted = [...new Set([...configured, ...actors.flatMap(missingRulesets)])];
  await Promise.all([...wanted.map(loadRuleset), (changed.length > 0 || !actors.every(canRead)) && loadReader()]);
}
