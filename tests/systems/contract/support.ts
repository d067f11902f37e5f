import { onTestFinished, vi } from "vitest";
import { getProperty } from "../../../sandbox/server/objects";
import type { Effect } from "../../../src/engine/effects/effect";
import type { SystemAdapter } from "../../../src/systems/adapter";
import type { TableAdapter } from "../../../src/systems/define";
import type { Seat } from "../../support/seat";
import { openTable, type Table, type TableOptions } from "../../support/table";
import { CHARACTER, type Expectations, type Moves } from "./expectations";

const NODE_GLOBALS = new Set(Object.getOwnPropertyNames(globalThis));

/** Gives this tab's Foundry to the adapter that the test imported, until the test ends. */
export function sitAt(seat: Seat) {
  for (const [name, value] of Object.entries(seat.client.globals))
    if (!NODE_GLOBALS.has(name)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
}

/** Half the work, for tests in which the player does nothing. */
export const GM_ALONE: TableOptions = { users: ["gm"], absent: ["player"] };

/** A table with one player's character, and the adapter seated as the GM. */
export async function openWith(options: TableOptions) {
  const table = await openTable(options);
  sitAt(table.gm);
  return { table, actor: await table.createCharacter({ owners: ["player"], stats: CHARACTER }) };
}

export interface Subject {
  adapter: TableAdapter;
  expected: Expectations;
  open(options?: TableOptions): ReturnType<typeof openWith>;
}

/** A reader that keeps what it is told. */
export function reading(...applied: Effect[]) {
  const failures: string[] = [];
  return {
    applied: applied.map(({ modifiers = [], conditions = [] }) => ({ modifiers, conditions })),
    failed: (capability: string, detail: string) => void failures.push(`${capability}: ${detail}`),
    failures,
  };
}

/** Attaches the adapter's hooks, with every item counted as a drug. */
export function listenTo(adapter: SystemAdapter) {
  const events = {
    isDrug: vi.fn(() => true),
    used: vi.fn(),
    rested: vi.fn(),
    skillFailed: vi.fn(),
    spellCast: vi.fn(),
    reverting: vi.fn(),
  };
  const { failed, failures } = reading();
  adapter.listen(events, failed);
  return { ...events, failures };
}

export const probe = ({ probes }: Pick<Expectations, "probes">, actor: any): Moves =>
  Object.fromEntries(
    Object.entries(probes).map(([name, source]) => {
      const value = typeof source === "string" ? getProperty<number>(actor, source) : source(actor);
      if (!Number.isFinite(value)) throw new Error(`The probe ${name} reads ${value}.`);
      return [name, value];
    }),
  );

/** Gives a function that tells how far the actor's numbers have moved from now. */
export function watch(expected: Pick<Expectations, "probes">, actor: any): () => Moves {
  const before = probe(expected, actor);
  return () =>
    Object.fromEntries(
      Object.entries(probe(expected, actor))
        .map(([name, value]) => [name, value - before[name]!])
        .filter(([, by]) => by),
    );
}

export const DURATION = 60;

/** With no Potence it forces no check, and does nothing but what it is given. */
export const plainDrug = (id: string, benefit: Effect = {}) => ({
  ...{ id: id.toLowerCase(), name: `Test ${id}`, ruleset: "dependency", rules: { potence: 0 } },
  ...{ duration: `${DURATION} seconds`, benefit },
});

/** Gives the character these effects for `DURATION`. */
export const suffer = (table: Table, actor: any, effect: Effect, id = "test") =>
  take(table, actor, plainDrug(id, effect));

export const checksOf = (table: Table, actor: any) =>
  table.gm.api.history(actor).flatMap(({ check }: any) => check ?? []);

export async function take(table: Table, actor: any, drug: object) {
  await table.gm.api.dose(actor, await table.gm.api.give(actor, drug));
  await table.settle();
}

/** Takes a path off every prepared actor, as an update of the game system might. */
export function removePath(seat: Seat, path: string) {
  const [, parent = "", name = ""] = /^(.*)\.([^.]+)$/.exec(path)!;
  const { prototype } = seat.CONFIG.Actor.documentClass;
  const prepare = prototype.prepareData;
  prototype.prepareData = function () {
    prepare.call(this);
    delete getProperty<any>(this, parent)?.[name];
  };
  for (const actor of seat.game.actors) actor.reset();
}
