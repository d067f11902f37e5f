import * as v from "valibot";
import type { Drug } from "../../engine/drugs/drug";
import type { Effect } from "../../engine/effects/effect";
import type { CharacterView } from "../../engine/rules/character-view";
import { FamilyTable } from "../../engine/rules/family-table";
import type { MutableCharacter } from "../../engine/rules/mutable-character";
import { wholeNumber } from "../../engine/schemas";
import type { Text } from "../../engine/text";
import { type HouseRule, MAX_LEVELS, type Stage } from "./format";

export const MAX_UNITS = 10;

export interface DrugRules {
  dc: number;
  /** In place of the stage's withdrawal and the levels. */
  withdrawal?: Effect;
  /** How many doses one counts as. */
  units?: number;
}

/** One character's place on the track of one family, or of all the rule's drugs. */
export interface Track {
  /** A stage's id. */
  stage: string;
  withdrawing: boolean;
  levels: number;
  /** A spell has lifted withdrawal until the day ends. */
  eased: boolean;
  /** Counted only where the rule reads it. */
  doses: number;
  cleanDays: number;
  /** Successes so far, by the check's name. */
  runs: Record<string, number>;
}

export interface State {
  /** By the drug that began each, which gives its DC and its own withdrawal. */
  tracks: Record<string, Track>;
  /** Doses since a long rest, by drug. */
  sinceRest: Record<string, number>;
  /** The drug that killed the character. */
  killedBy: string | null;
}

const Count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const stateSchema = ({ stages, moved }: HouseRule): v.GenericSchema<unknown, State> =>
  v.object({
    tracks: v.record(
      v.string(),
      v.object({
        stage: v.picklist([...stages.map(({ id }) => id), ...Object.keys(moved)]),
        withdrawing: v.boolean(),
        levels: wholeNumber(0, MAX_LEVELS),
        eased: v.boolean(),
        doses: Count,
        cleanDays: Count,
        runs: v.record(v.string(), Count),
      }),
    ),
    sinceRest: v.record(v.string(), Count),
    killedBy: v.nullable(v.string()),
  });

export type HouseDrug = Drug<DrugRules>;
export type View = CharacterView<State, DrugRules>;
export type Character = MutableCharacter<State, DrugRules>;

/** A house rule ready to play. */
export interface Rule extends HouseRule {
  stageNames: Text[];
}

export const newTrack = ({ stages }: Rule): Track => ({
  stage: (stages[0] as Stage).id,
  withdrawing: false,
  levels: 0,
  eased: false,
  doses: 0,
  cleanDays: 0,
  runs: {},
});

/** The track's place, from 0. */
export function positionOf({ stages, moved }: HouseRule, { stage }: Pick<Track, "stage">): number {
  const at = stages.findIndex(({ id }) => id === stage);
  return at < 0 ? stages.findIndex(({ id }) => id === moved[stage]) : at;
}

export const stageOf = (rule: Rule, track: Track): Stage => rule.stages[positionOf(rule, track)] as Stage;

/** The drugs in the record that share this one's track, itself included. */
export const trackMates = (rule: Rule, view: View, drug: HouseDrug): HouseDrug[] =>
  rule.oneTrack ? view.drugs : view.family(drug);

export const tracksOf = (rule: Rule, view: View): FamilyTable<Track, DrugRules> =>
  new FamilyTable({ drugs: view.drugs, family: (drug) => trackMates(rule, view, drug) }, view.own.tracks);

export const trackOf = (rule: Rule, view: View, drug: HouseDrug): Track =>
  tracksOf(rule, view).get(drug) ?? newTrack(rule);

export const unitsOf = ({ rules }: HouseDrug): number => rules.units ?? 1;
