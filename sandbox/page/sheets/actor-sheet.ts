import type { SheetClass } from "../api/sheet-config";
import { client } from "../current";
import { h, refill } from "../dom";
import type { SheetParts } from "./actor-view";
import type { Layout } from "./layouts";
import { SheetV1 } from "./sheet-v1";
import { SheetV2 } from "./sheet-v2";
import { TidySheet, installTidy } from "./tidy-sheet";

/** The names of a sheet's hooks follow from those of its classes. */
const named = <Class extends object>(name: string, sheet: Class): Class =>
  Object.defineProperty(sheet, "name", { value: name });

/** Another module's sheet: a subclass of the system's, with markup of its own. Its body is a clipped flex row. */
function customSheet(systemName: string): SheetClass {
  return class CustomActorSheet extends named(systemName, class extends SheetV2 {}) {
    override _replaceHTML({ header, inventory }: SheetParts, content: HTMLElement): void {
      const body = h("div", { class: "sheet-body clipped-row" }, h("div", { class: "column" }, ...inventory));
      refill(content, h("div", { class: "sheet-header" }, ...header), body);
    }
  };
}

export function actorSheetClass(layout: Layout): SheetClass {
  const { framework, className } = client.system.sheet;
  if (layout === "custom") return customSheet(className);
  if (layout === "tidy") {
    installTidy();
    return named("Tidy5eCharacterSheetQuadrone", class extends TidySheet {});
  }
  return named(className, framework === "v1" ? class extends SheetV1 {} : class extends SheetV2 {});
}
