import type { SystemAdapter } from "./adapter";
import type { TableAdapter } from "./define";

/** The game systems that ship with the module. A world fetches only its own. */
const SHIPPED: { ids: string[]; load(): Promise<TableAdapter> }[] = [
  { ids: ["dnd5e"], load: async () => (await import("./dnd5e")).dnd5e },
  { ids: ["sfrpg"], load: async () => (await import("./sfrpg")).sfrpg },
  { ids: ["pf2e", "sf2e"], load: async () => (await import("./pf2e")).pf2e },
  { ids: ["pf1"], load: async () => (await import("./pf1")).pf1 },
  { ids: ["ose"], load: async () => (await import("./ose")).ose },
  { ids: ["starwarsffg"], load: async () => (await import("./starwarsffg")).starwarsffg },
  { ids: ["mta"], load: async () => (await import("./mta")).mta },
];

export const shippedAdapters = (): Promise<TableAdapter[]> => Promise.all(SHIPPED.map(({ load }) => load()));

const known: { ids: string[]; load(): Promise<SystemAdapter> }[] = [...SHIPPED];

/** Another module's adapter. The latest for a system wins, over ours too. */
export function registerSystem(adapter: SystemAdapter): void {
  known.unshift({ ids: adapter.ids, load: async () => adapter });
}

export const hasAdapter = (systemId: string): boolean => known.some(({ ids }) => ids.includes(systemId));

export const findAdapter = async (systemId: string): Promise<SystemAdapter | undefined> =>
  known.find(({ ids }) => ids.includes(systemId))?.load();
