import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { inject } from "vitest";
import type { ModulePackage } from "../../sandbox/foundry/types";

const texts = new Map<string, string>();

function read(folder: "moduleFolder" | "harnessFolder", path: string) {
  const file = join(inject(folder), path);
  if (!texts.has(file)) texts.set(file, readFileSync(file, "utf8"));
  return texts.get(file)!;
}

let built: ModulePackage | undefined;

/** The module as the global setup built it. */
export function builtModule(): ModulePackage {
  if (built) return built;
  const manifest = JSON.parse(read("moduleFolder", "module.json"));
  return (built = {
    manifest,
    translations: JSON.parse(read("moduleFolder", manifest.languages[0].path)),
    packs: JSON.parse(read("harnessFolder", "packs.json")),
    readFile: async (path) => read("moduleFolder", path),
  });
}

/** The built words of a language. One that the module lacks has none. */
export function builtLanguage(code: string) {
  const file = builtModule().manifest.languages!.find(({ lang }) => lang === code);
  return { code, translations: file ? JSON.parse(read("moduleFolder", file.path)) : {} };
}

const compiled = new Map<string, (...globals: unknown[]) => void>();

/** Runs the built script with these globals in place of Node's. It is compiled once for each set of names. */
export function runBuiltScript(globals: Record<string, unknown>) {
  const window = new Proxy(globals, {
    get: (own, key: string) => (key in own ? own[key] : (globalThis as any)[key]),
    has: (own, key) => key in own || key in globalThis,
  });
  const scope = { ...globals, globalThis: window, window, self: window };
  const names = Object.keys(scope);
  const key = names.join();
  if (!compiled.has(key)) {
    // Its own function, so that the script's top-level names cannot clash with the globals.
    const body = `"use strict"; (() => {${read("harnessFolder", "script.js")}\n})()`;
    compiled.set(key, compileFunction(body, names, { filename: "built-module.js" }) as () => void);
  }
  compiled.get(key)!(...Object.values(scope));
}
