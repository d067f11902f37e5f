import type { Drug } from "../engine/drugs/drug";
import { type RealSubstance, isRealDrug, nameOf, substanceOf } from "../engine/drugs/invented-names";

const DESCRIPTIONS: Record<RealSubstance, string> = {
  alcohol: "Brewed from a creeping marsh vine. It loosens the tongue first and the knees later.",
  amphetamines: "Waxy yellow pellets that keep a sentry quick, and a little too ready to shoot.",
  "black-coffee": "A scorched root, boiled until the spoon stands up. The night watch runs on it.",
  cannabis: "A broad silver leaf that makes every trouble look a long way off.",
  cocaine: "Glittering rime scraped from cave walls. For a little while, nothing seems beyond you.",
  crack: "A pebble that fizzes into blue light. It is over in minutes, and asks for another.",
  dmt: "One breath of this spore, and the traveller is somewhere else entirely, for a while.",
  epinephrine: "A barbed seed, pressed to the skin, that keeps a dying fighter upright a moment longer.",
  heroin: "Drawn from a spring that makes no sound. Nothing hurts, and soon nothing else matters.",
  lsd: "A drop gathered where a rainbow touched the ground. It leaves the mind open to all callers.",
  meth: "A splinter of coal that never goes out. It lends a night of purpose and takes the next day.",
  methadone: "A grey cordial that healers give in place of worse things. It mixes with none of them.",
  morphine: "The sap of a drooping blue herb. Healers use it to put pain in another room.",
  nicotine: "A leaf that smoulders by itself. It steadies the hand, and is soon missed.",
  oxycodone: "Feather-light lozenges for the wounded, who often keep taking them once healed.",
  "pep-pills": "Orange seeds that taste of morning. They borrow the strength of tomorrow.",
  "prescription-painkillers": "Pressed bark from the apothecary. It takes the edge off a wound and little else.",
  "strong-drink": "Distilled in a storm, or so the house says. It steadies the nerve and unsteadies the hand.",
};

/** A drug of the catalogue as it is shown with invented names on. */
export function inventedDrug(drug: Drug): Drug {
  if (!isRealDrug(drug.id)) return drug;
  return { ...drug, name: nameOf(drug, true), description: DESCRIPTIONS[substanceOf(drug.id) as RealSubstance] };
}
