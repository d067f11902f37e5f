import { MODULE } from "../foundry/module";

async function openManual(): Promise<void> {
  const [journal] = ((await game.packs.get(`${MODULE}.manual`)?.getDocuments()) ?? []) as JournalEntry[];
  await journal?.sheet?.render(true);
}

/** The windows that a menu, the dashboard or the first-run card can open. Each loads when it is asked for. */
export const WINDOWS = {
  dashboard: async () => (await import("./dashboard/dashboard")).openDashboard(),
  library: async () => (await import("./library/library")).openLibrary(),
  hiddenDrugs: async () => (await import("./hidden-drugs")).openHiddenDrugs(),
  houseRules: async () => (await import("./house/builder")).openHouseRules(),
  manual: openManual,
  panel: async () => (await import("./panel/config")).openPanelConfig(),
  mapping: async () => (await import("./mapping/mapping")).openMapping(),
  selfTest: async () => (await import("./self-test")).openSelfTest(),
  leaving: async () => (await import("./leaving")).openLeaving(),
} satisfies Record<string, () => Promise<unknown>>;

export type WindowName = keyof typeof WINDOWS;
