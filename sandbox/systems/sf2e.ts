import type { SystemModel } from "./model";
import pf2e from "./pf2e";

/** Built from pf2e's source under an id of its own, which is also the scope of its flags. */
const sf2e: SystemModel = {
  ...pf2e,
  id: "sf2e",
  title: "Starfinder Second Edition",
  version: "1.6.1",
  generations: [14],
  packs: [],
};

export default sf2e;
