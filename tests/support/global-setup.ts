import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { unzipSync } from "fflate";
import { build } from "vite";
import type { TestProject } from "vitest/node";
import { readPacks } from "../../sandbox/server/read-packs";
import { buildModule } from "../../scripts/build";
import { zipModule } from "../../scripts/release";

declare module "vitest" {
  export interface ProvidedContext {
    /** The module as users get it: built, zipped, and unpacked outside the checkout. */
    moduleFolder: string;
    /** Holds `script.js`, the built script as one function body, and `packs.json`, the built packs' contents. */
    harnessFolder: string;
  }
}

async function prepare(root: string): Promise<void> {
  const folder = join(root, "module");
  await buildModule(join(root, "build"));
  for (const [path, bytes] of Object.entries(unzipSync(zipModule(join(root, "build"))))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const manifest = JSON.parse(readFileSync(join(folder, "module.json"), "utf8"));
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    // A file runs when a browser would have fetched it, so each says so (`Seat.scripts`).
    plugins: [
      {
        name: "fetched",
        transform: (code, id) =>
          id.startsWith(folder) ? `globalThis.scripts?.push(${JSON.stringify(relative(folder, id))});${code}` : null,
      },
    ],
    build: {
      outDir: join(root, "harness"),
      target: "esnext",
      minify: false,
      lib: {
        entry: join(folder, manifest.esmodules[0]),
        formats: ["iife"],
        name: "built",
        fileName: () => "script.js",
      },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  writeFileSync(join(root, "harness/packs.json"), JSON.stringify(await readPacks(folder)));
}

/** Each project loads this file afresh, so the one build that they share is kept on the process. */
const shared = globalThis as { comedownTestBuild?: string };

export default async function setup(project: TestProject) {
  if (!shared.comedownTestBuild) {
    const root = mkdtempSync(join(tmpdir(), "comedown-test-"));
    process.once("exit", () => rmSync(root, { recursive: true, force: true }));
    await prepare(root);
    shared.comedownTestBuild = root;
  }
  project.provide("moduleFolder", join(shared.comedownTestBuild, "module"));
  project.provide("harnessFolder", join(shared.comedownTestBuild, "harness"));
}
