// What a card calls a step that was taken back.
import { falseLabelOf, isHidden, realEvents } from "../secrets/hidden-events";
import { type Values, text } from "../text";
import type { CharacterRecord, Step } from "./record";

/** Steps whose name says all. Any other is named with its drug. */
const WITHOUT_DRUG: Step["type"][] = ["clock", "newDay", "endScene", "endSession", "pause"];

interface StepName {
  /** The words in `step`, with the `id` and `name` of their drug. */
  data: Values;
  /** Players were not shown the event that the name comes from. */
  secret?: boolean;
  /** Its name under a false label, which they were shown. */
  labelled?: Values;
}

/** For the last step that has events in this record. Nothing if they do not tell what it was about. */
export function stepName({ type, added }: Step, { history, names, state }: CharacterRecord): StepName | undefined {
  const step = text(`step.${type}`);
  if (WITHOUT_DRUG.includes(type)) return { data: { step } };
  const events = realEvents(added ? history.slice(-added) : []);
  if (type === "rest") return { data: { step: events.find((event) => event.type === "rest")?.data?.rest ?? step } };
  const event = events.find((one) => (type === "dose" ? one.type === "dose" : one.drug));
  if (!event?.drug) return undefined;
  const label = falseLabelOf(event);
  return {
    data: { step, id: event.drug, name: names[event.drug] ?? event.drug },
    secret: isHidden(state, event),
    labelled: label ? { step, id: "", name: label } : undefined,
  };
}
