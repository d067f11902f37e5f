// A character as this user may see them now.
import type { Context } from "../../engine/context";
import type { HistoryEntry } from "../../engine/record/event";
import { copy } from "../../engine/record/patch";
import { type CharacterRecord, newRecord } from "../../engine/record/record";
import type { State } from "../../engine/record/state";
import { type Status, stateAt, statusOf } from "../../engine/record/status";
import { withoutSecrets } from "../../engine/secrets/secrecy";
import { refuse } from "../../engine/text";
import { explain } from "../errors";
import type { Detail } from "../world/settings";
import { contextOf, clockReadingOf } from "./context";
import { recordOf } from "./storage";
import { detailFor, visibleEvents } from "./visibility";

export interface Character {
  /** As stored, secrets and all; a blank one for a character who has none. */
  record: CharacterRecord;
  context: Context;
  /** At the present time. For a player it is as if no secret dose had been given. */
  state: State;
  detail: Detail;
}

/** Throws a `Refusal` if the record is damaged or from a newer release. */
export function characterOf(actor: Actor): Character {
  if (!(actor instanceof Actor)) refuse("no-actor");
  const context = contextOf(actor);
  const reading = clockReadingOf(actor);
  const record = recordOf(actor) ?? newRecord(actor.uuid, reading, context);
  const state = stateAt(record, reading, context);
  return { record, context, state: game.user.isGM ? state : withoutSecrets(state), detail: detailFor(actor) };
}

function read<T>(actor: Actor, reader: (character: Character) => T): T {
  try {
    return reader(characterOf(actor));
  } catch (error) {
    throw explain(error);
  }
}

export function status(actor: Actor): Status {
  return read(actor, ({ record, state, context, detail }) => {
    const { kind, drug = "" } = record.waiting?.question ?? {};
    const secret = kind === "death" && record.state.secrets[drug]?.masked;
    const hidden = !game.user.isGM && (!actor.isOwner || secret);
    const whole = statusOf(state, hidden ? null : record.waiting, context);
    if (detail === "numbers") return whole;
    const drugs = Object.entries(detail === "stages" ? whole.drugs : {});
    const untimed = drugs.map(([id, { until, ...drug }]) => [id, { ...drug, remaining: null }]);
    return { drugs: Object.fromEntries(untimed), pending: whole.pending };
  });
}

export function history(actor: Actor): HistoryEntry[] {
  return read(actor, ({ record }) => copy(visibleEvents(actor, record.history, record.state)));
}
