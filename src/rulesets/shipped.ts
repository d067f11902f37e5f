// What must be known of our own rule sets before their code is fetched.
import { type Ruleset, findRuleset, registerRuleset } from "../engine/rules/ruleset";
import { options as craving } from "./craving/options";
import { options as dependency } from "./dependency/options";
import { options as habit } from "./habit/options";
import { HOUSE_PREFIX } from "./house/stored";
import { options as severity } from "./severity/options";

export const SHIPPED_RULESETS: (Pick<Ruleset, "id" | "options"> & { load(): Promise<void> })[] = [
  { id: "tracks", load: async () => registerShipped((await import("./tracks")).tracks) },
  { id: "severity", options: severity, load: async () => registerShipped((await import("./severity")).severity) },
  { id: "habit", options: habit, load: async () => registerShipped((await import("./habit")).habit) },
  { id: "craving", options: craving, load: async () => registerShipped((await import("./craving")).craving) },
  {
    id: "dependency",
    options: dependency,
    load: async () => registerShipped((await import("./dependency")).dependency),
  },
  { id: "fifth", load: async () => registerShipped((await import("./fifth")).fifth) },
  { id: "affliction", load: async () => registerShipped((await import("./affliction")).affliction) },
  { id: "plain", load: async () => registerShipped((await import("./plain")).plain) },
];

/** Keeps the order of the list above, whichever is fetched first, so that every client plays them alike. */
export function registerShipped<S, R>(ruleset: Ruleset<S, R>): void {
  const rank = SHIPPED_RULESETS.findIndex(({ id }) => id === ruleset.id);
  if (!findRuleset(ruleset.id)) registerRuleset(ruleset, rank);
}

export async function loadRuleset(id: string): Promise<void> {
  if (id.startsWith(HOUSE_PREFIX)) await import("./house");
  else await SHIPPED_RULESETS.find((shipped) => shipped.id === id)?.load();
}
