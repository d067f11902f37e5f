import type { Field } from "../../engine/rules/field";

export const options: Field[] = [
  { key: "penaltyCap", type: "number", min: 0, max: 100, default: 0 },
  { key: "cure", type: "boolean", default: false },
];
