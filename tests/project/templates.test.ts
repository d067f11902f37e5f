import { readFileSync, readdirSync } from "node:fs";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { scopeNames } from "../../scripts/templates";

/** Every name that a template would look up as a helper before it tries the data. */
function helpersIn(template: string): string[] {
  const code = String(Handlebars.precompile(template));
  return Array.from(code.matchAll(/lookupProperty\(helpers,"([^"]+)"\)/g), ([, name]) => name!);
}

test("another package's helper cannot stand in for our data", () => {
  const engine = Handlebars.create();
  engine.registerHelper("path", () => "systems/ose");
  const template = "{{#each icons}}{{@index}} {{path}} {{{path}}}{{else}}none{{/each}}";
  expect(engine.compile(scopeNames(template))({ icons: [{ path: "<a>" }] })).toBe("0 &lt;a&gt; <a>");
});

test("the shipped templates call only helpers that Foundry 13 and 14 both have", () => {
  const shipped = readdirSync("templates").map((name) => scopeNames(readFileSync(`templates/${name}`, "utf8")));
  const known = "if unless each with localize checked disabled selectOptions eq not and or".split(" ");
  const used = shipped.flatMap(helpersIn);
  expect(used).toContain("localize");
  expect(used.filter((name) => !known.includes(name))).toEqual([]);
});

test("every template has a type for its data, and every type a template", () => {
  const typed = readFileSync("src/apps/templates.ts", "utf8").matchAll(/^ {4}"?([\w-]+)"?: /gm);
  expect(Array.from(typed, ([, name]) => `${name}.hbs`).sort()).toEqual(readdirSync("templates").sort());
});
