import type { Field } from "../../engine/rules/field";

export const options: Field[] = [{ key: "systemShock", type: "boolean", default: false }];
