import * as v from "valibot";
import type { Drug as AnyDrug } from "../../engine/drugs/drug";
import type { Effect } from "../../engine/effects/effect";
import type { CharacterView as AnyView } from "../../engine/rules/character-view";
import type { MutableCharacter as AnyCharacter } from "../../engine/rules/mutable-character";
import { type Text, type Values, text } from "../../engine/text";
import { spanOf } from "../../engine/time/duration";

export interface Rules {
  potence: number;
  ignoresShock?: boolean;
  shrugsShock?: boolean;
  /** How long the user can act at 0 HP. */
  lastStand?: string;
  /** How long a bad trip's panic lasts. */
  badTrip?: string;
  /** Halves its class's shares for withdrawal, and mixes with no other drug of that class. */
  maintenance?: boolean;
  antidote?: boolean;
}

export const StateSchema = v.object({
  /** Each family's part of the Dependency Score. */
  shares: v.record(v.string(), v.number()),
  /** CON when the score last changed, for a sheet that no longer gives it. */
  con: v.number(),
  /** The delay before withdrawal has run out. */
  abstinent: v.boolean(),
  /** The stage whose symptoms the character has now. */
  withdrawal: v.picklist([0, 1, 2, 3]),
  conLoss: v.number(),
  treated: v.boolean(),
  /** Doses in the system, oldest first, with the Potence that antidotes have left them. No `end` before the onset. */
  doses: v.array(v.object({ drug: v.string(), potence: v.number(), end: v.nullable(v.number()) })),
  medic: v.boolean(),
  /** Drinking since the last sleep. */
  bout: v.nullable(v.object({ drug: v.string(), level: v.number(), peak: v.number(), drinks: v.number() })),
  /** Working drugs that have spent their one ignored System Shock, or their one stand at 0 HP. */
  shrugged: v.array(v.string()),
  stood: v.array(v.string()),
  /** Damage taken in one combat round. */
  wounds: v.nullable(v.object({ round: v.string(), amount: v.number() })),
});
export type State = v.InferOutput<typeof StateSchema>;

export type Drug = AnyDrug<Rules>;
export type CharacterView = AnyView<State, Rules>;
export type MutableCharacter = AnyCharacter<State, Rules>;

export const initial = (): State => ({
  shares: {},
  con: 0,
  abstinent: false,
  withdrawal: 0,
  conLoss: 0,
  treated: false,
  doses: [],
  medic: false,
  bout: null,
  shrugged: [],
  stood: [],
  wounds: null,
});

export const words = (key: string, data?: Values): Text => text(`dependency.${key}`, data);

export const isAlcohol = (drug: Pick<Drug, "class">): boolean => drug.class === "alcohol";
export const potenceOf = (drug: Drug): number => (isAlcohol(drug) ? 0 : drug.rules.potence);

/** Imposes an effect for a rolled time. It applies once, however many drugs bring it about. */
export function suffer(character: MutableCharacter, name: string, drug: Drug, time: string, effect: Effect): Values {
  let seconds = character.rollTime(name, drug, time);
  for (const other of character.drugs) {
    seconds = Math.max(seconds, (character.timer(name, other)?.at ?? character.now) - character.now);
    character.cancel(name, other);
  }
  character.impose(name, drug, seconds, effect, time);
  return { time: spanOf(time, seconds) };
}
