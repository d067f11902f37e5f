// Importing this registers every rule set that ships with the module, and the world's house rules.
import { affliction } from "./affliction";
import { craving } from "./craving";
import { dependency } from "./dependency";
import { fifth } from "./fifth";
import { habit } from "./habit";
import "./house";
import { plain } from "./plain";
import { severity } from "./severity";
import { registerShipped } from "./shipped";
import { tracks } from "./tracks";

registerShipped(tracks);
registerShipped(severity);
registerShipped(habit);
registerShipped(craving);
registerShipped(dependency);
registerShipped(fifth);
registerShipped(affliction);
registerShipped(plain);
