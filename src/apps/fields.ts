// A rule set's `Field`s as form controls, for a dose or an action.
import type { Field, Input } from "../engine/rules/field";
import { renderTemplate } from "../foundry/module";
import { t } from "../foundry/i18n/words";
import { controlId } from "./dom";

const PREFIX = "input.";

/** The fields as HTML, each at its default. */
export function renderFields(ruleset: string, fields: Field[]): Promise<string> {
  const form = foundry.utils.randomID();
  const described = fields.map((field) => {
    const words = `${ruleset}.field.${field.key}`;
    return {
      ...field,
      id: controlId("comedown", form, field.key),
      name: PREFIX + field.key,
      label: t(`${words}.label`),
      hint: t(`${words}.hint`),
      choices:
        field.type === "choice" && field.choices.map((value) => ({ value, label: t(`${words}.choices.${value}`) })),
    };
  });
  return renderTemplate("fields", { fields: described });
}

/** What was entered in those fields, from among a form's values. */
export const inputOf = (values: object): Input =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      name.startsWith(PREFIX) ? [[name.slice(PREFIX.length), value]] : [],
    ),
  );

/** A dialog's buttons skip the browser's own check of its fields. */
function keepOpenWhileInvalid(_event: Event, { element }: { element: HTMLElement }): void {
  const hold = (event: Event): void => {
    const button = (event.target as Element).closest<HTMLButtonElement>("button[data-action=ok]");
    if (button?.form?.reportValidity() !== false) return;
    event.preventDefault();
    event.stopPropagation();
  };
  element.addEventListener("click", hold, true);
}

/** Asks for an action's fields. Nothing if the person closes the dialog. */
export async function askFields(ruleset: string, action: string, fields: Field[]): Promise<Input | undefined> {
  const words = `${ruleset}.action.${action}`;
  const content = document.createElement("div");
  content.innerHTML = await renderFields(ruleset, fields);
  content.prepend(Object.assign(document.createElement("p"), { textContent: t(`${words}.hint`) }));
  const values = await foundry.applications.api.DialogV2.input({
    classes: ["comedown", "comedown-dialog"],
    window: { title: `COMEDOWN.${words}.label` },
    content,
    render: keepOpenWhileInvalid,
  });
  return values ? inputOf(values as object) : undefined;
}
