import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { parse } from "yaml";
import { type Drug, FEELINGS } from "../src/engine/drugs/drug";
import { readDrug } from "../src/library/drug";
import { iconAt } from "./icons";

function readEntry(root: string, file: string): Drug {
  const { drug, problems } = readDrug(parse(readFileSync(join(root, file), "utf8")));
  if (!drug) throw new Error(problems.map(({ field, reason }) => `${field}: ${JSON.stringify(reason)}`).join("; "));
  const [ruleset, slug] = file.replace(/\.yml$/, "").split(/[\\/]/);
  // Ids follow paths, so no two can be the same.
  if (drug.id !== `${ruleset}-${slug}`) throw new Error(`id: must be ${ruleset}-${slug}`);
  if (drug.ruleset !== ruleset) throw new Error(`ruleset: must be ${ruleset}`);
  if (!iconAt(drug.img)) throw new Error(`img: there is no icon for ${drug.img}`);
  // Nothing sanitises a pack's items on their way into a world.
  if (drug.description?.includes("<")) throw new Error("description: must be plain text");
  return drug;
}

/** Every `<root>/<ruleset>/<slug>.yml`. Throws, naming each file that is wrong. */
export function readCatalogue(root = "packs"): Drug[] {
  const files = existsSync(root) ? readdirSync(root, { recursive: true, encoding: "utf8" }) : [];
  const faults: string[] = [];
  const drugs: Drug[] = [];
  for (const file of files.filter((name) => /\w\.\w+$/.test(name)).sort()) {
    try {
      drugs.push(readEntry(root, file));
    } catch (error) {
      faults.push(`${join(root, file)}: ${(error as Error).message}`);
    }
  }
  if (faults.length) throw new Error(`The catalogue is invalid:\n${faults.join("\n")}`);
  return drugs;
}

const feelingsOf = (drug: Drug): object => Object.fromEntries(FEELINGS.map((key) => [key, drug[key]]));

/** Makes the catalogue the default export of `virtual:catalogue`, and its lines alone that of `virtual:feelings`. */
export function cataloguePlugin(drugs: Drug[]): Plugin {
  const modules = new Map<string, unknown>([
    ["\0catalogue", drugs],
    ["\0feelings", Object.fromEntries(drugs.map((drug) => [drug.id, feelingsOf(drug)]))],
  ]);
  return {
    name: "catalogue",
    resolveId: (id) => [...modules.keys()].find((name) => id === `virtual:${name.slice(1)}`),
    load: (id) => (modules.has(id) ? `export default ${JSON.stringify(modules.get(id))};` : null),
  };
}
