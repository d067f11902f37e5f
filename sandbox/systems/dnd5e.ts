import { dnd5eModel } from "./dnd5e/model";
import { FIVE } from "./dnd5e/releases";

export default dnd5eModel(FIVE, { version: "5.3.3", generations: [13, 14] });
