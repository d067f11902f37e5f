// The system draws every condition on the token, and has no setting to hide one. So those of a secret or private
// effect are left out as it makes their icons.
import { read, wrap } from "../host";
import type { Listener } from "../table";

/** Stored and marked by us, or granted by an unidentified effect of ours, or by a condition that is either. */
const isOffToken = (item: unknown): boolean =>
  !!item &&
  (!!read(item, "flags.comedown.offToken") ||
    (!!read(item, "flags.comedown.effect") && !!read(item, "system.unidentified")) ||
    isOffToken(read(item, "appliedBy")));

export const tokenIcons: Listener = () => {
  // Release 8 renamed it.
  const maker = "fromItem" in CONFIG.ActiveEffect.documentClass ? "fromItem" : "fromEffect";
  wrap(`CONFIG.ActiveEffect.documentClass.${maker}`, (_class, proceed, [item]) =>
    Object.assign(proceed() as object, isOffToken(item) && { img: null, showIcon: 0 }),
  );
  // This floats a stored condition's name over the token. The system skips it in the same way for an unidentified effect.
  wrap("CONFIG.PF2E.Item.documentClasses.condition.prototype.handleChange", (item, proceed) =>
    isOffToken(item) ? undefined : proceed(),
  );
};
