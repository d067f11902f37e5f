// What the builder starts from.
import { FIFTH } from "../fifth/preset";
import { type HouseRule, preset } from "./format";

/** Every drink moves one ladder, which time and sleep bring back down. It has no addiction. */
const TAVERN = preset({
  id: "house-tavern",
  title: "presets.tavern.title",
  summary: "presets.tavern.summary",
  dc: 10,
  oneTrack: true,
  stages: [
    { id: "sober", name: "presets.tavern.stage.sober" },
    {
      id: "merry",
      name: "presets.tavern.stage.merry",
      using: {
        modifiers: [
          { stat: "chaChecks", value: 1 },
          { stat: "wisChecks", value: -1 },
        ],
      },
    },
    {
      id: "tipsy",
      name: "presets.tavern.stage.tipsy",
      using: {
        modifiers: [
          { stat: "saves", value: 2, against: "fear" },
          { stat: "attacks", value: -1 },
          { stat: "checks", value: -1 },
        ],
      },
    },
    {
      id: "drunk",
      name: "presets.tavern.stage.drunk",
      using: {
        modifiers: [
          { stat: "saves", value: 2, against: "fear" },
          { stat: "attacks", value: -2 },
          { stat: "checks", value: -2 },
        ],
      },
    },
    {
      id: "reeling",
      name: "presets.tavern.stage.reeling",
      using: {
        modifiers: [
          { stat: "attacks", value: -4 },
          { stat: "checks", value: -4 },
          { stat: "speedFactor", value: 0.5 },
        ],
      },
    },
    {
      id: "under",
      name: "presets.tavern.stage.under",
      using: {
        modifiers: [
          { stat: "rolls", value: -4 },
          { stat: "speedFactor", value: 0.5 },
        ],
      },
      arrival: { conditions: ["unconscious"] },
      arrivalDuration: "1d4 hours",
    },
  ],
  checks: [
    {
      name: "intoxication",
      when: "dose",
      npcs: true,
      dcChanges: [{ amount: 1, per: "dosesSinceRest", after: 1 }],
      failure: { stages: 1 },
      badFailure: { by: 10, stages: 1 },
    },
  ],
  withdrawal: { starts: "never" },
  fading: { every: "1 hour", restClears: true },
});

/** The least that is a rule. */
const BLANK = preset({
  id: "house-blank",
  title: "presets.blank.title",
  summary: "presets.blank.summary",
  stages: [
    { id: "clean", name: "presets.blank.stage.clean" },
    {
      id: "addicted",
      name: "presets.blank.stage.addicted",
      withdrawal: { modifiers: [{ stat: "checks", value: -2 }] },
    },
  ],
  checks: [
    { name: "addiction", when: "dose", failure: { stages: 1 } },
    { name: "recovery", when: "cleanDay", success: { stages: -1 } },
  ],
});

export const PRESETS = { fifth: FIFTH, tavern: TAVERN, blank: BLANK };

/** A GM's own copy of a preset, with its words as text. */
export function copyOfPreset(original: HouseRule, translate: (key: string) => string): HouseRule {
  const copy = structuredClone(original);
  for (const stage of copy.stages) stage.name = translate(stage.name);
  return { ...copy, title: translate(copy.title), summary: translate(copy.summary) };
}
