// What is known of our own rule sets before their code is fetched, and fetching one alone.
import { type Ruleset, findRuleset, registerRuleset } from "../engine/rules/ruleset";
import { HOUSE_PREFIX } from "./house/stored";

type Declared = Pick<Ruleset, "id" | "options">;

/** The build fills this in from the list in `index.ts`. */
declare const SHIPPED_RULESETS: Declared[];

export const shippedRulesets = (): Declared[] => SHIPPED_RULESETS;

export async function loadRuleset(id: string): Promise<void> {
  if (id.startsWith(HOUSE_PREFIX)) return void (await import("./house"));
  // Its place in the list, whichever is fetched first, so that every client plays them in one order.
  const rank = shippedRulesets().findIndex((shipped) => shipped.id === id);
  if (rank < 0) return;
  const { [id]: ruleset } = await import(`./${id}/index.ts`);
  if (!findRuleset(id)) registerRuleset(ruleset, rank);
}
