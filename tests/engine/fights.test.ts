// Random fights, played turn by turn after a random story, and left open.
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Character } from "../support/character";
import { cast, fixedDice, perform, runs, span, story } from "../support/stories";
import { moveClock, snapshot, timed } from "./support";

const COMBATANTS = 3;
/** Drugs that do something within a few rounds. */
const BRISK = [
  timed({ name: "Blink", duration: "1 round", crash: { damage: "1" }, crashDuration: "2 rounds" }),
  timed({ name: "Late", onset: "1 round", duration: "2 rounds", onsetEffect: { damage: "2" } }),
  timed({ name: "Dizzy", duration: "4 rounds", drawback: { chances: [{ percent: 50, text: "Stumbles." }] } }),
  timed({ name: "Burn", duration: "5 rounds", drawback: { repeated: [{ every: "1 round", damage: "1" }] } }),
];

const anyFight = fc.record({
  place: fc.nat(COMBATANTS - 1),
  movesClock: fc.boolean(),
  /** Each is a dose, or turns to go forward. */
  moves: fc.array(fc.oneof(fc.record({ dose: fc.nat() }), fc.constantFrom(1, 1, 1, 2, COMBATANTS)), {
    maxLength: 10,
    size: "max",
  }),
});

/** Steps the tracker by this many turns. */
type Step = (turns: number) => void;

function startFight(character: Character, { place, movesClock }: any): Step {
  let played = 0;
  const step: Step = (turns) => {
    const { world: from, combat } = character.reading;
    played = Math.max(0, played + turns);
    const [round, turn] = [Math.floor(played / COMBATANTS) + 1, played % COMBATANTS];
    const world = from + (movesClock ? 6 * (round - (combat?.round ?? 1)) : 0);
    // The world clock moves for a round before the tracker shows it.
    character.reading = { ...character.reading, world };
    if (world !== from) character.order({ type: "tick", from });
    const order = place ? { place, turn } : undefined;
    character.reading.combat = { id: "open", round, roundSeconds: movesClock ? 0 : 6, ownTurn: turn === place, order };
    character.order({ type: "tick", from: world });
  };
  step(0);
  return step;
}

function fought(tale: any, fight: any, between: (step: Step, index: number) => void = () => {}) {
  const character = cast(tale);
  character.roller = fixedDice(tale.seed);
  for (const deed of tale.deeds.slice(0, 3)) perform(character, deed);
  const drugs = [...BRISK, ...tale.drugs];
  const step = startFight(character, fight);
  fight.moves.forEach((move: any, index: number) => {
    if (typeof move === "number") step(move);
    else perform(character, { type: "dose", drug: drugs[move.dose % drugs.length], stock: false });
    between(step, index);
  });
  // A record that grew too large has dropped its oldest steps.
  fc.pre((character.record.steps[0]?.revision ?? 1) === 1);
  return character;
}

test("undo goes back a step each time, as far as the start", () =>
  fc.assert(
    fc.property(story(), anyFight, (tale, fight) => {
      const character = fought(tale, fight);
      for (let presses = 0; presses < 40; presses++) perform(character, { type: "undo" });
      expect([character.record.history, character.effects, character.context.pools]).toEqual([
        [],
        [],
        cast(tale).context.pools,
      ]);
    }),
    runs(100),
  ));

/** Without what a turn's start reports: going back to a turn also rolls the chances of a drug taken after it. */
function outcome(character: Character) {
  const { state, history, pools } = snapshot(character);
  const clock = { ...state.clock, combat: undefined };
  return {
    state: { ...state, clock },
    history: history.filter(({ type }) => !/^(chance|turn)/.test(type)),
    pools,
  };
}

test("stepping the tracker back and on again, by any turns, changes nothing", () =>
  fc.assert(
    fc.property(story(), anyFight, fc.nat(9), fc.integer({ min: 1, max: 6 }), (tale, given, when, turns) => {
      // A first dose on their own turn settles that endings wait for their turns.
      const fight = { ...given, moves: [given.place, { dose: 0 }, ...given.moves] };
      const toAndFro = (step: Step, index: number) => {
        const played = fight.moves.slice(0, index + 1).filter((move) => typeof move === "number");
        const back = Math.min(
          turns,
          played.reduce((sum, move) => sum + move, 0),
        );
        if (index === when + 2) for (const by of [-1, 1]) for (let turn = 0; turn < back; turn++) step(by);
      };
      const straight = fought(tale, fight);
      fc.pre(straight.events.some(({ type, drug }) => type === "dose" && drug === BRISK[0].id));
      expect(outcome(fought(tale, fight, toAndFro))).toEqual(outcome(straight));
    }),
    runs(100),
  ));

test("once the clock or the tracker has gone back, tick after tick stores nothing", () =>
  fc.assert(
    fc.property(story(), anyFight, fc.nat(6), fc.option(span), fc.nat(6), (tale, fight, back, seconds, on) => {
      let step: Step = () => {};
      const character = fought(tale, fight, (given) => (step = given));
      const expectSettled = () => {
        // The first may end the record's wait for the clock, as any fight does.
        const { record } = character.order({ type: "tick" });
        expect(character.order({ type: "tick" }).record).toBe(record);
      };
      if (seconds) moveClock(character, -seconds);
      expectSettled();
      for (const turns of [...Array(back).fill(-1), ...Array(on).fill(1)]) {
        step(turns);
        expectSettled();
      }
    }),
    runs(100),
  ));
