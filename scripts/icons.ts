import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { FeltPhase } from "../src/engine/drugs/drug";

/** Icons that the code names, each with the glyph that it shows. */
const OWN_ICONS: Record<string, string> = { unknown: "uncertainty", pill: "pill", overdose: "overdose" };

const glyphOf = (name: string): string | undefined =>
  createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons[OWN_ICONS[name] ?? name]?.body;

/** The name of the icon at this path, if the build can write it. */
export function iconAt(path: string | undefined): string | undefined {
  const name = /^modules\/comedown\/icons\/([\w-]+)\.svg$/.exec(path ?? "")?.[1];
  return name && glyphOf(name) && name;
}

interface Frame {
  shape: string;
  /** Puts the glyph inside the shape. */
  place: string;
}

/** A light glyph on a dark tile with a pale rim reads on any map and in both themes. */
const TILE: Frame = {
  shape: `<rect x="6" y="6" width="500" height="500" rx="96" fill="#2a2438" stroke="#8d83a8" stroke-width="12"/>`,
  place: "translate(64 64) scale(.75)",
};

const outline = (path: string, fill: string, rim: string): string =>
  `<path d="${path}" fill="${fill}" stroke="${rim}" stroke-width="28" stroke-linejoin="round"/>`;

/** A circle, a point upwards, a point downwards and a diamond, so that no phase is told by its colour alone. */
const PHASE_FRAMES: Record<FeltPhase, Frame> = {
  onset: {
    shape: outline("M16 256a240 240 0 1 0 480 0a240 240 0 1 0-480 0Z", "#5c3d00", "#ffc94d"),
    place: "translate(97 97) scale(.62)",
  },
  high: {
    shape: outline("M256 16 496 216V496H16V216Z", "#0c4a33", "#5fe3a1"),
    place: "translate(97 150) scale(.62)",
  },
  crash: {
    shape: outline("M16 16H496V296L256 496 16 296Z", "#661511", "#ff8a7d"),
    place: "translate(97 44) scale(.62)",
  },
  withdrawal: {
    shape: outline("M256 16 496 256 256 496 16 256Z", "#17306e", "#8fb8ff"),
    place: "translate(128 128) scale(.5)",
  },
};

/** Tokens need the fixed size. */
const framed = (glyph: string, { shape, place }: Frame): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
  `<metadata>Glyph from game-icons.net, CC BY 3.0</metadata>${shape}` +
  `<g transform="${place}">${glyph.replaceAll("currentColor", "#f6f0e4")}</g></svg>`;

/** Writes the module's own icons and those at `paths`, and again in a folder for each phase. */
export function writeIcons(folder: string, paths: (string | undefined)[]): void {
  const names = new Set([...Object.keys(OWN_ICONS), ...paths.map((path) => iconAt(path) ?? String(path))]);
  for (const [subfolder, frame] of Object.entries({ ".": TILE, ...PHASE_FRAMES })) {
    mkdirSync(join(folder, "icons", subfolder), { recursive: true });
    for (const name of names) {
      const glyph = glyphOf(name);
      if (!glyph) throw new Error(`There is no icon for ${name}`);
      writeFileSync(join(folder, "icons", subfolder, `${name}.svg`), framed(glyph, frame));
    }
  }
}
