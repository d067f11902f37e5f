import { type Question, type Roller, automatic } from "../../engine/checks/question";
import { POOL, chanceDieResult } from "../../engine/checks/check";
import { printFormula } from "../../engine/checks/dice";
import { sum } from "../../engine/text";
import { setting } from "../world/settings";
import { type Config, configOf } from "../actor/storage";
import { adapter } from "../world/system";

type Rollable = Question & { kind: "check" | "dice" };

/** More dice than this at once would bury the table, so the rest are rolled as in a skip. */
const MAX_LIVE_ROLLS = 24;

const quietly = automatic(() => CONFIG.Dice.randomUniform());

export function whoRolls(actor: Actor): NonNullable<Config["whoRolls"]> {
  return configOf(actor).whoRolls ?? (actor.hasPlayerOwner ? setting("whoRolls") : "automatic");
}

const evaluate = (formula: string): Promise<Roll> => new Roll(formula).evaluate({ allowInteractive: false } as never);

/** Rolls an ask as a real `Roll`, and keeps that for the card. */
export async function rollLive(ask: Rollable, rolls: Roll[]): Promise<number> {
  const keep = (roll: Roll): number[] => {
    rolls.push(roll);
    return roll.dice[0]?.results.map(({ result }) => result) ?? [];
  };
  if (ask.kind === "dice") {
    const roll = await evaluate(printFormula(ask.formula));
    keep(roll);
    return roll.total ?? 0;
  }
  const { check } = ask;
  if (check.mechanic === "d20") {
    const [face = 0] = keep(
      await evaluate(printFormula({ dice: [{ count: 1, faces: 20 }], constant: sum(check.bonus) })),
    );
    return face;
  }
  if (check.mechanic === "pool") {
    const dice = sum(check.pool);
    if (dice < 1) return chanceDieResult(keep(await evaluate(`1d${POOL.faces}`))[0] ?? 0);
    // Counted from the faces, which are right in whichever order Foundry applies the two modifiers.
    const faces = keep(await evaluate(`${dice}d${POOL.faces}x>=${POOL.faces}cs>=${POOL.success}`));
    return faces.filter((face) => face >= POOL.success).length;
  }
  const special = await adapter().specialRoll?.(check);
  if (special) keep(special.roll);
  return special?.successes ?? quietly(ask, true) ?? 0;
}

class NeedsRoll {
  readonly ask: Rollable;

  constructor(ask: Rollable) {
    this.ask = ask;
  }
}

/**
 * Runs the engine on Foundry's dice. A `Roll` is asynchronous and the engine is not, so at each live die the run
 * is abandoned, and started again with one more answer.
 */
export async function withDice<T>(actor: Actor, rolls: Roll[], run: (roller: Roller) => T): Promise<T> {
  const answers: number[] = [];
  const prompted = whoRolls(actor) !== "automatic";
  for (;;) {
    let next = 0;
    try {
      return run((ask, unattended) => {
        if (ask.kind === "death" || ask.kind === "number") return undefined;
        if (ask.kind === "check" && prompted && !unattended) return undefined;
        if (next === answers.length) {
          if (!unattended && rolls.length < MAX_LIVE_ROLLS) throw new NeedsRoll(ask);
          answers.push(quietly(ask, true) ?? 0);
        }
        return answers[next++];
      });
    } catch (error) {
      if (!(error instanceof NeedsRoll)) throw error;
      answers.push(await rollLive(error.ask, rolls));
    }
  }
}
