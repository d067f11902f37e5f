import type { Check, CheckResult } from "../checks/check";
import { type Values, sum } from "../text";

interface Happening {
  /** On the record's clock. */
  at: number;
  /** Its words are `<ruleset>.event.<type>`, or `event.<type>` for the engine's own. */
  type: string;
  ruleset?: string;
  drug?: string;
  data?: Values;
  /** Hidden from players until the GM reveals the drug, or for good if it has none. */
  secret?: true;
  /** It did not happen, but would have without a secret dose. Only players are shown it, until that is revealed. */
  imagined?: true;
  /** The secret drug that brought it about, if that is not `drug`. */
  cause?: string;
}

export interface GameEvent extends Happening {
  check?: Check & CheckResult;
  /** Buttons for the card: ids of the rule set's actions, or `dose`. */
  offers?: string[];
}

/** An event as the record remembers it, without the parts that only its card needs. */
export interface HistoryEntry extends Happening {
  check?: { name: string; dc?: number; pool?: number; total: number; success: boolean };
}

export function historyEntry({ check, offers, ...happening }: GameEvent): HistoryEntry {
  if (!check) return happening;
  const { name, total, success } = check;
  if (check.mechanic === "pool") return { ...happening, check: { name, pool: sum(check.pool), total, success } };
  if (check.mechanic === "verdict") return { ...happening, check: { name, total, success } };
  const dc = sum(check.mechanic === "narrative" ? check.difficulty : check.dc);
  return { ...happening, check: { name, dc, total, success } };
}
