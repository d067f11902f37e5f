// What loads at start reaches records only through here. A client fetches the code that reads them, and the rule sets
// that the world has in play, when it first needs more than their summaries. Commands and windows import all rule sets.
import { loadRuleset } from "../../rulesets/shipped";
import type * as reading from "../actor/reading";
import { attempt } from "../errors";
import { allActors, flagOf } from "../module";
import { track } from "../writing/queue";
import { missingRulesets, rulesetsToFetch } from "./rulesets";
import { changedOptions } from "./settings";

type Reader = typeof reading;

let loaded: Reader | undefined;
let loading: Promise<Reader> | undefined;

/** Foundry builds an unlinked token's actor when it is first asked for, and a world may have thousands. */
export const mayHoldRecord = ({ baseActor, _source }: TokenDocument): boolean =>
  [baseActor, _source.delta].some((holder) => holder && flagOf(holder, "record") !== undefined);

const loadRulesets = (actors: Actor[]): Promise<unknown> => Promise.all(rulesetsToFetch(actors).map(loadRuleset));

export const loadReader = (): Promise<Reader> =>
  (loading ??= Promise.all([import("../actor/reading"), loadRulesets(allActors(mayHoldRecord))]).then(
    ([module]) => (loaded = module),
  ));

/** For a dynamic import of code that reads records. */
export const withReader = async <T>(code: Promise<T>): Promise<T> => (await Promise.all([code, loadReader()]))[0];

/** Undefined until it is loaded. */
export const reader = (): Reader | undefined => loaded;

/** Undefined unless the rule sets of this actor's record are loaded too. */
export const readerFor = (actor: Actor): Reader | undefined => (missingRulesets(actor).length ? undefined : loaded);

/** Whether this client has all the code that these actors need. A changed setting can concern one with no record. */
export function hasCodeFor(actors: Actor[]): boolean {
  if (loaded) return !rulesetsToFetch(actors).length;
  return !changedOptions().length && !actors.some((actor) => flagOf(actor, "record"));
}

export async function loadCodeFor(actors: Actor[]): Promise<void> {
  // A record may change while a rule set is on its way, so look again until none is missing.
  while (!hasCodeFor(actors)) await Promise.all([loadReader(), loadRulesets(actors)]);
}

/** Runs a job once these actors' records can be read: at once, unless this client must first fetch code for one. */
export function whenReadable(actors: Actor[], job: () => void): void {
  if (hasCodeFor(actors)) job();
  else void track(attempt(() => loadCodeFor(actors).then(job)));
}
