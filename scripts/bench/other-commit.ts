// Builds the module as it was at another commit, with that commit's own build script and this checkout's packages.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";

const BUILD = `
import { writeFileSync } from "node:fs";
import { buildModule } from "./scripts/build";
import { readCatalogue } from "./scripts/catalogue";
await buildModule(process.argv[2]);
writeFileSync("drugs.json", JSON.stringify(readCatalogue().map(({ id }) => id)));
`;

/** Writes the commit's files into `source`, and its module into `folder`. Gives the ids in its catalogue. */
export function buildCommit(commit: string, source: string, folder: string): string[] {
  const archive = execFileSync("git", ["archive", "--format=zip", "--end-of-options", commit], {
    maxBuffer: Infinity,
    stdio: "pipe",
  });
  for (const [path, bytes] of Object.entries(unzipSync(archive, { filter: ({ name }) => !name.endsWith("/") }))) {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    writeFileSync(join(source, path), bytes);
  }
  symlinkSync(resolve("node_modules"), join(source, "node_modules"), "junction");
  writeFileSync(join(source, "build.mts"), BUILD);
  execFileSync(process.execPath, ["--import", "tsx", "build.mts", resolve(folder)], { cwd: source, stdio: "pipe" });
  return JSON.parse(readFileSync(join(source, "drugs.json"), "utf8"));
}
