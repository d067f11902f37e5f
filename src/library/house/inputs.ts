// The builder's inputs. Which of them there are depends on what has been chosen so far.
import {
  CHECK_NAMES,
  CHECK_SAVES,
  COUNTERS,
  LEVEL_RELIEF,
  MAX_DC,
  MAX_LEVELS,
  MAX_STAGES,
  ROLLS,
  TRIGGERS,
  USE_TRIGGERS,
  WHO,
  WITHDRAWAL_STARTS,
} from "../../rulesets/house/format";

/** `key` is its place within its group, and with the group's `words` gives its label. */
export type Input = { key: string } & (
  | { type: "text" | "time" | "effect" | "boolean" | "condition" }
  | { type: "number" | "steps"; min: number; max: number }
  | { type: "choice"; choices: readonly string[] }
);

/** The inputs of one object in the rule, such as a stage. `path` leads to it, and is empty for the rule itself. */
export interface Group {
  path: string;
  words: string;
  inputs: Input[];
}

/** What is in the inputs now, by path. */
export interface Entered {
  text(path: string): string;
  has(path: string): boolean;
  count(path: string): number;
}

export const pathOf = ({ path }: Group, { key }: Pick<Input, "key">): string => (path ? `${path}.${key}` : key);

const plain = (type: "text" | "time" | "effect" | "boolean" | "condition", key: string): Input => ({ key, type });
const number = (key: string, min: number, max: number): Input => ({ key, type: "number", min, max });
const choice = (key: string, choices: readonly string[]): Input => ({ key, type: "choice", choices });
const group = (path: string, words: string, ...inputs: (Input | false)[]): Group => ({
  path,
  words,
  inputs: inputs.filter((input) => input !== false),
});

const OUTCOME: Input[] = [
  { key: "stages", type: "steps", min: -MAX_STAGES, max: MAX_STAGES },
  { key: "levels", type: "steps", min: -MAX_LEVELS, max: MAX_LEVELS },
  plain("effect", "effect"),
  plain("time", "duration"),
];

function stageGroup(entered: Entered, index: number): Group {
  const withdraws = entered.text("withdrawal.starts") !== "never";
  const effects = [
    plain("effect", "using"),
    withdraws && plain("effect", "withdrawal"),
    plain("effect", "arrival"),
    plain("time", "arrivalDuration"),
  ];
  return group(`stages.${index}`, "stage", plain("text", "name"), ...(index ? effects : []));
}

export interface CheckGroups {
  when: Group;
  roll: Group;
  /** These are absent for a check with no roll. */
  dc?: Group;
  dcChanges: Group[];
  success?: Group;
  failure: Group;
  badFailure?: Group;
  run?: Group;
}

function checkGroups(entered: Entered, index: number): CheckGroups {
  const path = `checks.${index}`;
  const [when, roll] = [entered.text(`${path}.when`), entered.text(`${path}.roll`)];
  const always = {
    when: group(
      path,
      "check",
      choice("name", CHECK_NAMES),
      choice("when", TRIGGERS),
      when === "dose" && number("every", 1, 100),
      when === "interval" && plain("time", "interval"),
      USE_TRIGGERS.some((trigger) => trigger === when) && choice("who", WHO),
      plain("boolean", "npcs"),
    ),
    roll: group(
      path,
      "check",
      choice("roll", ROLLS),
      roll === "save" && choice("save", CHECK_SAVES),
      roll === "formula" && plain("text", "formula"),
      (roll === "formula" || roll === "buttons") && number("chance", 0, 100),
      roll === "formula" && plain("boolean", "under"),
      (roll === "save" || roll === "formula") && plain("boolean", "ignoresWithdrawal"),
    ),
    failure: group(`${path}.failure`, "outcome", ...OUTCOME),
  };
  if (roll === "none") return { ...always, dcChanges: [] };
  const dcChanges = Array.from({ length: entered.count(`${path}.dcChanges`) }, (_, at) =>
    group(
      `${path}.dcChanges.${at}`,
      "dcChange",
      number("amount", -100, 100),
      number("every", 1, 100),
      choice("per", COUNTERS),
      number("after", 0, 100),
      number("most", 1, MAX_DC),
    ),
  );
  const optional = (key: string, ...own: Input[]): Group | undefined =>
    entered.has(`${path}.${key}`) ? group(`${path}.${key}`, "outcome", ...own, ...OUTCOME) : undefined;
  return {
    ...always,
    dc: group(path, "check", number("dc", 0, MAX_DC), dcChanges.length > 0 && plain("boolean", "neverBelowBase")),
    dcChanges,
    success: group(`${path}.success`, "outcome", ...OUTCOME),
    badFailure: roll === "buttons" ? undefined : optional("badFailure", number("by", 1, 100)),
    run: optional("run", number("count", 1, 30), plain("boolean", "inARow")),
  };
}

export interface Groups {
  basics: Group;
  stages: Group[];
  checks: CheckGroups[];
  /** The rest, each under its own heading. */
  others: Group[];
}

export function groupsOf(entered: Entered): Groups {
  const each = <T>(list: string, make: (entered: Entered, index: number) => T): T[] =>
    Array.from({ length: entered.count(list) }, (_, index) => make(entered, index));
  return {
    basics: group(
      "",
      "rule",
      plain("text", "title"),
      number("dc", 0, MAX_DC),
      plain("text", "summary"),
      plain("boolean", "oneTrack"),
    ),
    stages: each("stages", stageGroup),
    checks: each("checks", checkGroups),
    others: [
      group(
        "withdrawal",
        "withdrawal",
        choice("starts", WITHDRAWAL_STARTS),
        entered.text("withdrawal.starts") === "wearsOff" && plain("time", "delay"),
        plain("condition", "condition"),
        number("mostLevels", 1, MAX_LEVELS),
        plain("boolean", "levelsWithinStage"),
      ),
      group("relief", "relief", choice("levels", LEVEL_RELIEF), plain("boolean", "endsRuns")),
      group(
        "limit",
        "limit",
        number("doses", 0, 100),
        number("atLeast", 0, 100),
        plain("boolean", "addsCon"),
        plain("boolean", "allDrugs"),
      ),
      group(
        "fading",
        "fading",
        plain("time", "every"),
        number("forgetDays", 1, 365),
        plain("boolean", "lessCon"),
        plain("boolean", "restClears"),
      ),
      group("", "magic", plain("boolean", "restoration")),
    ],
  };
}

export function allGroups({ basics, stages, checks, others }: Groups): Group[] {
  const ofChecks = checks.flatMap((check) => (Object.values(check) as (Group | Group[] | undefined)[]).flat());
  return [basics, ...stages, ...ofChecks.filter((one) => one !== undefined), ...others];
}
