import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { readCatalogue } from "../../scripts/catalogue";
import { exportDrugs } from "../../src/library/export";
import { parseDrugs } from "../../src/library/parse";
import { anyDrug, brief, fixture, seeded, soup } from "./support";

const [CSV, JSON_LIST] = [fixture("drugs.csv"), fixture("drugs.json")];
const clean = parseDrugs(JSON_LIST);
const table = Papa.parse<string[]>(CSV.trim()).data;
const dust = { name: "Red Dust", ruleset: "severity", rules: { dc: 14 } };

function outcome(source: unknown) {
  const { drugs, problems } = parseDrugs(typeof source === "string" ? source : JSON.stringify(source));
  return [drugs.map(({ id }) => id), brief(problems)];
}

describe("JSON", () => {
  it("reads structure and text alike", () => {
    expect(clean.problems).toEqual([]);
    expect(clean.drugs.map(({ id }) => id)).toEqual(["red-dust", "comet-tail", "crème-de-nuit", "月の砂"]);
    expect(clean.drugs[0]).toMatchObject({ drawback: { modifiers: [{ stat: "will", value: -1 }] }, rules: { dc: 14 } });
  });

  it.each([
    ["one drug", dust],
    ["an export file", { $schema: "drug.schema.json", format: 1, drugs: [dust] }],
    ["an item that Foundry exported", { name: "Item", flags: { comedown: { drug: { format: 1, ...dust } } } }],
    ["loose names and types", { Name: "Red Dust", "Rule Set": "Severity", DC: "14", price: null }],
    ["a code fence", `\`\`\`json\n${JSON.stringify(dust)}\n\`\`\``],
  ])("reads %s", (_, source) => expect(outcome(source)).toEqual([["red-dust"], []]));

  it("names every unknown key", () => {
    expect(
      outcome({ by: "me", drugs: [{ ...dust, durration: "1 hour", rules: { dc: 14, x: 1, potence: 2 } }] }),
    ).toEqual([
      ["red-dust"],
      ["by ignored", "1 rules.x ignored", "1 rules.potence otherRuleset", "1 durration ignored"],
    ]);
  });

  it("keeps the good drugs and places each problem", () => {
    expect(outcome([{ ...dust, onset: "5", rules: {} }, dust, 7, { ...dust, name: "RED DUST" }])).toEqual([
      ["red-dust"],
      ["1 onset noUnit", "1 rules.dc required", "3 notADrug", "4 id duplicateId"],
    ]);
  });

  it("leaves prototypes alone", () => {
    const source = '{"name":"A","ruleset":"severity","__proto__":{"x":1},"rules":{"dc":14,"__proto__":{"x":1}}}';
    expect(outcome(source)).toEqual([["a"], ["1 __proto__ ignored", "1 rules.__proto__ ignored"]]);
    expect("x" in {}).toBe(false);
  });
});

describe("CSV", () => {
  it.each([
    ["as it stands", CSV],
    ["with a byte-order mark and CRLF", `\uFEFF${CSV.replaceAll("\n", "\r\n")}`],
    ["in a code fence", `\`\`\`csv\n${CSV}\`\`\`\n`],
    ["with odd spaces in names", CSV.replace("Red Dust", "Red\u00A0Dust").replace("Comet Tail", '"Comet\nTail"')],
    ["with CR", CSV.replaceAll("\n", "\r")],
    ["with semicolons and decimal commas", Papa.unparse(table, { delimiter: ";" }).replace("12.5", "12,5")],
    ["with spaces around quoted cells", Papa.unparse(table, { delimiter: " , ", quotes: true })],
    ["with tabs", Papa.unparse(table, { delimiter: "\t" })],
    ["under titles", `sep=;\nMy drugs, by name\n\n${Papa.unparse(table, { delimiter: ";" })}`],
    ["with blank rows and a repeated header", CSV.replace("\nCr", `\n\n,,,\n${table[0]}\nCr`)],
    ["with other case and spacing", CSV.replace("name,ruleset", " Name ,RULE SET").replace("onDc", "on DC")],
    ["with names spelled out", CSV.replace("dex, wis", "Dexterity and Wisdom").replace("habit,s", "Habit,S")],
    ["with thousands and dashes for blanks", CSV.replace("1200", '"1,200 cr"').replaceAll(",,,", ",-,N/A,")],
    [
      "as a Markdown table",
      table
        .map((row) => `| ${row.join(" | ")} |`)
        .join("\n")
        .replace("\n", "\n|---|:--|\n"),
    ],
  ])("reads the same drugs %s", (_, source) => expect(parseDrugs(source)).toEqual(clean));

  it.each([
    ["name,ruleset,dc,Notes\nA,severity,14,mine", ["a"], ["1 Notes ignoredColumn"]],
    ["name,ruleset,dc,\nA,severity,14,mine", ["a"], ["1 unnamedColumn"]],
    ["name,ruleset,dc,potence\nA,severity,14,2", ["a"], ["2 rules.potence otherRuleset"]],
    ["Title\n\nname,ruleset,dc\nA,severity,high\n\nB,severity,9", ["b"], ["4 rules.dc number"]],
    ["name,ruleset,dc,DC\nA,severity,14,15", [], ["2 rules.dc givenTwice"]],
    ["name,ruleset,dc,benefit\nA,severity,14,calm, happy", [], ["2 extraCell"]],
    ["name,ruleset,dc,benefit\nA,severity,14,#NAME?", ["a"], ["2 benefit spreadsheetError"]],
    ["name;ruleset;dc;price\nA;severity;14;1.200", ["a"], ["2 price ambiguousNumber"]],
    ["name,ruleset,dc,price\nA,severity,14,5 sp", ["a"], ["2 price number"]],
    ['name,ruleset,dc\nA,severity,14\n"B,severity,14\nC,severity,14', ["a"], ["3 quotes"]],
    ["name,ruleset,dc\nA,severity,14\na,severity,15", ["a"], ["3 id duplicateId"]],
    ["ruleset,dc\nseverity,14", [], ["noNameColumn"]],
    ["name,price\nA,14", [], ["2 ruleset noRuleset"]],
    ["name,ruleset,dc\n", [], ["noDrugs"]],
  ])("reports on %j", (source, ids, problems) => expect(outcome(source)).toEqual([ids, problems]));
});

