import { text } from "../../engine/text";
import { interpret } from "../house/interpret";
import { FIFTH } from "./preset";

const interpreted = interpret({ ...FIFTH, id: "fifth" }, text);

/** Comedown's own rules for D&D 5e: a house rule that every world has. A dose is always one dose. */
export const fifth = { ...interpreted, fields: interpreted.fields.filter(({ key }) => key !== "units") };
