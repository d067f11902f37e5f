import { readConfig } from "../../foundry/actor/config";
import { attempt } from "../../foundry/errors";
import { allActors, flagOf } from "../../foundry/module";
import { configure } from "../../foundry/requests/commands";
import { setSetting } from "../../foundry/world/settings";
import type { Mapping } from "../../systems/generic/mapping";

/** Older settings do not say which typed numbers only stood in for the sheet's. Saving them under the old mapping does. */
async function markStandIns(actor: Actor): Promise<void> {
  const { profile, standIns } = readConfig(flagOf(actor, "config"));
  if (profile && !standIns) await configure(actor, { profile: {} });
}

export async function saveMapping(mapping: Mapping): Promise<void> {
  const configured = allActors(({ _source: { delta } }) => Boolean(delta && flagOf(delta, "config")));
  for (const actor of configured) await attempt(() => markStandIns(actor));
  await setSetting("mapping", JSON.stringify(mapping));
}
