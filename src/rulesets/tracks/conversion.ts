import { type Conversion, LEAST_HABIT } from "../../engine/rules/conversion";
import type { Rules } from "./state";

type Tracks = Pick<Rules, "poisonTracks" | "addiction">;

/** What each class of drug wears down. */
const TRACKS = new Map<string | undefined, Tracks>([
  ["alcohol", { poisonTracks: ["dex"], addiction: ["physical"] }],
  ["hallucinogen", { poisonTracks: ["wis"], addiction: ["mental"] }],
  ["painkiller", { poisonTracks: ["str"], addiction: ["physical"] }],
  ["relaxant", { poisonTracks: ["str"], addiction: ["mental"] }],
  ["sedative", { poisonTracks: ["dex"], addiction: ["physical"] }],
]);

export const conversion: Conversion<Rules> = {
  reads: ["dc", "addictionDc"],
  measure: ({ rules }) => ({ strength: rules.dc, habit: rules.addictionDc }),
  suggest: ({ strength, habit }, drug) => ({
    dc: strength,
    addictionDc: habit ?? LEAST_HABIT,
    ...(TRACKS.get(drug.class) ?? { poisonTracks: ["con"], addiction: ["physical"] }),
  }),
};
