import { actorAt, allActors, renderTemplate } from "../../foundry/module";
import { holdsFocus } from "../dom";
import { parseHtml, patchChildren } from "../patch-dom";
import { type Filter, type Row, rowOf } from "./row";
import { belongsOnDashboard } from "./watch";

/** The clock outdates every row at once, and the canvas must keep moving meanwhile. */
const SLICE_MS = 10;

interface Entry extends Omit<Row, "data"> {
  actor: Actor;
  element: HTMLElement;
  /** The data that it was drawn from, as JSON. */
  drawn: string;
}

function newRow(uuid: string): HTMLElement {
  const element = Object.assign(document.createElement("li"), { className: "dashboard-row" });
  element.dataset.actor = uuid;
  return element;
}

async function draw(row: HTMLElement, data: Row["data"]): Promise<void> {
  const fresh = parseHtml(await renderTemplate("dashboard-row", data));
  const focused = holdsFocus(row);
  patchChildren(row, fresh);
  // A button that has done its work may be gone. The keyboard then carries on from its row.
  if (focused && !holdsFocus(row)) row.querySelector("button")?.focus({ preventScroll: true });
}

/** The dashboard's rows. Only those marked stale are read again, and only those that differ are drawn again. */
export class PartyList {
  readonly #entries = new Map<string, Entry>();
  readonly #expanded = new Set<string>();
  readonly #stale = new Set<string>();
  readonly #collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  #withClean = false;

  constructor() {
    this.listClean(false);
  }

  listClean(withClean: boolean): void {
    this.#withClean = withClean;
    this.markStale();
    this.markStale(allActors().flatMap((actor) => (belongsOnDashboard(actor, withClean) ? actor.uuid : [])));
  }

  get actors(): Actor[] {
    return [...this.#entries.values()].map(({ actor }) => actor);
  }

  markStale(uuids: Iterable<string> = this.#entries.keys()): void {
    for (const uuid of uuids) this.#stale.add(uuid);
  }

  toggle(uuid: string): void {
    if (!this.#expanded.delete(uuid)) this.#expanded.add(uuid);
    this.#stale.add(uuid);
  }

  count(filter: Filter): number {
    return [...this.#entries.values()].filter(({ filters }) => filters.includes(filter)).length;
  }

  /** Players' characters come first, then by name. A row never moves because of its state. */
  async refresh(list: Element): Promise<void> {
    const stale = [...this.#stale];
    this.#stale.clear();
    let began = performance.now();
    for (const uuid of stale) {
      await this.#refreshRow(uuid);
      if (performance.now() - began < SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      began = performance.now();
    }
    const rows = [...this.#entries.values()].map((entry) => ({ ...entry, rank: entry.actor.hasPlayerOwner ? 0 : 1 }));
    rows.sort((a, b) => a.rank - b.rank || this.#collator.compare(a.names[0] ?? "", b.names[0] ?? ""));
    // Moving a row would take its focus, so those already in place are left there.
    rows.forEach(({ element }, index) => {
      if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    });
  }

  /** Hides the rows that do not match, and gives how many are left. */
  show(filter: Filter, search: string): number {
    const sought = search.trim().toLocaleLowerCase();
    let shown = 0;
    for (const { element, filters, names } of this.#entries.values()) {
      const matches = filters.includes(filter) && names.some((name) => name.toLocaleLowerCase().includes(sought));
      element.toggleAttribute("hidden", !matches);
      if (matches) shown++;
    }
    return shown;
  }

  async #refreshRow(uuid: string): Promise<void> {
    const actor = actorAt(uuid);
    const known = this.#entries.get(uuid);
    // A token that has become linked answers with the world's actor.
    if (actor?.uuid !== uuid || !belongsOnDashboard(actor, this.#withClean)) {
      known?.element.remove();
      this.#entries.delete(uuid);
      this.#expanded.delete(uuid);
      return;
    }
    const { data, ...row } = rowOf(actor, this.#expanded.has(uuid));
    const drawn = JSON.stringify(data);
    const element = known?.element ?? newRow(uuid);
    if (drawn !== known?.drawn) await draw(element, data);
    this.#entries.set(uuid, { ...row, actor, drawn, element });
  }
}
