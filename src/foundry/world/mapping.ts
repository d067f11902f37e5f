import * as v from "valibot";
import { EMPTY_MAPPING, MappingSchema, genericAdapter } from "../../systems/generic";
import { warnGmOnce } from "../errors";
import { t } from "../i18n/words";
import { setting } from "./settings";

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

export const mappedAdapter = genericAdapter(mapping);
