import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The folder of each package that the one in `folder` depends on, directly or not, by name. */
function librariesOf(folder: string): [name: string, folder: string][] {
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  // markdown-it needs argparse only for its command line, which is not bundled.
  const names = Object.keys(dependencies).filter((name) => name !== "argparse");
  return names.flatMap((name): [string, string][] => {
    const nested = join(folder, "node_modules", name);
    const library = existsSync(nested) ? nested : join("node_modules", name);
    return [[name, library], ...librariesOf(library)];
  });
}

/** Writes the credits, and the licence of each library that the script bundles. */
export function writeCredits(folder: string): void {
  cpSync("docs/credits.md", join(folder, "CREDITS.md"));
  for (const [name, library] of librariesOf(".")) {
    const licence = readdirSync(library).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file to ship`);
    cpSync(join(library, licence), join(folder, "licenses", `${name}.txt`));
  }
}
