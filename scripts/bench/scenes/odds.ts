// The odds: how soon they show, and what all their runs cost.
import { readCatalogue } from "../../catalogue";
import type { Hands } from "../hands";
import { isAddictive } from "../inputs";
import { type Row, type Scene, noting, timed } from "../scene";
import type { Chance, Step } from "../stage";

/** Forecasts each drug for three seconds. Gives the tasks of over 50 ms. */
async function countLongTasks(hands: Hands): Promise<Record<string, number>> {
  let longTasks = 0;
  const observer = new PerformanceObserver((tasks) => (longTasks += tasks.getEntries().length));
  observer.observe({ type: "longtask" });
  for (hands.turn = 0; hands.turn < 5; hands.turn++) {
    await hands.openOdds();
    await hands.untilOddsEnd(3);
    await hands.closeWindows();
  }
  observer.disconnect();
  return { longTasks };
}

const firstChart = timed((hands) => hands.openOdds().then(() => hands.closeWindows()), {
  runs: 5,
  // A run ends at a death, so a frail character would make light work.
  arrange: (hands) => hands.turn || hands.startRoutines(),
});

export const odds: Scene = {
  unit: "days",
  sizes: [30, 300],
  users: ["gm"],
  counts: () => ({ drugsEach: 5 }),
  rows: { "Odds to the first chart, API": noting(firstChart, countLongTasks) },
};

const RUNS = 10_000;

/** Plays the odds to their end, or stops them. Gives the runs that were played. */
async function playOdds(hands: Hands): Promise<Record<string, number>> {
  await hands.openOdds();
  await hands.untilOddsEnd(15);
  return { runs: hands.find<HTMLProgressElement>(".comedown-odds progress").value };
}

/** From the window's table, on an early, a middle and the last day: by the last, many chances are 100%. */
async function readChances(hands: Hands): Promise<Chance[]> {
  hands.click(".comedown-odds [name=asTable]");
  await hands.until(".comedown-odds tbody");
  const { rows } = hands.find<HTMLTableSectionElement>(".comedown-odds tbody");
  const cells = [3, 10, 30].flatMap((day) => [...(rows[day]?.querySelectorAll("td") ?? [])]);
  await hands.closeWindows();
  return cells.map(({ textContent }) => {
    const [percent = NaN, margin = NaN] = textContent?.match(/[\d.]+/g)?.map(Number) ?? [];
    return { percent, margin };
  });
}

/** Its times are for all 10,000 runs, at the pace of those that were played. */
function wholeForecast(ruleset: string, ...arrange: Step[]): Row {
  return async (stage) => {
    for (const step of arrange) await stage.play("gm", step);
    await stage.choose("gm", stage.inputs.samples[ruleset]);
    const figures = await stage.measureFinding("gm", playOdds);
    const scale = RUNS / (figures.more?.runs ?? NaN);
    const chances = await stage.ask("gm", readChances);
    return { ...figures, chances, elapsed: figures.elapsed * scale, own: figures.own * scale };
  };
}

async function clean(hands: Hands): Promise<void> {
  await hands.reset();
  for (const drug of Object.keys(hands.api.status(hands.actor).drugs)) await hands.api.cure(hands.actor, drug);
}

/** An ordinary character, whose saves can go either way. */
const fiveInOne =
  (ruleset: string): Row =>
  async (stage) => {
    await stage.play("gm", clean);
    for (const drug of stage.inputs.fives[ruleset] ?? []) {
      await stage.choose("gm", drug);
      await stage.play("gm", (hands) => hands.api.setStage(hands.actor, hands.chosen ?? "", 1));
    }
    return wholeForecast(ruleset)(stage);
  };

/** They begin a minute apart, because the first release fired deadlines of one instant in another order. */
async function fiveAddictions(hands: Hands): Promise<void> {
  for (const { id } of hands.inputs.members[0]?.drugs ?? []) {
    await hands.api.setStage(hands.actor, id, 2);
    await game.time.advance(60);
    await hands.api.settled();
  }
  await hands.toughen();
}

export const ODDS_RULESETS = [
  ...new Set(
    readCatalogue()
      .filter(isAddictive)
      .map(({ ruleset }) => ruleset),
  ),
];
export const cleanOdds = (ruleset: string): string => `All odds of ${ruleset} for a clean character, API`;
export const addictsOdds = (ruleset: string): string => `All odds of ${ruleset} with five addictions, API`;
export const fiveInOneOdds = (ruleset: string): string => `All odds of ${ruleset} with five of its own, API`;

export const wholeOdds: Scene = {
  unit: "days",
  sizes: [30],
  users: ["gm"],
  counts: () => ({ drugsEach: 5 }),
  rows: Object.fromEntries([
    ...ODDS_RULESETS.map((ruleset) => [cleanOdds(ruleset), wholeForecast(ruleset, clean)]),
    ...ODDS_RULESETS.map((ruleset) => [addictsOdds(ruleset), wholeForecast(ruleset, clean, fiveAddictions)]),
    ...ODDS_RULESETS.map((ruleset) => [fiveInOneOdds(ruleset), fiveInOne(ruleset)]),
  ]),
};
