import { registerRuleset } from "../engine/rules/ruleset";
import { craving } from "./craving";
import { dependency } from "./dependency";
import { habit } from "./habit";
import { severity } from "./severity";
import { tracks } from "./tracks";

registerRuleset(tracks);
registerRuleset(severity);
registerRuleset(habit);
registerRuleset(craving);
registerRuleset(dependency);
