import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HouseDraft } from "../../src/library/house/draft";
import { parseHouseRule, readHouseRule, writeHouseRule } from "../../src/library/house/file";
import { allGroups, pathOf } from "../../src/library/house/inputs";
import { PRESETS } from "../../src/rulesets/house/presets";
import { anyHouseRule, stagesNamed } from "../support/house-rules";
import { brief, seeded } from "./support";

const LEAST = /```json\n(.*?)```/s.exec(readFileSync("docs/rules/house-rules.md", "utf8"))![1];
const least = JSON.parse(LEAST);

describe("a file", () => {
  test("as in the manual takes its id from its title", () =>
    expect(parseHouseRule(LEAST).rule).toMatchObject({ id: "house-simple-addiction", checks: [{ roll: "save" }, {}] }));

  test("of any rule reads back as that rule", () =>
    fc.assert(
      fc.property(anyHouseRule, (rule) => void expect(parseHouseRule(writeHouseRule(rule)).rule).toEqual(rule)),
      seeded(30),
    ));

  test.each([`\uFEFF${LEAST}`, LEAST.replaceAll("\n", "\r\n"), `\`\`\`json\n${LEAST}\`\`\``])(
    "saved another way is the same (%#)",
    (source) => expect(parseHouseRule(source)).toEqual(parseHouseRule(LEAST)),
  );

  test.each([
    ["", "house.notARule"],
    ['{"drugs": []}', "house.notARule"],
    ["[]", "house.notARule"],
    ["{", "json"],
    [LEAST.replace('"format"', "“format”"), "curlyQuotes"],
    [LEAST.replace("Clean", "Cl\uFFFDan"), "encoding"],
    [LEAST.replace('"format": 1', '"format": 2'), "newerFormat"],
    [" ".repeat(600_000), "house.fileTooLarge"],
  ])("that is no rule says why (%#)", (source, why) => expect(brief(parseHouseRule(source).problems)).toEqual([why]));

  const check = (more: object) => ({ checks: [{ name: "toll", when: "dose", ...more }] });
  const wordy = { reminders: Array(30).fill("x".repeat(300)) };
  test.each([
    [{ id: "tracks" }, "id house.id"],
    [{ script: "alert(1)" }, "script house.unknownField"],
    [{ stages: stagesNamed("a") }, "stages house.stages"],
    [{ stages: stagesNamed(..."abcdefghijklm") }, "stages tooMany"],
    [{ stages: stagesNamed("a", "a") }, "stages.1.id house.repeated"],
    [{ stages: least.stages.toReversed() }, "stages.0 house.firstStage"],
    [{ stages: stagesNamed(..."abcdefg").map((one, at) => (at ? { ...one, using: wordy } : one)) }, "house.tooLarge"],
    [{ moved: { gone: "nowhere" } }, "moved house.moved"],
    [{ checks: [least.checks[0], least.checks[0]] }, "checks.1.name house.repeated"],
    [check({ when: "interval" }), "checks.0.interval house.interval"],
    [check({ when: "interval", interval: "1d6 - 1d4 hours" }), "checks.0.interval house.interval"],
    [check({ roll: "formula" }), "checks.0.formula required"],
    [check({ roll: "formula", formula: "1d6; `x`" }), "checks.0.formula house.formula"],
    [check({ failure: { effect: { conditions: ["sickened"] } } }), "checks.0.failure.duration house.needsTime"],
    [check({ dc: "12" }), "checks.0.dc quotedNumber"],
    [{ fading: { every: "1 encounter" } }, "fading.every unit"],
  ])("with a mistake names it (%#)", (change, problem) => {
    const { rule, problems } = readHouseRule({ ...least, ...change });
    expect([rule, brief(problems)]).toEqual([undefined, [problem]]);
  });
});

describe("the builder's draft", () => {
  /** Types into every input what it already shows. */
  function retyped(rule: any) {
    const draft = new HouseDraft(rule);
    for (const group of allGroups(draft.groups))
      for (const input of group.inputs) draft.write(pathOf(group, input), draft.text(pathOf(group, input)));
    return draft.read();
  }

  test.each(Object.entries(PRESETS))("keeps all of the preset %s", (_, rule) =>
    expect(retyped(rule)).toEqual({ rule, errors: new Map() }),
  );

  test("of any rule reads the same once each input is typed again", () =>
    fc.assert(
      fc.property(anyHouseRule, (rule) => void expect(retyped(rule).rule).toEqual(new HouseDraft(rule).read().rule!)),
      seeded(30),
    ));

  test("blames the input at fault, and never one that is hidden", () => {
    const draft = new HouseDraft(PRESETS.blank);
    const typed = { "checks.0.when": "interval", "checks.0.interval": "soon", "limit.doses": "", title: " " };
    for (const [path, text] of Object.entries(typed)) draft.write(path, text);
    expect([...draft.read().errors.keys()].sort()).toEqual(["checks.0.interval", "limit.doses", "title"]);
    draft.write("checks.0.when", "dose");
    expect([...draft.read().errors.keys()].sort()).toEqual(["limit.doses", "title"]);
  });

  test("is valid with every part that can be added", () => {
    const draft = new HouseDraft(PRESETS.blank);
    for (let check = 2; check < 6; check++) draft.addCheck();
    for (const part of ["dcChanges", "run", "badFailure"]) draft.addPart(`checks.5.${part}`);
    draft.addStage("new", "New");
    draft.swap("stages", 1);
    draft.remove("checks.5.run");
    const { checks, stages } = draft.read().rule!;
    expect(stages.map(({ id }) => id)).toEqual(["clean", "new", "addicted"]);
    expect([checks[5].run, checks[5].badFailure?.by, checks[5].dcChanges.length]).toEqual([undefined, 5, 1]);
  });
});
