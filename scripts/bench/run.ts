// npm run bench -- <seed> [words in the names of the rows to run] [--against <commit>] [--profiles <folder>]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SandboxBrowser } from "../../sandbox/driver";
import { buildModule } from "../build";
import { runCommand } from "../command";
import { generate } from "./inputs";
import { buildCommit } from "./other-commit";
import { type Results, report } from "./report";
import type { Row } from "./scene";
import { cards } from "./scenes/cards";
import { builder } from "./scenes/builder";
import { character } from "./scenes/character";
import { chatLog } from "./scenes/chat-log";
import { crowd } from "./scenes/crowd";
import { library } from "./scenes/library";
import { longDrug } from "./scenes/long-drug";
import { inventedNames } from "./scenes/names";
import { oddFiles } from "./scenes/odd-files";
import { odds, wholeOdds } from "./scenes/odds";
import { downtime, network, party } from "./scenes/party";
import { start } from "./scenes/start";
import { wear } from "./scenes/wear";
import { type Figures, Stage } from "./stage";
import { TARGETS } from "./targets";

const SCENES = [
  start,
  crowd,
  party,
  downtime,
  network,
  character,
  longDrug,
  inventedNames,
  cards,
  chatLog,
  odds,
  wholeOdds,
  builder,
  library,
  oddFiles,
  wear,
];

/** Another commit's module, the drugs that it has, and the rows to run on it. */
interface Other {
  browser: SandboxBrowser;
  drugs: string[];
  names: string[];
}

interface Plan {
  seed: number;
  names: string[];
  other?: Other;
  profiles?: string;
}

/** An older module may lack what a row needs, such as a rule set. */
async function tryRow(row: Row, stage: Stage): Promise<Figures | undefined> {
  try {
    const { profile, ...figures } = await row(stage);
    return figures;
  } catch (error) {
    console.error(`  Not measured on the other commit: ${(error as Error).message.split("\n")[0]}`);
    stage.box.takeErrors();
    return undefined;
  }
}

async function measure(browser: SandboxBrowser, { seed, names, other, profiles }: Plan): Promise<Results> {
  const results: Results = new Map();
  for (const scene of SCENES) {
    const rows = Object.entries(scene.rows).filter(([name]) => names.includes(name));
    const compares = other && rows.some(([name]) => other.names.includes(name));
    for (const size of rows.length ? scene.sizes : []) {
      const inputs = generate(seed, scene.counts(size), other?.drugs);
      const stage = await Stage.open(browser, seed, scene.users, inputs, size);
      const otherStage = compares && (await Stage.open(other.browser, seed, scene.users, inputs, size));
      for (const [name, row] of rows) {
        console.error(`${name}: ${size} ${scene.unit}`);
        const { profile, ...figures } = await row(stage);
        // Straight after, so that both meet the same load on the machine.
        if (otherStage && other.names.includes(name)) figures.other = await tryRow(row, otherStage);
        const earlier = results.get(name);
        results.set(name, earlier ? [...earlier, figures] : [figures]);
        const file = `${name} ${size}`.replace(/\W+/g, "-");
        if (profiles && profile) writeFileSync(join(profiles, `${file}.cpuprofile`), JSON.stringify(profile));
      }
      await stage.box.close();
      if (otherStage) await otherStage.box.close();
    }
  }
  return results;
}

await runCommand(async () => {
  const options = { profiles: { type: "string" }, against: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const { profiles, against } = values;
  const [given = "", ...filters] = positionals;
  if (!/^\d{1,9}$/.test(given)) throw new Error("Give a seed of up to nine digits, as in: npm run bench -- 7");
  const seed = Number(given);
  const wanted = (name: string): boolean => filters.some((words) => name.toLowerCase().includes(words.toLowerCase()));
  const names = SCENES.flatMap(({ rows }) => Object.keys(rows)).filter((name) => !filters.length || wanted(name));
  if (!names.length) throw new Error(`No row's name has "${filters.join('" or "')}" in it.`);

  const scratch = mkdtempSync(join(tmpdir(), "comedown-bench-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const otherFolder = join(scratch, "other");
  const drugs = against === undefined ? undefined : buildCommit(against, join(scratch, "source"), otherFolder);
  // Profiles are read with the module's source maps, so then the module is kept beside them.
  const folder = join(profiles ?? scratch, "comedown");
  mkdirSync(folder, { recursive: true });
  await buildModule(folder);

  const browser = await SandboxBrowser.launch(folder);
  let other: Other | undefined;
  try {
    const compared = filters.length ? names : TARGETS.flatMap(({ compares, rows }) => (compares ? rows : []));
    other = drugs && { browser: await SandboxBrowser.launch(otherFolder), drugs, names: compared };
    const results = await measure(browser, { seed, names, other, profiles });
    process.stdout.write(await report({ seed, against, browser: browser.browser.version() }, SCENES, results));
  } finally {
    await Promise.all([browser.close(), other?.browser.close()]);
  }
});
