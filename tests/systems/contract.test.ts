import { describe, expect, test } from "vitest";
import { majorVersion, MODELS, modelsOf } from "../../sandbox/foundry/systems";
import { hasAdapter, shippedAdapters } from "../../src/systems";
import type { TableOptions } from "../support/table";
import { playingContract } from "./contract/playing";
import { readingContract } from "./contract/reading";
import { openWith } from "./contract/support";

const ADAPTERS = await shippedAdapters();
const EXPECTATIONS = import.meta.glob<any>("./expectations/*.ts", { eager: true, import: "default" });

test.each(ADAPTERS)("the adapter for $title and its models follow the same releases", ({ ids, version, table }) => {
  const models = modelsOf(ids[0]!);
  expect(models.map((model) => model.version).join(", ")).toBe(version);
  expect([...new Set(models.flatMap(({ generations }) => generations))]).toEqual(table.generations);
});

describe.each(MODELS.filter(({ id }) => hasAdapter(id)))("$id $version", (model) => {
  const { id: system, generations } = model;
  const adapter = ADAPTERS.find(({ ids }) => ids.includes(system))!;

  describe.each(generations)("on Foundry %i", (generation) => {
    const expected = EXPECTATIONS[`./expectations/${adapter.ids[0]}.ts`];
    const open = (options?: TableOptions) => openWith({ system, version: majorVersion(model), generation, ...options });
    describe("alone", () => readingContract({ adapter, expected, open }));
    describe("in play", () => playingContract({ adapter, expected, open }));
  });
});
