// Importing this registers every rule set that ships with the module, and the world's house rules.
import { type Ruleset, findRuleset, registerRuleset } from "../engine/rules/ruleset";
import { affliction } from "./affliction";
import { craving } from "./craving";
import { dependency } from "./dependency";
import { fifth } from "./fifth";
import { habit } from "./habit";
import "./house";
import { plain } from "./plain";
import { severity } from "./severity";
import { tracks } from "./tracks";

/** In the order in which they are played. Each is exported under its id, from the folder of that name. */
export const SHIPPED = [tracks, severity, habit, craving, dependency, fifth, affliction, plain] as Ruleset[];

for (const [rank, ruleset] of SHIPPED.entries()) if (!findRuleset(ruleset.id)) registerRuleset(ruleset, rank);
