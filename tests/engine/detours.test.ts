// A table often takes something back. Whatever it took back, and however, the story goes on as if it had not happened.
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Character } from "../support/character";
import { cast, fixedDice, perform, runs, span, story } from "../support/stories";
import { markDead, meter, moveClock, snapshot } from "./support";

interface Given {
  seconds: number;
  deed: any;
  /** Plays the detours within this one. */
  inside(): void;
}
type Detour = (character: Character, given: Given) => void;

const goBack = (character: Character, seconds: number) =>
  moveClock(character, -seconds, { type: "tick", takeBackDeeds: true });

function undoSince(character: Character, revision: number) {
  const isLater = (step: any) =>
    step.revision > revision && (step.type !== "clock" || step.added || character.record.waiting);
  while (character.record.steps.some(isLater)) character.order({ type: "undo" });
}

/** These can happen within any other. */
const TAKING_BACK: Record<string, Detour> = {
  "a deed is undone"(character, { deed, inside }) {
    const { revision, waiting } = character.record;
    // It would wait in the queue, where undo cannot reach it alone.
    if (waiting) return;
    perform(character, deed);
    inside();
    undoSince(character, revision);
  },
  "the clock goes on and back"(character, { seconds, inside }) {
    moveClock(character, seconds);
    inside();
    goBack(character, seconds);
  },
  "a later deed is taken back with the clock"(character, { seconds, deed, inside }) {
    perform(moveClock(character, seconds), deed);
    inside();
    goBack(character, seconds);
  },
  "a pause, in which the clock goes on and back"(character, { seconds, inside }) {
    const { state, waiting } = character.record;
    if (state.paused || waiting) return;
    moveClock(character.order({ type: "pause", paused: true }), seconds);
    inside();
    goBack(character, seconds).order({ type: "pause", paused: false });
  },
};

/** The clock cannot rewind what came before time that was left out, so these are within no other. */
const LEAVING_OUT: Record<string, Detour> = {
  "an advance is undone, and the clock put back"(character, { seconds, inside }) {
    const { revision } = character.record;
    undoSince(moveClock(character, seconds), revision);
    inside();
    goBack(character, seconds);
  },
  "a death, in which the clock goes on and back"(character, { seconds }) {
    markDead(moveClock(moveClock(markDead(character, true), seconds), -seconds), false);
  },
  "the date is changed and changed back"(character, { seconds, inside }) {
    moveClock(character, seconds, { type: "setDate" });
    inside();
    moveClock(character, -seconds, { type: "setDate" });
  },
};
const DETOURS = { ...TAKING_BACK, ...LEAVING_OUT };

const detourOf = (kinds: object) =>
  fc.record({ kind: fc.constantFrom(...Object.keys(kinds)), seconds: span, pick: fc.nat() });

function takeDetours(character: Character, deeds: any[], [first, ...others]: any[]) {
  if (!first) return;
  const deed = deeds[first.pick % deeds.length];
  DETOURS[first.kind](character, { ...first, deed, inside: () => takeDetours(character, deeds, others) });
}

function ending(tale: any, place: number, detours: any[], rollsWait: boolean) {
  const character = cast(tale).dose(meter);
  const dice = (character.roller = fixedDice(tale.seed));
  const deeds = [
    { type: "endSession" },
    ...tale.deeds.filter(({ type }: any) => !["advance", "fight", "absence"].includes(type)),
  ];
  tale.deeds.forEach((deed: any, index: number) => {
    if (deed.type === "advance") moveClock(character, deed.seconds);
    else perform(character, deed);
    if (index !== place % tale.deeds.length) return;
    if (rollsWait) character.roller = (question) => (question.kind === "dice" ? dice(question) : "wait");
    takeDetours(character, deeds, detours);
    character.roller = dice;
    // A record that grew too large has dropped its oldest steps.
    fc.pre(character.record.steps[0]?.revision === 1);
  });
  // A pause stays in the history.
  const { history, ...rest } = snapshot(character);
  return rest;
}

test.each([false, true])("a story with detours ends as one without; their rolls are left waiting: %s", (rollsWait) => {
  const inner = fc.array(detourOf(TAKING_BACK), { maxLength: 2 });
  const ends = fc.property(story(), fc.nat(), detourOf(DETOURS), inner, (tale, place, outer, others) => {
    expect(ending(tale, place, [outer, ...others], rollsWait)).toEqual(ending(tale, place, [], false));
  });
  fc.assert(ends, runs(100));
});
