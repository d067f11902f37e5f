import type { Field } from "../../engine/rules/field";

export const options: Field[] = [
  { key: "enabled", type: "boolean", default: true },
  { key: "timing", type: "choice", choices: ["session", "day"], default: "session" },
];
