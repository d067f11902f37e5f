import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCatalogue } from "../../scripts/catalogue";
import { fixture } from "../library/support";
import { axe, openSandbox, type SandboxPage } from "../support/browser";
import { MARKUP, importText, openWindow, worldItems } from "./library-support";

const file = (buffer: Buffer) => ({ name: "drugs.csv", mimeType: "", buffer });
const storedDrugs = async (box: SandboxPage) => (await worldItems(box.gm)).map(({ flags }) => flags.comedown.drug);
const answer = (box: SandboxPage, name: string) => box.gm.locator("dialog").getByRole("button", { name }).click();

test.each(["light", "dark"] as const)("a preview places each problem and stores nothing (%s)", async (theme) => {
  const box = await openSandbox({ users: ["gm"], empty: true, theme });
  const { window, click } = await openWindow(box.gm, "Import");
  const status = window.getByRole("status");
  await box.clearLog();
  await window.locator("textarea").fill(`name\truleset\tdc\n${MARKUP}\tseverity\t14\n${MARKUP}2\tseverity\t${MARKUP}`);
  await expect.poll(() => status.textContent()).toBe("Ready to import: 1. Left out for errors: 1.");
  expect((await window.locator("td").allInnerTexts()).map((cell) => cell.trim())).toEqual([
    `3 ${MARKUP}2`,
    "Base DC",
    `“${MARKUP}” is not a number.`,
  ]);
  expect([await box.writes(), await window.locator('img[src="x"]').count()]).toEqual([[], 0]);
  expect(await axe(box.gm, ".comedown-import")).toEqual([]);

  await click("Import");
  await expect.poll(() => status.textContent()).toBe("Drugs imported: 1.");
  expect(await storedDrugs(box)).toMatchObject([{ name: MARKUP, rules: { dc: 14 } }]);

  await window.locator("[type=file]").setInputFiles(file(Buffer.alloc(5 * 1024 * 1024 + 1, "a")));
  await expect.poll(() => window.textContent()).toContain("over the limit of 5 MB");
  expect(await window.getByRole("button", { name: "Import", exact: true }).isDisabled()).toBe(true);
  // As a spreadsheet saves "Unicode text".
  await window.locator("[type=file]").setInputFiles(file(Buffer.from(`\uFEFF${fixture("drugs.csv")}`, "utf16le")));
  await expect.poll(() => status.textContent()).toBe("Ready to import: 4.");
});

test("nothing is overwritten without asking, and an export imports as it was", async () => {
  const box = await openSandbox({ users: ["gm"], empty: true });
  await importText(box.gm, fixture("book.txt"));
  const original = await storedDrugs(box);
  expect(original.map(({ id }) => id)).toEqual(["comet-tail", "rivet"]);

  const library = await openWindow(box.gm, "Library");
  // The library exports what it lists, and opens on the world's rule set.
  await library.window.locator("select[name=ruleset]").selectOption("");
  await box.settle();
  const exported = async (format: string) => {
    const [download] = await Promise.all([box.page.waitForEvent("download"), library.click(`Export ${format}`)]);
    return readFileSync(await download.path());
  };
  const files = [await exported("JSON"), await exported("CSV")];

  const { window, click } = await openWindow(box.gm, "Import");
  await window.locator("textarea").fill("name,ruleset,dc\nRivet,severity,9\nNew,severity,9");
  await click("Import");
  await answer(box, "Cancel");
  expect(await storedDrugs(box)).toEqual(original);
  await click("Import");
  await answer(box, "Skip them");
  await window.waitFor({ state: "detached" });
  expect(await storedDrugs(box)).toEqual([...original, expect.objectContaining({ id: "new" })]);

  for (const buffer of files) {
    for (const source of [Buffer.from("name,ruleset,dc\nRivet,severity,9"), buffer]) {
      await openWindow(box.gm, "Import");
      await window.locator("[type=file]").setInputFiles(file(source));
      await click("Import");
      await answer(box, "Replace them");
      await window.waitFor({ state: "detached" });
      const rivet = (await worldItems(box.gm))[1];
      expect(rivet.system.description.value).toBe(source === buffer ? original[1].description : "");
    }
    const stored = await storedDrugs(box);
    expect(stored.slice(0, 2)).toEqual(original);
    expect(stored).toHaveLength(3 + readCatalogue().length);
    expect(stored).toEqual(expect.arrayContaining(readCatalogue().map((drug) => ({ format: 2, ...drug }))));
  }
});

test("5,000 drugs are stored in batches, and the library draws a page of them", async () => {
  const box = await openSandbox({ system: "generic", users: ["gm"], empty: true });
  const { window, click } = await openWindow(box.gm, "Import");
  const rows = Array.from({ length: 5000 }, (_, n) => `Drug ${n + 1},severity,9`);
  await window.locator("[type=file]").setInputFiles(file(Buffer.from(["name,ruleset,dc", ...rows].join("\n"))));
  await box.clearLog();
  await click("Import");
  await window.waitFor({ state: "detached", timeout: 100_000 });
  expect(await box.writes(), "the folder, and 50 batches").toHaveLength(51);

  const library = await openWindow(box.gm, "Library");
  const names = () => box.settle().then(() => library.window.locator("[data-key] strong").allTextContents());
  await library.window.getByLabel("Source").selectOption("homebrew");
  expect(await names()).toHaveLength(120);
  expect(await library.window.getByRole("status").textContent()).toContain("5000");
  await library.click("Show more");
  expect((await names()).at(-1)).toBe("Drug 240");
  await library.window.getByRole("searchbox").fill("4999");
  expect(await names()).toEqual(["Drug 4999"]);
});
