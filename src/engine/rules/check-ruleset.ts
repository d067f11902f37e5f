import * as v from "valibot";
import { IdSchema } from "../schemas";
import { Refusal, text } from "../text";

/** Keys of `status()`, where a summary goes under its rule set's id, and the ids of Comedown's presets. */
const RESERVED = ["drugs", "pending", "fifth", "affliction"];
const HOUSE_PREFIX = "house-";

const hook = v.function();
const RulesetSchema = v.looseObject({
  id: IdSchema,
  fields: v.array(v.looseObject({ key: v.string(), type: v.string() })),
  state: v.looseObject({ "~run": hook }),
  stages: v.pipe(v.array(v.union([v.string(), v.looseObject({ key: v.string() })])), v.nonEmpty()),
  migrations: v.optional(v.array(hook)),
  ...v.entriesFromList(["initial", "dose", "daily", "setStage", "cure", "keeps", "effects", "status", "sheet"], hook),
});

const incomplete = (members: string): Refusal =>
  new Refusal("incomplete-ruleset", text("rulesets.incomplete", { members }));

/** Refuses another module's rule set if it is incomplete, or its id is reserved or one of those `taken`. */
export function checkRuleset(ruleset: unknown, taken: readonly string[]): void {
  const result = v.safeParse(RulesetSchema, ruleset ?? {});
  if (!result.success) {
    const members = new Set(result.issues.map((issue) => issue.path?.[0]?.key ?? "id"));
    throw incomplete([...members].join(", "));
  }
  const { id, state, initial } = result.output;
  if ([...RESERVED, ...taken].includes(id) || id.startsWith(HOUSE_PREFIX))
    throw new Refusal("reserved-id", text("rulesets.reserved", { id }));
  if (!v.is(state as unknown as v.GenericSchema, initial())) throw incomplete("initial");
}
