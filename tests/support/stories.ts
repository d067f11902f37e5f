import fc from "fast-check";
import { readCatalogue } from "../../scripts/catalogue";
import { Refusal } from "../../src/engine/text";
import { Character, DAY, HOUR, MINUTE } from "./character";
import { RANDOM_RULE, anyHouseRule, drugsFor, play } from "./house-rules";

/** `COMEDOWN_EFFORT=50 npm test` runs fifty times the cases, and `COMEDOWN_SEED` picks others. */
export const EFFORT = Number(process.env.COMEDOWN_EFFORT ?? 1);
export const SEED = Number(process.env.COMEDOWN_SEED ?? 1);
export const runs = (cases: number) => ({ seed: SEED, numRuns: Math.ceil(cases * EFFORT) });

/** A failing story is printed with its drugs' ids alone. */
export const CATALOGUE: any[] = readCatalogue().map((drug) =>
  Object.defineProperty(drug, fc.toStringMethod, { value: () => drug.id }),
);
const DRUGS = [...CATALOGUE, ...drugsFor("fifth"), ...drugsFor(RANDOM_RULE)];
export const RULESETS = [...new Set(DRUGS.map(({ ruleset }) => ruleset))];

export const span = fc.oneof(
  fc.integer({ min: 1, max: 10 * MINUTE }),
  fc.integer({ min: 1, max: 24 }).map((hours) => hours * HOUR),
  fc.integer({ min: 1, max: 9 * DAY }),
);

/** Something that a table does to a character. */
function deed(drugs: any[]) {
  const drug = fc.constantFrom(...drugs);
  const of = (type: string, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  return fc.oneof(
    { weight: 6, arbitrary: of("dose", { drug, doses: fc.integer({ min: 1, max: 2 }), unwilling: fc.boolean() }) },
    of("dose", { drug, secret: fc.constant(true) }),
    { weight: 4, arbitrary: of("advance", { seconds: span }) },
    { weight: 2, arbitrary: of("rest", { kind: fc.constantFrom("short", "long", "bed") }) },
    { weight: 2, arbitrary: of("action", { pick: fc.nat() }) },
    of("fight", { rounds: fc.integer({ min: 1, max: 6 }) }),
    of("setStage", { drug, stage: fc.integer({ min: 0, max: 3 }) }),
    of("routine", { routine: fc.record({ drug, doses: fc.constant(1), everyDays: fc.integer({ min: 1, max: 3 }) }) }),
    of("endScene", { seconds: fc.constant(HOUR) }),
    of("endSession"),
    { weight: 2, arbitrary: of("edit", { edit: fc.constantFrom("skipOnset", "endDrug", "cure", "reveal"), drug }) },
    of("trigger", { pick: fc.nat() }),
    of("absence", { seconds: span }),
    of("signal", { signal: fc.constant({ name: "damaged", amount: 30, round: null }) }),
  );
}

/** A few drugs of one rule set, or of any, and what the table does with them. */
export function story(ruleset?: string) {
  const pool = DRUGS.filter((drug) => !ruleset || drug.ruleset === ruleset);
  return fc.subarray(pool, { minLength: 1, maxLength: 3 }).chain((drugs) =>
    fc.record({
      seed: fc.nat(),
      world: fc.integer({ min: 0, max: 23 }).map((hour) => hour * HOUR),
      dice: fc.constantFrom("d20", "pool"),
      midnightOnly: fc.boolean(),
      drugs: fc.constant(drugs),
      ...(drugs.some((drug) => drug.ruleset === RANDOM_RULE) && { rule: anyHouseRule }),
      deeds: fc.array(deed(drugs), { minLength: 1, maxLength: 14, size: "max" }),
    }),
  );
}

/** Refusals are part of a story. Anything else thrown is a fault. */
export function perform(character: Character, deed: any) {
  try {
    if (deed.type === "advance") character.advance(deed.seconds);
    else if (deed.type === "rest") character.rest(deed.kind);
    else if (deed.type === "action") act(character, deed.pick);
    else if (deed.type === "edit") character.order({ type: deed.edit, drug: deed.drug.id });
    else if (deed.type === "trigger") trigger(character, deed.pick);
    else if (deed.type === "absence") pauseFor(character, deed.seconds);
    else if (deed.type === "fight") {
      for (let round = 1; round <= deed.rounds; round++) character.round(round);
      character.endCombat();
    } else character.order(deed);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "damaged-record") throw error;
  }
}

function act(character: Character, pick: number) {
  const offered = character.views.flatMap((view) =>
    (view.ruleset.actions ?? []).flatMap((action) =>
      (action.scope === "drug" ? view.drugs : [undefined])
        .filter((drug) => action.available(view, drug))
        .map((drug) => [view.ruleset.id, action.id, drug] as const),
    ),
  );
  if (offered.length) character.act(...offered[pick % offered.length]);
}

function trigger(character: Character, pick: number) {
  const offered = character.effects.flatMap(({ drug, triggered = [] }) =>
    triggered.map(({ when }) => ({ drug, when })),
  );
  if (offered.length) character.order({ type: "trigger", ...offered[pick % offered.length] });
}

export const pauseFor = (character: Character, seconds: number) =>
  character.order({ type: "pause", paused: true }).advance(seconds).order({ type: "pause", paused: false });

/** The character at the story's start. The GM lets every death happen, unless `death` is 0. */
export function cast({ seed, world, dice, midnightOnly, drugs, rule }: any, death = 1) {
  if (rule) play(rule);
  const stock = Object.fromEntries(drugs.map(({ id }: any) => [id, 40]));
  const character = new Character({
    seed,
    world,
    midnightOnly,
    stock,
    profile: { dice, con: 12, fortitude: 3, will: 2 },
  });
  character.roller = ({ kind }) => (kind === "death" ? death : undefined);
  return character;
}

export function told(tale: any, death = 1) {
  const character = cast(tale, death);
  for (const deed of tale.deeds) perform(character, deed);
  return character;
}

/** The same question always gets the same answer, however many were asked before it. */
export function fixedDice(seed: number) {
  return ({ kind, check, formula }: any) => {
    if (kind === "death") return 0;
    if (check) return check.mechanic === "d20" ? (seed % 20) + 1 : seed % 2;
    return formula.dice.length + formula.constant;
  };
}
