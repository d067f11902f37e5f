import type { Field } from "../../engine/rules/field";

export const options: Field[] = [
  { key: "degree", type: "number", min: 1, max: 20, default: 5 },
  { key: "everyDose", type: "boolean", default: false },
  { key: "breathTime", type: "time", default: "2 minutes" },
];
