import { modifiers } from "../../engine/effects/conditions";
import type { Condition, Modifier, Stat } from "../../engine/effects/effect";
import { type Text, text } from "../../engine/text";
import type { Track } from "./state";

/** What a step adds to those before it. `reminder` marks one that does more than its numbers and conditions say. */
interface Step {
  name: string;
  modifiers?: Modifier[];
  conditions?: Condition[];
  reminder?: true;
}

const step = (name: string, stats: Stat[], ...conditions: Condition[]): Step => ({
  name,
  modifiers: modifiers(-2, ...stats),
  conditions,
});
const noted = (...parts: Parameters<typeof step>): Step => ({ ...step(...parts), reminder: true });
const track = (...steps: Step[]): Step[] => [{ name: "healthy" }, ...steps, step("dead", [], "dead")];

const STRENGTH: Stat[] = ["strChecks", "meleeAttacks", "meleeDamage", "spellDc"];
const weakened = noted("weakened", STRENGTH, "encumbered");
weakened.modifiers?.push({ stat: "carryFactor", value: 1 / 3 });
const latent = step("latent", []);
const comatose = noted("comatose", [], "unconscious");
const debilitated = noted("debilitated", []);
const paralysis = [noted("staggered", [], "staggered"), noted("immobile", [], "helpless")];
const mind = (...stats: Stat[]): Step[] => ["weakened", "impaired"].map((name) => noted(name, [...stats, "spellDc"]));

export const STEPS: Record<Track, Step[]> = {
  str: track(weakened, step("impaired", STRENGTH, "overburdened"), ...paralysis),
  dex: track(
    step("sluggish", ["reflex", "dexChecks", "rangedAttacks", "spellDc"], "flatFooted"),
    noted("stiffened", []),
    ...paralysis,
  ),
  con: track(
    noted("weakened", ["fortitude", "conChecks"]),
    step("impaired", ["fortitude", "conChecks", "spellDc"]),
    debilitated,
    step("unconscious", [], "unconscious"),
  ),
  int: track(...mind("intChecks"), noted("animalistic", []), comatose),
  wis: track(...mind("will", "wisChecks"), step("confused", [], "confused"), comatose),
  cha: track(...mind("chaChecks"), noted("pliable", []), noted("catatonic", [], "helpless")),
  physical: track(
    latent,
    step("weakened", [], "sickened", "fatigued"),
    noted("impaired", [], "exhausted"),
    debilitated,
    noted("bedridden", [], "incapacitated"),
    comatose,
  ),
  mental: track(
    latent,
    noted("weakened", ["spellDc"], "shaken"),
    noted("impaired", ["spellDc"], "flatFooted"),
    step("befuddled", []),
    noted("disassociated", []),
    comatose,
  ),
};

export const trackName = (name: Track): Text => text(`tracks.track.${name}.name`);
export const stepName = (name: Track, position: number): Text => text(`tracks.step.${STEPS[name][position]?.name}`);

export function stepEffect(name: Track, position: number): Text {
  if (!position) return text("tracks.sheet.healthy");
  return text(position === STEPS[name].length - 1 ? "tracks.sheet.dead" : `tracks.track.${name}.effect.${position}`);
}

/** The position of a named step on its track. */
export const positionOf = (name: Track, stepName: string): number => STEPS[name].findIndex((s) => s.name === stepName);
