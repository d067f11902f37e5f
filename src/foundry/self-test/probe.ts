import type { Reader } from "../../systems/adapter";
import { say } from "../i18n/words";
import type { Subject } from "./subject";

export interface Verdict {
  outcome: "passed" | "failed" | "unchecked";
  detail: string;
}

export interface Probe {
  id: string;
  label: string;
  /** The adapter tells `failed` of data that it did not expect, which fails the check whatever it finds. */
  run(subject: Subject, failed: Reader["failed"]): Promise<Verdict>;
}

export const verdict = (passed: boolean, detail: string): Verdict => ({
  outcome: passed ? "passed" : "failed",
  detail,
});
export const unchecked = (detail: string): Verdict => ({ outcome: "unchecked", detail });
export const progression = (...values: number[]): string => values.map((value) => say(value)).join(" → ");
