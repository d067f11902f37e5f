import type { ActorDocument } from "../../foundry/documents/actor";
import type { ItemDocument } from "../../foundry/documents/item";
import { getProperty } from "../../server/objects";
import type { InventoryRow, SheetButton } from "../../systems/model";
import { drags } from "../api/drag-drop";
import type { DragData } from "../api/text-editor";
import { client } from "../current";
import { button, h, icon, iconButton, type Child } from "../dom";
import { openSheet, picture } from "../interface/windows";

const section = (name: string, title: string, rows: Child[], whenEmpty: string): HTMLElement =>
  h(
    "div",
    { class: name },
    h("h2", {}, title),
    rows.length ? h("ol", { class: "item-list" }, ...rows) : h("p", { class: "hint" }, whenEmpty),
  );

function buttonRow(actions: SheetButton[], glyph: string): HTMLElement {
  const buttons = actions.map(({ label, run }) =>
    h("button", { type: "button", onclick: () => run(), "data-focus": label }, icon(`fa-solid ${glyph}`), label),
  );
  return h("div", { class: "sheet-buttons" }, ...buttons);
}

function inventoryRow({ item, quantity, use }: InventoryRow): HTMLElement {
  return h(
    "li",
    { class: "item", "data-item-id": item.id, ...drags("Item", item.uuid) },
    h("div", { class: "item-name" }, picture(item.img), h("h4", { class: "title" }, item.name)),
    h("span", { class: "item-quantity" }, `×${quantity}`),
    h(
      "div",
      { class: "item-controls" },
      use && button("Use", () => use(), { class: "item-use", "aria-label": `Use ${item.name}`, "data-focus": item.id }),
      iconButton(`Edit ${item.name}`, "fa-solid fa-pen", { class: "icon item-edit", onclick: () => openSheet(item) }),
      iconButton(`Delete ${item.name}`, "fa-solid fa-trash", {
        class: "icon item-delete",
        onclick: () => item.delete(),
      }),
    ),
  );
}

function effectRow(effect: ItemDocument | ActorDocument["appliedEffects"][number]): HTMLElement {
  const description = getProperty<string>(effect, "_source.description");
  return h(
    "li",
    { class: "effect", [effect.documentName === "Item" ? "data-item-id" : "data-effect-id"]: effect.id },
    h("div", { class: "item-name", "data-tooltip-html": description || null }, picture(effect.img), effect.name),
    iconButton(`Delete ${effect.name}`, "fa-solid fa-trash", { onclick: () => effect.delete() }),
  );
}

function hitPoints(actor: ActorDocument): Child {
  const { label = "Hit points", path } = client.system.sheet.hitPoints?.(actor) ?? {};
  if (!path) return null;
  const input = h("input", { type: "number", name: path, value: getProperty<number>(actor, path), step: 1 });
  input.addEventListener("change", () => input.value && actor.update({ [path]: input.valueAsNumber }));
  return h("label", { class: "hit-points" }, label, input);
}

export const SHEET_TABS = [
  { id: "inventory", label: "Inventory" },
  { id: "notes", label: "Notes" },
] as const;

/** The contents of the header and of each tab. */
export type SheetParts = Record<"header" | (typeof SHEET_TABS)[number]["id"], HTMLElement[]>;

/** The parts of an actor's sheet, drawn from the system model's neutral description. */
export function actorParts(actor: ActorDocument): SheetParts {
  const { sheet } = client.system;
  const stats = sheet
    .stats(actor)
    .map(({ label, value }) => h("div", { "data-stat": label }, h("dt", {}, label), h("dd", {}, String(value))));
  const effects = [...actor.appliedEffects, ...(sheet.effectItems?.(actor) ?? [])];
  return {
    header: [
      h("div", { class: "identity" }, picture(actor.img), h("h2", {}, actor.name), hitPoints(actor)),
      h("dl", { class: "stats" }, ...stats),
      buttonRow(sheet.saves(actor), "fa-dice-d20"),
      buttonRow(sheet.rests(actor), "fa-bed"),
    ],
    inventory: [
      section("inventory", "Inventory", sheet.inventory(actor).map(inventoryRow), "Nothing yet. Drop an item here."),
      section("effects", "Effects", effects.map(effectRow), "None."),
    ],
    notes: [h("p", { class: "hint" }, "No notes.")],
  };
}

/** Foundry's own handling of a drop: a hook, then a plain copy that stacks with nothing. */
export async function dropOnActor(actor: ActorDocument, sheet: object, data: DragData): Promise<void> {
  if (!actor.isOwner || client.Hooks.call("dropActorSheetData", actor, sheet, data) === false) return;
  const item = data.type === "Item" && data.uuid ? ((await client.fromUuid(data.uuid)) as ItemDocument | null) : null;
  if (!item || item.parent?.uuid === actor.uuid) return;
  if (client.system.sheet.acceptsDrop?.(actor, item) === false) {
    client.notifications.error("This sheet does not accept that type of item.");
  } else await actor.createEmbeddedDocuments("Item", [item.toObject()]);
}
