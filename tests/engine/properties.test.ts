import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { passingAnswer } from "../../src/engine/checks/check";
import { HISTORY_LENGTH } from "../../src/engine/record/merge-steps";
import { readRecord } from "../../src/engine/record/record";
import { statusOf } from "../../src/engine/record/status";
import { DAY } from "../support/character";
import { RULESETS, cast, fixedDice, perform, runs, span, story, told } from "../support/stories";
import { WAYS_TO_LEAVE_OUT, snapshot } from "./support";

describe.each([...RULESETS, undefined])("stories with drugs of rule set %s", (ruleset) => {
  const always = (check: (...values: any[]) => void, ...more: fc.Arbitrary<unknown>[]) =>
    fc.assert(fc.property(story(ruleset), ...more, check), runs(20));

  test("a record survives JSON, stages stay in range, and no effect or benefit doubles", () =>
    always((tale) => {
      const character = cast(tale);
      for (const deed of tale.deeds) {
        perform(character, deed);
        expect(readRecord(JSON.stringify(character.record))).toStrictEqual(character.record);
        const keys = character.effects.map(({ key }) => key);
        expect(keys).toEqual([...new Set(keys)]);
        for (const view of character.views) {
          for (const drug of view.drugs) {
            expect(view.ruleset.stages[view.ruleset.status(view, drug).stage]).toBeDefined();
            const effects = [
              drug.onsetEffect,
              drug.benefit,
              drug.drawback,
              ...(drug.outcomes ?? []).map((o) => o.effect),
              drug.rules.stages?.[view.ruleset.status(view, drug).poison - 1]?.effect,
            ];
            const listed = effects.flatMap((effect) => effect?.modifiers ?? []);
            const applied = character.effects.find(({ key }) => key === `active/${drug.id}`)?.modifiers ?? [];
            for (const modifier of applied) expect(listed.splice(listed.indexOf(modifier), 1)).toEqual([modifier]);
          }
        }
      }
    }));

  test("a status can be kept in a summary: only its time left follows the clock, and only CON the sheet", () =>
    always((tale) => {
      const { state, context } = told(tale);
      const expected = statusOf(state, null, context);
      for (const drug of Object.values(expected.drugs)) drug.remaining &&= Math.max(0, drug.remaining - 9 * DAY);
      const later = { ...state, clock: { ...state.clock, now: state.clock.now + 9 * DAY } };
      const otherSheet = { ...context, profile: { con: context.profile.con }, pools: {}, stock: {} };
      expect(statusOf(later, null, otherSheet)).toEqual(expected);
    }));

  test("a character who is clean again has no modifier left", () =>
    always((tale) => {
      const character = told(tale, 0);
      perform(character, { type: "routine", routine: null });
      // Whatever time alone cannot end, the GM does.
      const clear = () => tale.drugs.forEach((drug: any) => perform(character, { type: "setStage", drug, stage: 0 }));
      clear();
      if (character.record.state.timers.some(({ name }) => name === "hourly")) character.act("dependency", "stabilise");
      character.roller = ({ kind, check }) =>
        kind === "death" ? 0 : check && (check.mechanic === "d20" ? 60 : passingAnswer(check));
      // A house rule can give a stage with no roll, as the last dose wears off or its day ends.
      if (tale.rule) {
        character.advance(10 * DAY);
        clear();
      }
      character.advance(200 * DAY);
      expect(character.effects).toEqual([]);
      expect(character.record.state.timers).toEqual([]);
    }));

  test("one jump equals any split of it into steps", () =>
    always(
      (tale, steps: number[]) => {
        const [jumped, stepped] = [told(tale), told(tale)];
        jumped.advance(steps.reduce((a, b) => a + b));
        for (const seconds of steps) stepped.advance(seconds);
        expect(snapshot(stepped)).toEqual(snapshot(jumped));
      },
      fc.array(span, { minLength: 2, maxLength: 8 }),
    ));

  test("undo restores the record exactly", () =>
    always((tale) => {
      const character = cast(tale);
      for (const deed of tale.deeds) {
        const before = snapshot(character);
        const { revision } = character.record;
        perform(character, deed);
        if (["fight", "absence"].includes(deed.type) || character.record.revision === revision) continue;
        const after = { record: character.record, context: character.context };
        const seen = character.record.steps.at(-1).added;
        character.order({ type: "undo" });
        const undone = snapshot(character);
        if (deed.type !== "advance") expect(undone).toEqual(before);
        else if (seen) {
          // The time is waived, so only the record's place on the world's clock differs.
          const { world, now, ...clock } = undone.state.clock;
          expect(world).toBe(character.reading.world);
          expect(now).toBeLessThanOrEqual(before.state.clock.now);
          expect({ ...undone, state: { ...undone.state, clock: 0 } }).toEqual({
            ...before,
            state: { ...before.state, clock: 0 },
          });
          expect(clock.dayStart).toBeLessThanOrEqual(now);
        }
        Object.assign(character, after);
      }
    }));

  test("rewinding the clock's own events and replaying them changes nothing, and rolls nothing", () =>
    always(
      (tale, steps: number[], share: number) => {
        const [character, witness] = [told(tale), told(tale)];
        const total = steps.reduce((a, b) => a + b);
        const back = Math.ceil((total * share) / 100);
        for (const seconds of steps) character.advance(seconds);
        const ahead = snapshot(character);
        fc.pre(character.record.steps[0]?.revision === 1);

        character.roller = (question) =>
          question.kind === "death" ? 1 : expect.fail(`rolled ${JSON.stringify(question)} again`);
        character.advance(-(back >> 1)).advance((back >> 1) - back);
        witness.advance(total - back);
        expect(snapshot(character)).toEqual(snapshot(witness));
        character.advance(back);
        expect(snapshot(character)).toEqual(ahead);
      },
      fc.array(span, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 100 }),
    ));

  test("a pause, a death on the sheet and a change of date leave out time alike", () =>
    always(
      (tale, seconds: number, later: number) => {
        const [first, ...others] = Object.values(WAYS_TO_LEAVE_OUT).map((leaveOut) => {
          const { history, ...rest } = snapshot(leaveOut(told(tale, 0), seconds).advance(later));
          return rest;
        });
        for (const other of others) expect(other).toEqual(first);
      },
      span,
      span,
    ));

  test("more single days than there are steps rewind to any moment as it was", () =>
    fc.assert(
      fc.property(story(ruleset), fc.integer({ min: 1, max: 24 * DAY }), (tale, kept) => {
        const [character, witness] = [told(tale), told(tale)];
        // Days that each fill the history are too large to keep, and the oldest are dropped.
        for (let day = 0; day < 24; day++) fc.pre(character.advance(DAY).last.length < HISTORY_LENGTH);
        character.advance(kept - 24 * DAY);
        expect(snapshot(character)).toEqual(snapshot(witness.advance(kept)));
      }),
      runs(4),
    ));

  test("stepping a combat to and fro ends as stepping straight through it", () =>
    always(
      (tale, moves: number[]) => {
        const [stepped, straight] = [told(tale), told(tale)];
        let [round, furthest] = [1, 1];
        stepped.round(1);
        for (const move of moves) {
          round = Math.max(1, round + move);
          furthest = Math.max(furthest, round);
          stepped.round(round);
        }
        while (round < furthest) stepped.round(++round);
        for (round = 1; round <= furthest; round++) straight.round(round);
        expect(snapshot(stepped.endCombat())).toEqual(snapshot(straight.endCombat()));
      },
      fc.array(fc.constantFrom(1, 1, -1, -2), { minLength: 3, maxLength: 12 }),
    ));

  test("a story in which every roll waits for its player ends as one rolled automatically", () =>
    always((tale) => {
      const face = fixedDice(tale.seed);
      const [automatic, prompted] = [cast(tale), cast(tale)];
      automatic.roller = (question) => (question.kind === "death" ? 1 : face(question));
      prompted.roller = (question, skip) =>
        question.kind === "dice" || (skip && question.check) ? face(question) : "wait";
      for (const deed of tale.deeds.filter(({ type }: any) => type !== "fight")) {
        perform(automatic, deed);
        perform(prompted, deed);
        while (prompted.record.waiting)
          prompted.answer(automatic.roller(prompted.record.waiting.question, false) as number);
      }
      expect(snapshot(prompted)).toEqual(snapshot(automatic));
      expect(prompted.events).toEqual(automatic.events);
    }));
});
