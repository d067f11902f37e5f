import { dnd5eModel } from "./dnd5e/model";
import { SIX } from "./dnd5e/releases";

export default dnd5eModel(SIX, { version: "6.0", generations: [14] });
