// Importing this registers every rule set that ships with the module.
import { craving } from "./craving";
import { dependency } from "./dependency";
import { habit } from "./habit";
import { severity } from "./severity";
import { registerShipped } from "./shipped";
import { tracks } from "./tracks";

registerShipped(tracks);
registerShipped(severity);
registerShipped(habit);
registerShipped(craving);
registerShipped(dependency);
