// Tells whether a sheet still matches its record, without the code that words and writes effects. Whenever the writer
// has made it match, it stores a fingerprint of what is ours on the sheet and of all that decided that.
import { read } from "../../systems/host";
import { fingerprint, flagOf } from "../module";
import { setting } from "../world/settings";
import { adapter, adapterFailed } from "../world/system";
import { isPublic } from "./audience";
import { recordText } from "./record-text";
import { type Summary, currentSummaryOf } from "./summary";

/** Our effects and items, and the actor's own values that hold a share of ours. */
export function oursOnSheet(actor: Actor): unknown[] {
  const documents = [...actor.effects, ...actor.items].filter((document) => flagOf(document, "effect"));
  // The update that would take everything of ours away names those values.
  const removal = adapter().supports(actor) ? adapter().carry(actor, [], () => undefined).update : {};
  return [
    ...documents.sort((a, b) => (String(a.id) < String(b.id) ? -1 : 1)).map(({ _source }) => _source),
    ...Object.keys(removal).map((path) => read(actor._source, path)),
  ];
}

export function sheetPrint(actor: Actor, { recordPrint, contextPrint, modifiers, conditions }: Summary): string {
  const system = adapter();
  const unworded = { key: "", name: "", img: "", description: "", modifiers, conditions };
  return fingerprint([
    [recordPrint, contextPrint, game.version, game.system.version, game.i18n.lang],
    [isPublic(actor), setting("detail"), setting("inventedNames"), flagOf(actor, "situations")],
    [
      actor.name,
      system.features?.(),
      system.isMetric(actor),
      system.immunities?.(actor),
      system.suspendsEffects?.(actor),
    ],
    system.carry(actor, [unworded], adapterFailed),
    conditions.map((condition) => system.showsCondition?.(actor, condition)),
    oursOnSheet(actor),
  ]);
}

/** Whether the actor's effects are known to be those of its record. A transformed character's never are. */
export function isSynced(actor: Actor): boolean {
  if (adapter().formOf?.(actor)) return false;
  if (!recordText(actor)) return !oursOnSheet(actor).length && !String(flagOf(actor, "conditions") ?? "");
  const summary = currentSummaryOf(actor);
  return summary !== undefined && flagOf(actor, "sheetPrint") === sheetPrint(actor, summary);
}