describe("a file that cannot be read", () => {
  const rows = (count: number) =>
    `name,ruleset,dc\n${Array.from({ length: count }, (_, n) => `D${n},severity,9\n`).join("")}`;

  it.each([
    ["noDrugs", " \n"],
    ["noDrugs", "[]"],
    ["unrecognised", "Dear diary"],
    ["json", '{"name": "A",}'],
    ["json", `// Mine\n${JSON_LIST}`],
    ["curlyQuotes", "{“name”: “A”}"],
    ["newerFormat", '{"format": 3, "drugs": []}'],
    ["encoding", Buffer.from(CSV, "utf16le").toString()],
    ["encoding", Buffer.from(CSV, "latin1").toString()],
    ["notText", "PK\x03\x04\x14\0"],
    ["fileTooLarge", "月".repeat(2_000_000)],
    ["tooManyDrugs", rows(5001)],
    ["tooManyDrugs", JSON.stringify(Array(5001).fill(dust))],
    ["tooManyDrugs", "A\nType drug\n".repeat(5001)],
  ])("gets the one problem %s", (key, source) => expect(outcome(source)).toEqual([[], [key]]));

  it("does not include one at the limit", () => expect(parseDrugs(rows(5000)).drugs).toHaveLength(5000));

  it("never throws", () => {
    const pieces = [...'{}[]",;:\n\t', "name", "ruleset", "severity", "dc", "rules", "drugs", "14", "json:", "null"];
    const damaged = fc
      .tuple(fc.constantFrom(CSV, JSON_LIST), fc.nat(600), fc.nat(20), soup(pieces, 4))
      .map(([file, at, cut, insert]) => file.slice(0, at) + insert + file.slice(at + cut));
    const shaped = fc.dictionary(
      fc.constantFrom("ruleset", "rules", "benefit", "outcomes", "flags", "drugs"),
      fc.jsonValue(),
    );
    const property = fc.property(
      fc.oneof(
        damaged,
        shaped.map((junk) => JSON.stringify({ ...dust, ...junk })),
      ),
      (source) => {
        const { drugs, problems } = parseDrugs(source);
        expect(drugs.length + problems.length).toBeGreaterThan(0);
      },
    );
    fc.assert(property, seeded(1500));
  });
});

describe.each(["json", "csv"] as const)("export as %s", (format) => {
  it("loses nothing of any drug", () => {
    const property = fc.property(
      fc.uniqueArray(anyDrug, { minLength: 1, maxLength: 3, selector: ({ id }) => id }),
      (drugs) => {
        const [parsed, ...more] = exportDrugs(drugs, format).map((file) => parseDrugs(file));
        // Random drugs can lack a time that their effects need.
        const problems = brief(parsed!.problems).filter((problem) => !problem.endsWith("neverApplies"));
        expect([parsed!.drugs, problems, more]).toEqual([drugs, [], []]);
      },
    );
    fc.assert(property, seeded(400));
  });

  it("loses nothing of the catalogue", () => {
    const drugs = readCatalogue();
    expect(exportDrugs(drugs, format).map(parseDrugs)).toEqual([{ drugs, problems: [] }]);
  });

  it("splits what would be too large to import", () => {
    const drugs = Array.from({ length: 300 }, (_, n) => ({
      ...clean.drugs[0]!,
      id: `d${n}`,
      description: "x".repeat(20_000),
    }));
    const files = exportDrugs(drugs, format);
    expect(files).toHaveLength(2);
    expect(files.flatMap((file) => parseDrugs(file).drugs)).toEqual(drugs);
  });
});

describe("an exported table", () => {
  it("is written as people write it", () => {
    const [file = ""] = exportDrugs(clean.drugs, "csv");
    expect(file).toContain("1 minute,1d4 hours,'+2 initiative; 1d6 temp HP,'-1 Will");
    expect(file).not.toContain("json:");
  });

  it.each([",", ";", "\t"])("has no cell that runs as a formula, split at %j", (delimiter) => {
    const property = fc.property(anyDrug, (drug) => {
      const cells = Papa.parse<string[]>(exportDrugs([drug], "csv")[0]!, { delimiter }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
    });
    fc.assert(property, seeded(200));
  });
});

it("names the one drug of a list that is from a newer release, and reads the rest", () =>
  expect(outcome([{ ...dust, name: "Newer", format: 99 }, dust])).toEqual([["red-dust"], ["1 newerFormat"]]));

it("names stages that are numbered out of order, and does not read them in that order", () => {
  const stages = "Stage 2 (1 hour): sickened | Stage 1 (1 hour): dazzled";
  const { drugs, problems } = parseDrugs(JSON.stringify({ name: "Fog", ruleset: "affliction", dc: 14, stages }));
  expect([drugs[0]?.rules, problems[0]?.field]).toEqual([{ dc: 14 }, "rules.stages.0"]);
});

it("exports more drugs than one import takes as two files", () => {
  const [one] = parseDrugs(JSON.stringify(dust)).drugs;
  const files = exportDrugs(Array(5001).fill(one), "json");
  expect(files.map((file) => JSON.parse(file).drugs.length)).toEqual([2501, 2500]);
});
