// Foundry lists a module's settings in one run. This gives each rule set's a heading, and takes times in any language.
import { allRulesets } from "../engine/rules/ruleset";
import { timeLanguage } from "../foundry/i18n/times";
import { t } from "../foundry/i18n/words";
import { MODULE } from "../foundry/module";
import "../rulesets";

/** The user types in a copy of the input. Foundry saves the original, which holds the time as it is stored. */
function takeTimesAsTyped(stored: HTMLInputElement): void {
  const shown = stored.cloneNode() as HTMLInputElement;
  const show = (): unknown => (shown.value = timeLanguage().print(stored.value));
  shown.removeAttribute("name");
  stored.removeAttribute("id");
  stored.type = "hidden";
  stored.after(shown);
  show();
  shown.addEventListener("input", () => (stored.value = timeLanguage().read(shown.value)));
  stored.addEventListener("change", show);
}

export function arrangeSettings(root: HTMLElement): void {
  if (root.querySelector(".comedown-settings-heading")) return;
  for (const { id, options = [] } of allRulesets()) {
    const inputs = options.map(({ key }) => root.querySelector<HTMLInputElement>(`[name="${MODULE}.${id}-${key}"]`));
    const heading = Object.assign(document.createElement("h3"), { className: "comedown-settings-heading" });
    heading.textContent = t(`${id}.title`);
    inputs[0]?.closest(".form-group")?.before(heading);
    inputs.forEach((input, index) => input && options[index]?.type === "time" && takeTimesAsTyped(input));
  }
}
