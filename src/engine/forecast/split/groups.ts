// Which of a character's drugs can be played apart from each other.
import { type Drug, familyOf } from "../../drugs/drug";
import { mentions } from "../../effects/mentions";
import { copyState } from "../../record/copy-state";
import { isObject } from "../../record/patch";
import type { State, Timer } from "../../record/state";
import { viewsOf } from "../../rules/character-view";
import type { Ruleset } from "../../rules/ruleset";
import type { Origin } from "../run";

/** The drugs of one part: some whole families of a rule set's, all of them, or those of every rule set. */
export interface Group {
  rulesets: Ruleset[];
  drugs: Drug[];
  /** The ids of the rule set's drugs in other groups. */
  others: string[];
  /** The first of its rule set, which takes any timer that belongs to no drug. */
  isFirst: boolean;
}

/** The dice fall in the order of the drugs, so whatever lies between two drugs of one family stays with them. */
function byFamily(drugs: Drug[]): Drug[][] {
  const lists: Drug[][] = [];
  for (const drug of drugs) {
    const at = lists.findIndex((list) => list.some((other) => familyOf(other) === familyOf(drug)));
    lists.push([...(at < 0 ? [] : lists.splice(at).flat()), drug]);
  }
  return lists;
}

function groupsIn({ state, context, plan }: Origin, familiesApart: boolean): Group[] {
  return viewsOf(state, context).flatMap((view) => {
    const { ruleset, drugs: all } = view;
    const lists = familiesApart && all.length && ruleset.odds?.familiesApart?.(view, plan.drug) ? byFamily(all) : [all];
    return lists.map((drugs, index) => {
      const others = all.filter((drug) => !drugs.includes(drug)).map(({ id }) => id);
      return { rulesets: [ruleset], drugs, others, isFirst: !index };
    });
  });
}

const joined = (groups: Group[]): Group => ({
  rulesets: groups.flatMap(({ rulesets }) => rulesets),
  drugs: groups.flatMap(({ drugs }) => drugs),
  others: [],
  isFirst: true,
});

const timersOf = ({ timers }: Pick<State, "timers">, { rulesets, drugs, isFirst, others }: Group): Timer[] =>
  timers.filter(
    (timer) =>
      rulesets.some(({ id }) => id === timer.ruleset) &&
      (isFirst ? !others.includes(timer.drug ?? "") : drugs.some(({ id }) => id === timer.drug)),
  );

/** Whether one group could act on another's drugs: by a cure, or by temporary HP that replace those that fade. */
export function areEntangled(groups: Group[], state: Pick<State, "courses" | "timers">, routineDrug: string): boolean {
  if (groups.length === 1) return false;
  const mayAct = ({ id }: Drug): boolean =>
    id === routineDrug || Boolean(state.courses[id]?.onsets.length || state.courses[id]?.ends.length);
  const toCome = groups.map((group) => [
    group.drugs.map((drug) => (mayAct(drug) ? drug : drug.rules)),
    timersOf(state, group),
  ]);
  const replacesTempHp =
    mentions(toCome, "tempHpFades", "timed") &&
    toCome.filter((one) => mentions(one, "tempHp", "tempHpPerLevel")).length > 1;
  return replacesTempHp || mentions(toCome, "cures");
}

/** The smallest groups that are apart once the doses now working have worn off. Nothing if a rule set gives no `odds`. */
export function groupsOf(origin: Origin): Group[] | undefined {
  const byRuleset = groupsIn(origin, false);
  const all = joined(byRuleset);
  if (!all.rulesets.every(({ odds }) => odds)) return undefined;
  const areApart = (groups: Group[]): boolean =>
    !areEntangled(groups, { courses: {}, timers: [] }, origin.plan.drug.id);
  return [groupsIn(origin, true), byRuleset].find(areApart) ?? [all];
}

/** A copy of the state that holds this group's drugs alone. */
export function stateOfGroup(whole: State, group: Group): State {
  const { rulesets, drugs, others } = group;
  const isOwn = (id: string | undefined): boolean => drugs.some((drug) => drug.id === id);
  const state = copyState({
    ...whole,
    courses: Object.fromEntries(Object.entries(whole.courses).filter(([id]) => isOwn(id))),
    timers: timersOf(whole, group),
    rules: Object.fromEntries(Object.entries(whole.rules).filter(([id]) => rulesets.some((one) => one.id === id))),
    routine: isOwn(whole.routine?.drug) ? whole.routine : null,
  });
  const tables = Object.values(state.rules).flatMap((own) => Object.values(own ?? {}).filter(isObject));
  for (const table of tables) for (const id of others) delete table[id];
  return state;
}
