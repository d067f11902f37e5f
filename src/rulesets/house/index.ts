// Importing this registers the world's house rules, and keeps them registered as they are edited.
import * as v from "valibot";
import { removeRuleset, setRuleset } from "../../engine/rules/ruleset";
import { HouseRuleSchema } from "./format";
import { interpret } from "./interpret";
import { followHouseRules } from "./stored";

/** Each stored rule as it was last read, by id. */
const read = new Map<string, string>();

followHouseRules((rules) => {
  for (const id of read.keys()) {
    if (rules.some((rule) => rule.id === id)) continue;
    read.delete(id);
    removeRuleset(id);
  }
  for (const rule of rules) {
    const json = JSON.stringify(rule);
    if (read.get(rule.id) === json) continue;
    read.set(rule.id, json);
    const { success, output } = v.safeParse(HouseRuleSchema, rule);
    // Characters' parts of one that is damaged, or from a newer release, are set aside until it can be read.
    if (success) setRuleset(interpret(output));
    else removeRuleset(rule.id);
  }
});
