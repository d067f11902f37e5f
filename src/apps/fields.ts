// Fields as form controls: those of a dose or an action, and the editor's.
import type { Field, Input } from "../engine/rules/field";
import { t } from "../foundry/i18n/words";
import { renderTemplate } from "../foundry/module";
import type { Column } from "../library/columns";
import { controlId } from "./dom";

const PREFIX = "input.";

/** The data of `templates/field.hbs`. */
export interface Control {
  id: string;
  name: string;
  control: "boolean" | "choice" | "choices" | "number" | "line" | "textarea" | "image" | "audio";
  label: string;
  hint: string;
  value: string;
  required?: boolean;
  ticked: boolean;
  options: { value: string; label: string; selected: boolean }[];
  /** A list of choices starts with an empty one. */
  blank?: boolean;
  min?: number;
  max?: number;
  placeholder?: string;
  suggestions?: string[];
  /** Its text box holds effect text: see `enhanceEffectFields`. */
  effect: boolean;
  /** Takes a whole row of the editor. */
  wide?: boolean;
  /** Marked as required, with the check left to the window. */
  starred?: boolean;
  showsErrors?: boolean;
  /** The ids of the elements that describe it. */
  notes: string;
}

/** A field's control, holding `value` or else its default. `words` is the language key of its label, hint and choices. */
export function controlOf(
  field: Field | Column,
  words: string,
  { form, name, value, ...own }: Pick<Control, "name" | "value"> & Partial<Control> & { form: string },
): Control {
  const id = controlId(form, name);
  const { type, required } = field;
  const chosen = (value || String("default" in field && field.default)).split(", ");
  const choices = "choices" in field ? field.choices : [];
  return {
    ...{ id, name, value, required, ...(field.type === "number" && { min: field.min, max: field.max }) },
    control: type === "boolean" || type === "choice" || type === "choices" || type === "number" ? type : "line",
    effect: type === "effect",
    label: t(`${words}.label`),
    hint: own.hint ?? t(`${words}.hint`),
    ticked: chosen.includes("true"),
    options:
      own.options ??
      choices.map((one) => ({ value: one, label: t(`${words}.choices.${one}`), selected: chosen.includes(one) })),
    notes: own.showsErrors ? `${id}-error ${id}-hint` : `${id}-hint`,
    ...own,
  };
}

/** A rule set's fields as HTML, each at its default. */
export async function renderFields(ruleset: string, fields: Field[]): Promise<string> {
  const form = `comedown-${foundry.utils.randomID()}`;
  const controls = fields.map((field) => {
    const place = { form, name: PREFIX + field.key, value: String(field.default ?? "") };
    return renderTemplate("field", controlOf(field, `${ruleset}.field.${field.key}`, place));
  });
  return (await Promise.all(controls)).join("");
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
