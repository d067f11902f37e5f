import * as v from "valibot";
import { configOf } from "../../foundry/actor/config";
import { type Layout, LayoutSchema, SECTIONS } from "../../foundry/actor/panel-layout";
import { warnGmOnce } from "../../foundry/errors";
import { t } from "../../foundry/i18n/words";
import { setting } from "../../foundry/world/settings";

const DEFAULT_LAYOUT: Layout = { sections: [...SECTIONS], size: "full", place: "sheet" };
const LAYOUT_FORMAT = 1;
const StoredLayout = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(LAYOUT_FORMAT), layout: LayoutSchema }),
);

export const storedLayout = (layout: Layout): string => JSON.stringify({ format: LAYOUT_FORMAT, layout });

export function worldLayout(): Layout {
  const stored = setting("panel");
  if (!stored) return DEFAULT_LAYOUT;
  const result = v.safeParse(StoredLayout, stored);
  if (result.success) return result.output.layout;
  warnGmOnce(t("panel.unreadable"));
  return DEFAULT_LAYOUT;
}

export const layoutOf = (actor: Actor): Layout => ({ ...worldLayout(), ...configOf(actor).panel });
