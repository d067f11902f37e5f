import * as v from "valibot";
import { findAdapter } from "../../systems";
import type { Capability, SystemAdapter } from "../../systems/adapter";
import { EMPTY_MAPPING, MappingSchema, genericAdapter } from "../../systems/generic";
import { warnGmOnce } from "../errors";
import { setting } from "./settings";
import { t } from "../i18n/words";

const StoredMapping = v.pipe(v.string(), v.parseJson(), MappingSchema);
let cached = { stored: "", mapping: EMPTY_MAPPING };

/** The GM's mapping for a system that has no adapter. */
export function mapping(): typeof EMPTY_MAPPING {
  const stored = setting("mapping");
  if (stored !== cached.stored) {
    const result = v.safeParse(StoredMapping, stored);
    if (stored && !result.success) warnGmOnce(t("warning.mapping"));
    cached = { stored, mapping: result.success ? result.output : EMPTY_MAPPING };
  }
  return cached.mapping;
}

const generic = genericAdapter(mapping);

export const adapter = (): SystemAdapter => findAdapter(game.system.id) ?? generic;
export const isKnownSystem = (): boolean => adapter() !== generic;
export const defaultRuleset = (): string => setting("defaultRuleset") || adapter().defaultRuleset;

export function adapterFailed(capability: Capability, detail: string): void {
  warnGmOnce(t("warning.adapter", { system: game.system.title, part: t(`capability.${capability}`), detail }));
}
