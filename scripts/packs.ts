import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Drug } from "../src/engine/drugs/drug";
import { storedDrug } from "../src/library/drug";
import type { Data, SystemAdapter } from "../src/systems/adapter";

/** A compendium: its entry in the manifest, less the path, and its folders and documents. */
export interface Pack {
  entry: { name: string; label: string; type: string; system?: string; ownership?: Record<string, string> };
  documents: Data[];
}

/** The first stable release of Foundry 13. Foundry migrates older data, and refuses newer. */
const CORE_VERSION = "13.341";
const GM_ONLY = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" };

/** The same in every build, so that links into a pack outlive updates. */
export const stableId = (name: string): string => createHash("sha256").update(name).digest("hex").slice(0, 16);

/** `collection` is `items`, `folders`, `journal`, or `journal.pages` with the id of its `parent`. */
export function packDocument(collection: string, name: string, data: Data, parent?: string): Data {
  const id = stableId(name);
  const _stats = { ...(data._stats as Data | undefined), coreVersion: CORE_VERSION };
  return { ...data, _id: id, _key: `!${collection}!${parent ? `${parent}.` : ""}${id}`, _stats };
}

/** An Item pack loads in only one game system, so each has its own, with a folder for each rule set. */
export function drugPacks(
  drugs: Drug[],
  adapters: readonly Pick<SystemAdapter, "ids" | "itemData">[],
  titleOf: (ruleset: string) => string,
): Pack[] {
  const folders = [...new Set(drugs.map(({ ruleset }) => ruleset))].map((ruleset) =>
    packDocument("folders", `folder.${ruleset}`, { name: titleOf(ruleset), type: "Item", folder: null, sorting: "a" }),
  );
  return adapters.flatMap((adapter) => {
    const itemsFor = (system: string): Data[] =>
      drugs.map((drug) => {
        const data = adapter.itemData(drug, 1, system);
        const flags = { ...(data.flags as Data | undefined), comedown: { drug: storedDrug(drug) } };
        return packDocument("items", drug.id, { ...data, flags, folder: stableId(`folder.${drug.ruleset}`) });
      });
    return adapter.ids.map((system) => ({
      entry: { name: `drugs-${system}`, label: "Comedown: Drugs", type: "Item", system, ownership: GM_ONLY },
      documents: [...folders, ...itemsFor(system)],
    }));
  });
}

/** The compiler passes over a document that it cannot place, so the result is read back. */
async function compile({ entry, documents }: Pack, destination: string, scratch: string): Promise<void> {
  const source = join(scratch, "source");
  mkdirSync(source);
  documents.forEach((document, index) => writeFileSync(join(source, `${index}.json`), JSON.stringify(document)));
  await compilePack(source, destination);

  // Opening a LevelDB database rewrites it, so open a copy.
  cpSync(destination, join(scratch, "copy"), { recursive: true });
  const found = new Set<unknown>();
  await extractPack(join(scratch, "copy"), join(scratch, "unused"), {
    transformEntry({ _id }: Data) {
      if (/^[a-zA-Z0-9]{16}$/.test(String(_id))) found.add(_id);
      return false;
    },
  });
  const lost = documents.filter(({ _id }) => !found.delete(_id));
  if (lost.length) throw new Error(`The pack ${entry.name} lost ${lost.map(({ name }) => name).join(", ")}`);
  // The log holds the time and is of no use to Foundry.
  rmSync(join(destination, "LOG"), { force: true });
}

/** Compiles the packs into the module's folder, and gives their entries for its manifest. */
export function writePacks(folder: string, packs: Pack[]): Promise<Data[]> {
  return Promise.all(
    packs.map(async (pack) => {
      const path = `packs/${pack.entry.name}`;
      const scratch = mkdtempSync(join(tmpdir(), "comedown-pack-"));
      try {
        await compile(pack, join(folder, path), scratch);
      } finally {
        rmSync(scratch, { recursive: true, force: true });
      }
      return { ...pack.entry, path };
    }),
  );
}
