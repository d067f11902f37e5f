// npm run bench -- <seed> [words in the names of the rows to run] [--profiles <folder>]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SandboxBrowser } from "../../sandbox/driver";
import { buildModule } from "../build";
import { runCommand } from "../command";
import { type Results, report } from "./report";
import { character } from "./scenes/character";
import { crowd } from "./scenes/crowd";
import { library } from "./scenes/library";
import { oddFiles } from "./scenes/odd-files";
import { odds } from "./scenes/odds";
import { downtime, network, party } from "./scenes/party";
import { wear } from "./scenes/wear";
import { Stage } from "./stage";

const SCENES = [crowd, party, downtime, network, character, odds, library, oddFiles, wear];

async function measure(browser: SandboxBrowser, seed: number, names: string[], profiles?: string): Promise<Results> {
  const results: Results = new Map();
  for (const scene of SCENES) {
    const rows = Object.entries(scene.rows).filter(([name]) => names.includes(name));
    for (const size of rows.length ? scene.sizes : []) {
      const stage = await Stage.open(browser, seed, scene, size);
      for (const [name, row] of rows) {
        console.error(`${name}: ${size} ${scene.unit}`);
        const { profile, ...figures } = await row(stage);
        results.set(name, [...(results.get(name) ?? []), figures] as never);
        const file = `${name} ${size}`.replace(/\W+/g, "-");
        if (profiles) writeFileSync(join(profiles, `${file}.cpuprofile`), JSON.stringify(profile));
      }
      await stage.box.close();
    }
  }
  return results;
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { profiles: { type: "string" } } });
  const [given = "", ...filters] = positionals;
  if (!/^\d{1,9}$/.test(given)) throw new Error("Give a seed of up to nine digits, as in: npm run bench -- 7");
  const seed = Number(given);
  const wanted = (name: string): boolean => filters.some((words) => name.toLowerCase().includes(words.toLowerCase()));
  const names = SCENES.flatMap(({ rows }) => Object.keys(rows)).filter((name) => !filters.length || wanted(name));
  if (!names.length) throw new Error(`No row's name has "${filters.join('" or "')}" in it.`);

  // Profiles are read with the module's source maps, so then the module is kept beside them.
  const folder = values.profiles ? join(values.profiles, "comedown") : mkdtempSync(join(tmpdir(), "comedown-bench-"));
  if (!values.profiles) process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(folder, { recursive: true });
  await buildModule(folder);
  const browser = await SandboxBrowser.launch(folder);
  try {
    const results = await measure(browser, seed, names, values.profiles);
    process.stdout.write(await report(seed, browser.browser.version(), SCENES, results));
  } finally {
    await browser.close();
  }
});
