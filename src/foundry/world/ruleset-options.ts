import { parseFormula } from "../../engine/checks/dice";
import type { FieldValue } from "../../engine/rules/field";
import { text } from "../../engine/text";
import { parseDuration } from "../../engine/time/duration";
import { warnGmOnce } from "../errors";
import { sayWrittenTime } from "../i18n/times";
import { say } from "../i18n/words";
import { type ChangedOption, changedOptions } from "./settings";

/** Foundry's settings window saves any text. A time or dice that cannot be read is reported, and its default used. */
function isReadable([ruleset, { key, type, default: usual = "" }, given]: ChangedOption): boolean {
  const value = String(given);
  const read = type === "time" ? parseDuration(value) : type === "dice" && parseFormula(value);
  if (typeof read !== "string") return true;
  const label = text(`${ruleset}.field.${key}.label`);
  const reason = text(read, { value });
  warnGmOnce(say(text("problem.inSetting", { label, reason, usual: sayWrittenTime(String(usual)) })));
  return false;
}

/** The rule sets' settings that differ from their defaults, and can be read. */
export const rulesetOptions = (): Record<string, FieldValue> =>
  Object.fromEntries(
    changedOptions()
      .filter(isReadable)
      .map(([ruleset, { key }, value]) => [`${ruleset}.${key}`, value]),
  );
