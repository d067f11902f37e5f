import type { HistoryEntry } from "../../engine/record/event";
import type { Character } from "../../foundry/actor/character";
import { visibleEvents } from "../../foundry/actor/visibility";
import { saidOnce } from "../../foundry/chat/said-once";
import { checkName, sayEvent } from "../../foundry/i18n/event-words";
import { sayTime, t } from "../../foundry/i18n/words";

export interface Moment {
  at: number;
  when: string;
  events: { text: string; drug?: string; check?: HistoryEntry["check"]; result?: string }[];
}

function sayCheck({ name, dc, pool, total }: NonNullable<HistoryEntry["check"]>, ruleset?: string): string {
  const check = checkName(ruleset, name);
  if (dc !== undefined) return t("panel.history.against", { check, total, dc });
  if (pool === undefined) return check;
  return pool < 1 ? t("panel.history.chanceDie", { check }) : t("panel.history.pool", { check, total, pool });
}

/** The events that this user may know, in moments with the newest first. They are worded only when `open`. */
export function momentsOf(actor: Actor, { record, state }: Character, open: boolean): Moment[] | undefined {
  const events = visibleEvents(actor, record.history, record.state);
  if (!events.length) return undefined;
  const moments: Moment[] = [];
  for (const event of open ? saidOnce(events) : []) {
    const { at, check, ruleset } = event;
    if (moments[0]?.at !== at) {
      const ago = state.clock.now - at;
      const when = ago < 1 ? t("panel.history.now") : t("panel.history.ago", { time: sayTime(ago, "short") });
      moments.unshift({ at, when, events: [] });
    }
    const drug = record.names[event.drug ?? ""];
    moments[0]?.events.push(
      check
        ? { text: sayCheck(check, ruleset), drug, check, result: t(check.success ? "card.success" : "card.failure") }
        : { text: sayEvent(event, { actor: actor.name, drug }) },
    );
  }
  return moments;
}
