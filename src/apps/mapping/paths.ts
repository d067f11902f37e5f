import type { Pool, ProfileNumber } from "../../engine/context";
import type { Stat } from "../../engine/effects/effect";

/** Prepared data can be vast, and can lead back to itself. */
const MAX_DEPTH = 6;
const MAX_PATHS = 2000;

/** Every path below `system` that holds this kind of value, shortest first. */
export function pathsOf(system: unknown, kind: "number" | "string"): Map<string, unknown> {
  const found = new Map<string, unknown>();
  const seen = new Set<unknown>();
  const queue: [string, unknown, number][] = [["system", system, 0]];
  for (const [path, value, depth] of queue) {
    if (typeof value === kind && found.size < MAX_PATHS) found.set(path, value);
    if (!value || typeof value !== "object" || Symbol.iterator in value || "documentName" in value) continue;
    if (depth === MAX_DEPTH || seen.has(value)) continue;
    seen.add(value);
    for (const [key, child] of Object.entries(value)) {
      if (!/^_|\./.test(key)) queue.push([`${path}.${key}`, child, depth + 1]);
    }
  }
  return found;
}

const SAVE = String.raw`(saves?|savingthrows?)\.`;
const TOTAL = String.raw`(\.(total|value|bonus|mod))?$`;
const NOW = String.raw`(\.(value|current))?$`;

/** What systems usually call each number, as a pattern for the end of its path. */
const USUAL: Partial<Record<ProfileNumber | Pool | Stat | "staminaPoints", string>> = {
  con: String.raw`(?<!${SAVE})(con|constitution|body|endurance)(\.(total|value|score))?$`,
  fortitude: `(fort|fortitude|${SAVE}(con|body|poison))${TOTAL}`,
  reflex: `(ref|reflex|${SAVE}(dex|speed|agility))${TOTAL}`,
  will: `(will|${SAVE}(wis|mind))${TOTAL}`,
  resolve: `resolve${NOW}`,
  composure: `composure${NOW}`,
  level: `(level|lvl)${NOW}`,
  hp: `(hp|health|hitpoints)${NOW}`,
  temp: String.raw`(hp\.temp|health\.temp|temphp)${NOW}`,
  staminaPoints: `(sp|staminapoints)${NOW}`,
  strain: `(strain|stress)${NOW}`,
  attacks: `(attack|attackbonus|tohit)${TOTAL}`,
  initiative: `(init|initiative)${TOTAL}`,
  ac: `(ac|armou?rclass|defen[cs]e)${TOTAL}`,
  speed: `(?<!${SAVE})(speed|pace|movement|walk)${NOW}`,
};

export function suggest(name: keyof typeof USUAL, paths: string[]): string | undefined {
  const usual = USUAL[name];
  return usual && paths.find((path) => new RegExp(String.raw`\.${usual}`, "i").test(path));
}
