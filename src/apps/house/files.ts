// House rules as files: saving one, reading one, and saying why one cannot be read.
import { stripAttachments } from "../../foundry/attachments/omissions";
import { notify } from "../../foundry/errors";
import { say, t } from "../../foundry/i18n/words";
import { MAX_FILE_KB, type Reading, fileTooLarge, parseHouseRule, writeHouseRule } from "../../library/house/file";
import type { StoredHouseRule } from "../../rulesets/house/stored";

export interface Problems {
  heading: string;
  lines: string[];
}

const MAX_PROBLEMS = 8;

export const download = (rule: StoredHouseRule): void =>
  foundry.utils.saveDataToFile(writeHouseRule(rule), "application/json", `${rule.id}.json`);

/** The user is warned of whatever is left out of the rule's attached effects. */
export async function readFile(file: File): Promise<Reading> {
  const reading = file.size > MAX_FILE_KB * 1024 ? fileTooLarge() : parseHouseRule(await file.text());
  for (const { reason } of reading.rule ? stripAttachments(reading.rule) : []) notify("warn", say(reason), true);
  return reading;
}

export function problemsOf(heading: string, { problems }: Reading): Problems {
  const lines = problems.map(({ field, reason }) =>
    field ? t("problem.inField", { label: field, reason: say(reason) }) : say(reason),
  );
  const more = lines.length > MAX_PROBLEMS ? [t("import.omitted", { count: lines.length - MAX_PROBLEMS })] : [];
  return { heading, lines: [...lines.slice(0, MAX_PROBLEMS), ...more] };
}
