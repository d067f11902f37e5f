// One icon on the token for each drug, in the shape and colour of its phase.
import type { Drug, FeltPhase } from "../../engine/drugs/drug";
import { feltPhases } from "../../engine/drugs/felt-phases";
import { CRASH, type State } from "../../engine/record/state";
import { withoutSecrets } from "../../engine/secrets/secrecy";
import { type ShownEffect, shownEffects } from "../i18n/worded-effects";
import { t } from "../i18n/words";
import { iconPath } from "../module";
import { isPublic } from "./audience";
import { worldContext } from "./context";
import { iconOf } from "./items";
import { playerDetail } from "./visibility";

/** Only our own icons are built in each phase's frame. Other art stands for the high, and the pill for the rest. */
function phaseIcon(drug: Drug, phase: FeltPhase): string {
  const own = /^modules\/comedown\/icons\/([\w-]+)\.svg$/.exec(iconOf(drug))?.[1];
  return !own && phase === "high" ? iconOf(drug) : iconPath(`${phase}/${own ?? "pill"}`);
}

/** An effect that is only an icon, for a phase that changes nothing on the sheet. */
const marker = (drug: Drug, phase: "onset" | "withdrawal"): ShownEffect => ({
  key: `${phase}/${drug.id}`,
  drug: drug.id,
  name: t(`senses.marker.${phase}`, { drug: drug.name }),
  img: iconOf(drug),
  ...{
    description: "",
    masked: false,
    lines: [],
    modifiers: [],
    conditions: [],
    attached: [],
    situations: new Map(),
    triggers: new Map(),
  },
});

/** The effects to put on the actor. Icons follow what the character believes, so a secret dose changes none. */
export function effectsWithIcons(actor: Actor, state: State | undefined): ShownEffect[] {
  const effects = shownEffects(actor, state);
  if (!state || playerDetail(actor) === "nothing") return effects;
  const known = withoutSecrets(state);
  const phases = feltPhases(known, worldContext());
  const withEffects = new Set(effects.map(({ drug }) => drug));
  for (const { drug } of Object.values(known.courses)) {
    const felt = phases.get(drug.id);
    if (!felt && !withEffects.has(drug.id)) continue;
    const phase = felt === "withdrawal" && !isPublic(actor) ? undefined : felt;
    const own = effects.filter((effect) => effect.drug === drug.id);
    // One with another image shows a condition that anyone can see, and keeps it.
    const shown = own.filter(({ offToken, img }) => !offToken && img === iconOf(drug));
    const ofPhase = [`active/${drug.id}`, `${drug.ruleset}/${CRASH}/${drug.id}`];
    let bearer = shown.find(({ key }) => ofPhase.includes(key)) ?? shown[0];
    if (!bearer && (phase === "onset" || phase === "withdrawal")) effects.push((bearer = marker(drug, phase)));
    if (!bearer) continue;
    if (phase) bearer.img = phaseIcon(drug, phase);
    for (const other of [...shown, ...own.flatMap(({ attached }) => attached)])
      if (other !== bearer) other.offToken = true;
  }
  return effects;
}
