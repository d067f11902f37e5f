// The results, as the Markdown that docs/benchmarks.md holds.
import { cpus, platform } from "node:os";
import { format } from "prettier";
import type { Scene } from "./scene";
import type { Figures } from "./stage";
import { type Series, TARGETS, number } from "./targets";

export type Results = Map<string, Series>;

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "-"), ...rows].map((cells) => `|${cells.join("|")}|`).join("\n");

function targetRows(results: Results, against: string | undefined): string[][] {
  const judged = TARGETS.filter(
    ({ rows, compares }) => rows.every((name) => results.has(name)) && (against || !compares),
  );
  return judged.map(({ target, rows, judge }) => {
    const { found, met } = judge(...rows.map((name) => results.get(name) as Series));
    return met === undefined ? [target, "", "Not measured"] : [target, found, met ? "Met" : "**Missed**"];
  });
}

function figureCells(series: Figures[]): string[] {
  const cell = (of: (figures: Figures) => number): string => series.map((figures) => number(of(figures))).join(" / ");
  const columns = (["elapsed", "own", "writes", "cards", "messages"] as const).map((key) => cell((all) => all[key]));
  const notes = Object.keys(series[0]?.more ?? {}).map((key) => `${key} ${cell(({ more }) => more?.[key] ?? NaN)}`);
  return [...columns, notes.join("; ")];
}

function figureRows({ rows, sizes, unit }: Scene, results: Results, against: string | undefined): string[][] {
  const size = `${sizes.map(number).join(" / ")} ${unit}`;
  return Object.keys(rows).flatMap((name) => {
    const series = results.get(name);
    if (!series) return [];
    const own = [name, size, ...figureCells(series)];
    const others = series.flatMap(({ other }) => other ?? []);
    return others.length === series.length ? [own, [`The same at ${against}`, size, ...figureCells(others)]] : [own];
  });
}

interface Run {
  seed: number;
  against?: string;
  browser: string;
}

export function report({ seed, against, browser }: Run, scenes: Scene[], results: Results): Promise<string> {
  const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${platform()}, Chromium ${browser}`;
  const parts = [
    `\`npm run bench -- ${seed}${against ? ` --against ${against}` : ""}\` on ${machine}.`,
    table(["Target", "Found", "Result"], targetRows(results, against)),
    table(
      ["Work, way", "Size", "Elapsed ms", "Own ms", "Writes", "Cards", "Socket", "Also"],
      scenes.flatMap((scene) => figureRows(scene, results, against)),
    ),
  ];
  return format(parts.join("\n\n"), { parser: "markdown" });
}
