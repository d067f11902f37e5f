import type { Ruleset } from "../../engine/rules/ruleset";
import { endDay, forgetAddiction, penalty, relieve, setStage, unrelieved, worstPenalty } from "./addiction";
import { breathActions } from "./breath";
import { breatheAgain, cloudActions, meetCloud, nearby, passRound } from "./cloud";
import { conversion } from "./conversion";
import { dose, doseFields, exposeByAccident, vet } from "./routes";
import { MOST_FREE_DAYS, degreesOf, stageOf } from "./saves";
import { sheet } from "./sheet";
import { riskSideEffects } from "./side-effects";
import { ROUTES, type Rules, STAGES, type State, StateSchema, useOf } from "./state";
import { treatments } from "./treatment";

const DEFAULT_LINGER = "1 minute";

/** A save against side effects as each drug ends, and two against a mild, moderate or severe addiction each day. */
export const severity: Ruleset<State, Rules> = {
  id: "severity",
  fields: [
    { key: "dc", type: "number", min: 1, max: 99, required: true },
    { key: "route", type: "choice", choices: ROUTES, default: "ingested" },
    { key: "linger", type: "time" },
  ],
  options: [
    { key: "degree", type: "number", min: 1, max: 20, default: 5 },
    { key: "everyDose", type: "boolean", default: false },
    { key: "breathTime", type: "time", default: "2 minutes" },
  ],
  conversion,
  state: StateSchema,
  initial: () => ({ uses: {}, addictions: {}, visits: [], breathing: "needed" }),
  stages: STAGES,

  doseFields,
  vet,
  dose,
  onset(character, drug, renewed) {
    const use = useOf(character, drug);
    use.doses = renewed ? use.doses + 1 : 1;
    use.onset = character.now;
    const seconds = relieve(character, drug);
    if (seconds) character.report("relief", drug, { time: { seconds } });
  },
  woreOff: (character, drug) => riskSideEffects(character, drug, useOf(character, drug).doses),

  timers: {
    relief: (character, drug) => character.report("reliefOver", drug),
    cloud: passRound,
    heldBreath: breatheAgain,
  },
  familyTimers: ["relief"],
  daily: ({ own, context }) =>
    Object.keys(own.uses).length + own.visits.length > 0 ||
    (context.addictive && Object.values(own.addictions).some(({ stage }) => stage)),
  dayEnd(character) {
    endDay(character);
    const near = nearby(character);
    character.own.visits = character.own.visits.filter(
      (visit) => near.includes(visit) || visit.breathed || (visit.until ?? -Infinity) > character.now,
    );
  },
  signal(character, signal, drug) {
    if (drug && signal.name === "exposed") exposeByAccident(character, drug);
    if (drug && signal.name === "cloud") meetCloud(character, drug, signal);
  },
  cloud: ({ rules }) => (rules.route === "vapor" ? rules.linger || DEFAULT_LINGER : undefined),

  setStage,
  cure(character, drug) {
    delete character.own.uses[drug.id];
    character.own.visits = character.own.visits.filter((visit) => visit.drug !== drug.id);
    forgetAddiction(character, drug);
  },
  actions: [...cloudActions, ...treatments, ...breathActions],

  keeps: ({ own }, { id }) => id in own.uses || id in own.addictions || own.visits.some(({ drug }) => drug === id),
  effects: penalty,
  announces: { addicted: "addiction", eased: "addiction" },
  status: (view, drug) => ({ stage: stageOf(view, drug), withdrawal: unrelieved(view, drug) }),
  sheet,
  odds: {
    shiftTimes({ uses, visits }, seconds) {
      for (const use of Object.values(uses)) if (use.onset !== null) use.onset += seconds;
      for (const visit of visits) if (visit.until !== undefined) visit.until += seconds;
    },
    degreeOf: (result, view) => degreesOf(result, view.option("degree")),
    simplify({ own }) {
      for (const held of Object.values(own.addictions)) held.freeDays = Math.min(held.freeDays, MOST_FREE_DAYS);
    },
    // Clouds and held breath are for all drugs at once, and an exposure brings both kinds of save on one night.
    familiesApart: (view) =>
      !view.own.visits.length &&
      !view.timer("heldBreath") &&
      !Object.values(view.own.uses).some(({ exposed }) => exposed),
    takenGoFirst: true,
    joinFamilies: worstPenalty,
  },
};
