import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseDrugs } from "../../src/library/parse";
import { brief, fixture, seeded, soup } from "./support";

const COMET_TAIL = {
  name: "Comet Tail",
  ruleset: "tracks",
  duration: "1d4 hours",
  benefit: {
    modifiers: [
      { stat: "saves", value: 2, against: "mind-affecting" },
      { stat: "ac", value: -1 },
    ],
    reminders: ["Bright lights leave trails across the user's sight."],
  },
  rules: { dc: 16, addictionDc: 15, poisonTracks: ["dex", "wis"], addiction: ["mental"], save: "fortitude" },
};
const RIVET = {
  name: "Rivet",
  price: 2000,
  onset: "1 minute",
  duration: "10 minutes",
  benefit: { modifiers: [{ stat: "fortitude", value: 4 }] },
  crash: { conditions: ["fatigued"] },
  crashDuration: "1 hour",
  rules: { dc: 20, addictionDc: 18, poisonTracks: ["str"], addiction: ["physical", "mental"], save: "will" },
};

const [BOOK, WEB] = [fixture("book.txt"), fixture("web.txt")];
const HTML = WEB.replace(/Type|Save|Addiction|Track|Effect|Price per Dose/g, "<strong>$&</strong>")
  .replaceAll("drug (", "@UUID[Compendium.rules.x]{Drug} (")
  .replaceAll("\n", "</p><p>");
const block = (effect: string, head = "Haze") =>
  `${head}\nType drug; Save Fortitude DC 12; Addiction DC 12 (physical)\nTrack Strength; Effect ${effect}`;

describe("stat blocks", () => {
  it("reads a long page of HTML on one line as it does with line breaks", () => {
    const page = Array.from({ length: 300 }, (_, index) =>
      block("+2 to <em>Will saves</em> for 1 hour.", `Haze ${index}`).replace(/.+/g, '<p class="a b">$&</p>'),
    ).join("\n");
    const { drugs } = parseDrugs(page.replaceAll("\n", ""));
    expect(drugs).toHaveLength(300);
    expect(drugs).toEqual(parseDrugs(page).drugs);
  });

  it.each([
    ["a book", BOOK],
    ["a web page", WEB],
    ["Markdown", fixture("markdown.txt")],
    ["a wiki's Markdown", fixture("wiki.txt")],
    ["HTML", HTML],
    ["Windows", BOOK.replaceAll("\n", "\r\n")],
    ["a page with blank lines and hard spaces", WEB.replaceAll("\n", "\n\n").replaceAll(" DC ", "\u00A0DC\u00A0")],
    ["a page with no Type", WEB.replace(/Type drug \(\w+\); /g, "")],
    [
      "one line",
      WEB.slice(WEB.indexOf("Comet"))
        .replace(/^(Source|Welders).*/gm, "")
        .replace(/\n+/g, " "),
    ],
  ])("are read from %s", (_, source) => {
    expect(parseDrugs(source)).toMatchObject({ drugs: [COMET_TAIL, RIVET], problems: [] });
  });

  it("keep what has no field in the description, as text", () => {
    expect(parseDrugs(WEB.replace("by it", "by <script>")).drugs[1]?.description).toBe(
      "<p>Welders swear by &#60;script&#62;.</p><p>Type: drug (injury); Source: Dockside Vices pg. 13</p>",
    );
  });

  it.each(["Level Nine", "Special K", "Addiction", "月の砂", "dr. feelgood"])("may be named %j", (name) => {
    expect(parseDrugs(block("Shaken for 1 hour.", name)).drugs).toMatchObject([{ name }]);
  });

  it("apply what is understood of a sentence, and keep the rest", () => {
    const effect = "+2 bonus to Will saves and darkvision for 2 hours.";
    expect(parseDrugs(block(effect)).drugs[0]).toEqual(
      expect.objectContaining({
        duration: "2 hours",
        benefit: { modifiers: [{ stat: "will", value: 2 }], reminders: ["darkvision for 2 hours"] },
      }),
    );
  });

  it("end a sentence before a script that has no capitals", () => {
    const [drug] = parseDrugs(block("You are shaken for 1 hour. 月が見える")).drugs;
    expect(drug?.benefit).toEqual({ conditions: ["shaken"], reminders: ["月が見える"] });
  });

  it("do not give one time to effects that have their own", () => {
    const { drugs, problems } = parseDrugs(block("You are stunned for 1 round. You gain +2 AC for 1 hour."));
    expect(drugs[0]?.benefit).toEqual({
      timed: [
        { duration: "1 round", conditions: ["stunned"] },
        { duration: "1 hour", modifiers: [{ stat: "ac", value: 2 }] },
      ],
    });
    expect(brief(problems)).toEqual(["1 duration manyDurations"]);
  });

  it.each([
    [block("You feel fine."), 1, ["1 duration noDuration"]],
    [block("Shaken for 1 hour.", ""), 0, ["2 name required"]],
    [block("Shaken for 1 hour.").replace("Strength", "Luck"), 0, ["1 rules.poisonTracks.0 choice"]],
    [block("Shaken for 1 hour.").replace("Strength", "Strength (special)"), 1, ["1 partlyRead"]],
    [block("Shaken for 1 hour.").replace(" (physical)", ""), 0, ["1 rules.addiction required"]],
    [`${WEB}\nGrey Lung\nType disease (inhaled); Save Fortitude DC 14`, 2, ["14 otherAffliction"]],
  ])("report on %j", (source, count, problems) => {
    const parsed = parseDrugs(source);
    expect([parsed.drugs.length, brief(parsed.problems)]).toEqual([count, problems]);
  });

  it("give a drug or a problem, however they are damaged", () => {
    const pieces = [
      ..."\n;:()*_<>[]|. ",
      "Type drug",
      "Save DC 1",
      "Effect",
      "Track",
      " for 1 hour",
      "After ",
      "+2",
      "9",
    ];
    const damage = fc.tuple(fc.nat(BOOK.length), fc.nat(30), soup(pieces, 6));
    const property = fc.property(fc.constantFrom(BOOK, WEB, HTML), fc.array(damage, { maxLength: 4 }), (file, cuts) => {
      const source = cuts.reduce((text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut), file);
      const { drugs, problems } = parseDrugs(source);
      expect(drugs.length + problems.length).toBeGreaterThan(0);
    });
    fc.assert(property, seeded(1000));
  });

  // A pattern that went back over such a run would take minutes, far past the test's time limit.
  it("do not hang on a long run of one piece, nor do the other formats", () => {
    const pieces = [
      ...' \n_*<[(",;:|.-1a&@',
      "a ",
      ". ",
      "1,",
      "<p ",
      "<!--",
      "<?",
      "[[",
      "[a](",
      "Effect ",
      "for 1 hour ",
      " and ",
    ];
    const frames = [
      (run: string) => block(`${run}x`),
      (run: string) => `${run}\n${WEB}`,
      (run: string) => `name,ruleset,outcomes\nA,severity,${run}x`,
      (run: string) => JSON.stringify({ name: run, ruleset: "tracks", benefit: `${run}x`, price: `${run}x` }),
    ];
    const property = fc.property(fc.constantFrom(...frames), soup(pieces, 2), (frame, piece) => {
      const { drugs, problems } = parseDrugs(frame("".padEnd(300_000, piece)));
      expect(drugs.length + problems.length).toBeGreaterThan(0);
    });
    fc.assert(property, seeded(30));
  });
});
