import type { SeverityView, State } from "./state";

export type Breathing = Exclude<State["breathing"], "own">;

/** How an unlinked token's base actor breathes. */
export const inherited = ({ context, ruleset }: SeverityView): State["breathing"] =>
  (context.baseRules?.[ruleset.id] as State | undefined)?.breathing ?? "needed";

export function breathingOf(view: SeverityView): Breathing {
  const breathing = view.own.breathing === "needed" ? inherited(view) : view.own.breathing;
  return breathing === "own" ? "needed" : breathing;
}

export const breathesVapor = (view: SeverityView): boolean =>
  breathingOf(view) === "needed" && !view.timer("heldBreath");
