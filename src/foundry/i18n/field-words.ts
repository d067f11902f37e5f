import type { Field } from "../../engine/rules/field";
import type { Text, Value } from "../../engine/text";
import type { Column } from "../../library/columns";
import { sayWrittenTime } from "./times";
import { say, t } from "./words";

/** A rule set may have its own label for a field that every drug has, such as "Side effects" for the crash. */
function inOwnWords(value: Value, ruleset: string | undefined): Value {
  if (typeof value !== "object" || !("key" in value)) return value;
  const own = value.key.replace(/^editor(?=\.field\.)/, ruleset ?? "editor");
  const data = Object.entries(value.data ?? {}).map(([name, part]) => [name, inOwnWords(part, ruleset)]);
  return { key: game.i18n.has(`COMEDOWN.${own}`) ? own : value.key, data: Object.fromEntries(data) };
}

/** Text that names a drug's fields, with the labels that the editor shows for this rule set. */
export const sayForRuleset = (words: Text | string, ruleset: string | undefined): string =>
  say(inOwnWords(words, ruleset));

/** The value of a rule set's field, whose language keys begin with `words`. */
export function sayRule(words: string, column: Field | Column, value: unknown): string {
  if (column.type === "boolean") return t("library.card.yes");
  if (column.type === "time") return sayWrittenTime(String(value));
  if (!("choices" in column)) return say(value as string | number);
  return [value]
    .flat()
    .map((choice) => t(`${words}.choices.${choice}`))
    .join(", ");
}
