// What the card for a skip says in its summary, and what it leaves out below.
import { hasCondition } from "../../engine/effects/derived-effects";
import type { Drug } from "../../engine/drugs/drug";
import type { GameEvent } from "../../engine/record/event";
import type { CharacterRecord } from "../../engine/record/record";
import { rulesetOf, stageKeys } from "../../engine/rules/ruleset";
import { isMasked, withoutSecrets } from "../../engine/secrets/secrecy";
import { CharacterView } from "../../engine/rules/character-view";
import { worldContext } from "../actor/context";
import { t } from "../i18n/words";

/** Of a run of days without a drug at one stage, the first says it all. */
export function withoutRepeats(events: GameEvent[]): GameEvent[] {
  const lastSaid = new Map<string | undefined, string>();
  return events.filter(({ type, drug, data }) => {
    if (type === "dose") lastSaid.delete(drug);
    if (type !== "dayWithout") return true;
    const said = JSON.stringify(data);
    const repeated = lastSaid.get(drug) === said;
    lastSaid.set(drug, said);
    return !repeated;
  });
}

function standingOf(view: CharacterView, drug: Drug): string {
  const { stage, withdrawal, poison } = view.ruleset.status(view, drug);
  const keys = [
    (stage || !poison) && stageKeys(view.ruleset, drug)[stage],
    withdrawal && "card.withdrawal",
    poison && "card.poisoned",
  ];
  return keys.flatMap((key) => (key ? [t(key)] : [])).join(", ");
}

/** Where the character and each drug ended up, and what it took to get there. */
export function summaryOf(record: CharacterRecord, events: GameEvent[], forGm: boolean): string {
  const context = worldContext();
  const state = forGm ? record.state : withoutSecrets(record.state, context);
  const checks = events.flatMap(({ check }) => check ?? []);
  const failed = checks.filter(({ success }) => !success).length;
  const amount = events.reduce((total, { type, data }) => total + (type === "damage" ? Number(data?.amount) : 0), 0);
  const stages = [...new Set(events.flatMap(({ drug }) => drug ?? []))]
    .filter((id) => forGm || !isMasked(record.state, id))
    .map((id) => {
      const drug = state.courses[id]?.drug;
      const stage = drug
        ? standingOf(new CharacterView(state, context, rulesetOf(drug.ruleset)), drug)
        : t("card.clean");
      return t("card.stage", { drug: record.names[id] ?? id, stage });
    });
  return [
    hasCondition(state, context, "dead") && t("card.dead"),
    ...stages,
    checks.length && t("card.rolls", { rolls: checks.length, failed }),
    amount && t("card.damage", { amount }),
  ]
    .filter(Boolean)
    .join("\n");
}
