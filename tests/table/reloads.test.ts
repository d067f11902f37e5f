// A client keeps nothing that matters, so a table whose tabs reload after every move must end up like one whose never do.
import { expect, test } from "vitest";
import { EFFECT_ID } from "../../sandbox/systems/pf2e/packs";
import { seededRandom } from "../../src/engine/checks/dice";
import { marshGlow } from "../support/pf2e-items";
import { CATALOGUE, EFFORT, SEED } from "../support/stories";
import { type Table, openTable } from "../support/table";
import { DAY, HOUR } from "./support";

const SYSTEMS = ["dnd5e", "pf2e", "sfrpg", "pf1", "ose", "starwarsffg", "mta", "generic"];
const MOVES = 14;
const PROFILE = { con: 12, fortitude: 4, reflex: 2, will: 2, stamina: 3, resolve: 2, composure: 2, level: 3 };

type Move = (table: Table, actor: any) => Promise<unknown>;

function story(seed: number, ownDrugs: string[]) {
  const random = seededRandom(seed);
  const pick = <T>(list: T[]) => list[Math.floor(random() * list.length)]!;
  const given = Array.from({ length: 3 }, () => pick(CATALOGUE).id as string);
  const moves = Array.from({ length: MOVES }, () => {
    const drug = pick([...given, ...ownDrugs, ...ownDrugs]);
    const seconds = pick([6, 120, 600, 3 * HOUR, 10 * HOUR, 2 * DAY, -HOUR]);
    const dose: Move = ({ player }, actor) => player.api.dose(player.own(actor), drug);
    const wait: Move = ({ gm }) => gm.game.time.advance(seconds);
    return pick<[string, Move]>([
      [`dose ${drug}`, dose],
      [`dose ${drug}`, dose],
      [`wait ${seconds}`, wait],
      [`wait ${seconds}`, wait],
      [`wait ${seconds}`, wait],
      [`secret ${drug}`, ({ gm }, actor) => gm.api.dose(gm.own(actor), drug, { secret: true })],
      [`stage ${drug}`, ({ gm }, actor) => gm.api.setStage(gm.own(actor), drug, 1)],
      [`routine ${drug}`, ({ gm }, actor) => gm.api.setRoutine(gm.own(actor), { drug, doses: 1, everyDays: 1 })],
      ["rest", ({ player }, actor) => player.api.rest(player.own(actor), "long")],
      ["end day", ({ gm }) => gm.api.endDay()],
      ["undo", ({ gm }, actor) => gm.api.undo(gm.own(actor))],
    ]);
  });
  return { given, moves };
}

function seen({ gm, player }: Table, actor: any) {
  const { system, effects, items, statuses } = gm.own(actor);
  const names = [...effects, ...items].map(({ name, system }) => `${name} ${JSON.stringify(system?.quantity)}`);
  const status = [gm, player].map((seat) => seat.api.status(seat.own(actor)));
  const history = [gm, player].map((seat) => seat.api.history(seat.own(actor)));
  const cards = gm.game.messages.size;
  return JSON.parse(
    JSON.stringify({ system, names: names.sort(), statuses: [...statuses].sort(), status, history, cards }),
  );
}

async function play(system: string, seed: number, reloads: boolean) {
  const table = await openTable({ system, seed, ...(system === "pf2e" && { generation: 14 }) });
  const actor = await table.createCharacter({ owners: ["player"], stats: { hp: 200 } });
  await table.gm.api.configure(actor, { profile: PROFILE });
  if (system === "pf2e") await actor.createEmbeddedDocuments("Item", [marshGlow(EFFECT_ID)]);
  const { given, moves } = story(seed, system === "pf2e" ? ["pf2e-marsh-glow"] : []);
  for (const drug of given) await table.gm.api.give(actor, drug, 5);
  await table.settle();
  const steps = [];
  for (const [move, make] of moves) {
    if (reloads) for (const user of ["gm", "player"]) await table.reload(user);
    const { status, reason } = await table.outcome(make(table, actor));
    steps.push({ move, ended: reason?.code ?? status, ...seen(table, actor) });
  }
  return steps;
}

const cases = SYSTEMS.flatMap((system, at) =>
  Array.from({ length: EFFORT }, (_, turn) => [system, SEED * 10_000 + turn * SYSTEMS.length + at] as const),
);

test.each(cases)("reloads change nothing in %s, story %i", async (system, seed) => {
  const [steady, reloaded] = [await play(system, seed, false), await play(system, seed, true)];
  expect(steady.some(({ ended }) => ended === "fulfilled")).toBe(true);
  steady.forEach((step, at) =>
    expect(
      reloaded[at],
      steady
        .slice(0, at + 1)
        .map(({ move }) => move)
        .join(", "),
    ).toEqual(step),
  );
});
