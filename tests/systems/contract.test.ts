import { describe, expect, test } from "vitest";
import { findSystem, SYSTEMS } from "../../sandbox/foundry/systems";
import { hasAdapter, shippedAdapters } from "../../src/systems";
import type { TableOptions } from "../support/table";
import { playingContract } from "./contract/playing";
import { readingContract } from "./contract/reading";
import { openWith } from "./contract/support";

const ADAPTERS = await shippedAdapters();
const EXPECTATIONS = import.meta.glob<any>("./expectations/*.ts", { eager: true, import: "default" });

test.each(ADAPTERS)("the adapter for $title and its model follow the same release", ({ ids, version, table }) => {
  expect(findSystem(ids[0]!)).toMatchObject({ version, generations: table.generations });
});

describe.each(SYSTEMS.filter(({ id }) => hasAdapter(id)))("$id", ({ id: system, generations }) => {
  const adapter = ADAPTERS.find(({ ids }) => ids.includes(system))!;

  describe.each(generations)("on Foundry %i", (generation) => {
    const expected = EXPECTATIONS[`./expectations/${adapter.ids[0]}.ts`];
    const open = (options?: TableOptions) => openWith({ system, generation, ...options });
    describe("alone", () => readingContract({ adapter, expected, open }));
    describe("in play", () => playingContract({ adapter, expected, open }));
  });
});
