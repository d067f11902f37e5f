import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";

const folder = inject("moduleFolder");
const read = (path: string) => readFileSync(join(folder, path), "utf8");
const SYSTEMS = readdirSync("src/systems").filter((name) => existsSync(`src/systems/${name}/index.ts`));

const chunkHolding = (source: string) =>
  readdirSync(join(folder, "chunks"))
    .filter((name) => name.endsWith(".js.map"))
    .map((name) => `chunks/${name}`)
    .find((map) => JSON.parse(read(map)).sources.some((path: string) => path.endsWith(source)))!
    .replace(/\.map$/, "");

/** These scripts, and all that they import statically. */
function withImports(...scripts: string[]) {
  const all = new Set(scripts);
  for (const script of all)
    for (const [, path] of read(script).matchAll(/(?:from|import)\s*"(\.[^"]+\.js)"/g))
      all.add(posix.join(posix.dirname(script), path!));
  return [...all];
}

test.each(SYSTEMS)("a world on the %s adapter starts on at most 40 kB of gzipped script", (system) => {
  const scripts = withImports("comedown.js", chunkHolding(`src/systems/${system}/index.ts`));
  expect(scripts).toContain(chunkHolding("src/api.ts"));
  expect(scripts.reduce((total, path) => total + gzipSync(read(path)).length, 0)).toBeLessThanOrEqual(40_000);
});
