import { buildCheck } from "../checks/build-check";
import type { Check, CheckRequest } from "../checks/check";
import { CharacterView, UnknownNumber } from "./character-view";

/** A view that can also show a check before it is rolled. Reading a record needs none of the code for that. */
export class SheetView<S = unknown, R = unknown> extends CharacterView<S, R> {
  /** The check as it would be rolled now, unless a number that it needs is missing. */
  preview(request: () => CheckRequest): Check | undefined {
    try {
      return buildCheck(this, request());
    } catch (error) {
      if (error instanceof UnknownNumber) return undefined;
      throw error;
    }
  }
}

/** The `SheetView` that goes with a rule set's own type of view. */
export type ForSheet<View> = View extends CharacterView<infer S, infer R> ? SheetView<S, R> : never;

export const forSheet = <S, R>({ state, context, ruleset }: CharacterView<S, R>): SheetView<S, R> =>
  new SheetView(state, context, ruleset);
