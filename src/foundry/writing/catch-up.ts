// Brings the records that this client writes up to the world's clock.
import type { Order } from "../../engine/apply";
import { Refusal } from "../../engine/text";
import { worldCalendar } from "../world/calendar";
import { attempt, explainAndLog, warnWriterOnce } from "../errors";
import { originalOf } from "../actor/forms";
import { actorAt, derivedId } from "../module";
import { isBusy, track } from "./queue";
import { mayBeDue, withPendingWrites, scheduled } from "./due-index";
import { setting } from "../world/settings";
import type { StepOptions } from "./commit";
import { reader } from "../world/reader";
import { isWriter, standsBy, whenLeading } from "./election";
import { t } from "../i18n/words";

const RETRY_AFTER = 3000;
const MAX_RETRIES = 3;
const BACKSTOP_AFTER = 15_000;

/** Loaded when a record first has to change, which for most clients is never. */
const steps = (): Promise<typeof import("./commit")> => import("./commit");

const questions = (): Promise<typeof import("./clock-questions")> => track(import("./clock-questions"));

/** The world time up to which the clock's moves have been dealt with. */
let accepted: number | undefined;
let retries = 0;

/** Runs a job again if it fails for any reason but a refusal. Every job is safe to repeat. */
export async function withRetry<T>(job: () => Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    explainAndLog(error);
    return job();
  }
}

/** Logs the error, tells this user, and comes back to it soon. What is stored is not lost meanwhile. */
function postpone(error: unknown, actor: Actor): void {
  if (!actorAt(actor.uuid)) return;
  warnWriterOnce(t("warning.postponed", { actor: actor.name, reason: explainAndLog(error).message }));
  if (retries++ < MAX_RETRIES) setTimeout(() => queueCatchUp(), RETRY_AFTER);
}

/** Finishes stored steps. One character's trouble stalls no other. */
export async function settle(actors: Actor[]): Promise<void> {
  if (!actors.length) return;
  try {
    await withRetry(async () => (await steps()).finish(actors));
    retries = 0;
  } catch (error) {
    for (const actor of actors) {
      if (actors.length === 1) postpone(error, actor);
      else await settle([actor]);
    }
  }
}

/** Gives many characters one order, side by side, with one card for each audience. Gives those for whom it failed. */
export async function orderAll(bodies: Actor[], order: Order, options: StepOptions = {}): Promise<Actor[]> {
  const actors = [...new Set(bodies.map(originalOf))];
  if (!actors.length) return [];
  // Two tabs that both think they lead then name the same card, and only one can post it.
  const revisions = actors.map((actor) => `${actor.uuid} ${reader()?.soundRecordOf(actor)?.revision}`);
  const batch = options.request ?? derivedId(game.time.worldTime, revisions.sort().join());
  const stored = await Promise.all(
    actors.map((actor) =>
      withRetry(async () => (await steps()).store(actor, order, { ...options, batch })).catch((error) =>
        postpone(error, actor),
      ),
    ),
  );
  await settle(actors.filter((_, index) => stored[index]));
  return actors.filter((_, index) => stored[index] === undefined);
}

const longJump = (): number => setting("jumpDays") * worldCalendar().day;

/** Plays whatever is due, or takes back whatever is ahead, now that the clock has moved from this world time. */
async function follow(from: number, attended = false): Promise<void> {
  const now = (accepted = game.time.worldTime);
  const wakings = reader()?.tableWakings();
  const actors = scheduled().flatMap(({ actor, due, world, rested }) =>
    (due <= now || world > now || (rested && rested.wakings !== wakings)) && isWriter(actor) ? actor : [],
  );
  await orderAll(actors, { type: "tick", from, attended, maxOverdue: longJump() });
  if (now >= from || !actors.length || !game.user.isGM) return;
  const { askAboutDeeds } = await questions();
  void attempt(() => askAboutDeeds(from, orderAll));
}

/** Finishes interrupted work and plays what is due. False while a long jump waits for the GM. Call it from a queued job. */
export async function catchUp({ attended = false } = {}): Promise<boolean> {
  const unfinished = [...withPendingWrites].flatMap((uuid) => actorAt(uuid) ?? (withPendingWrites.delete(uuid), []));
  await settle(unfinished.filter((actor) => isWriter(actor)));
  if (setting("partyOrder") && !setting("jump")) await (await import("./party-order")).finishPartyOrder(orderAll);

  let from: number | undefined = accepted ?? game.time.worldTime;
  if (setting("jump") || Math.abs(game.time.worldTime - from) > longJump())
    from = await (await questions()).vetJump(from, orderAll, follow);
  if (from !== undefined) await follow(from, attended);
  return from !== undefined;
}

const catchUpIfLeading = (): void => void whenLeading(catchUp);

let backstop: ReturnType<typeof setTimeout> | undefined;

/**
 * Nobody is told when one of a user's tabs closes, so a tab that stands by looks once more for work left undone.
 * So does the leading tab: if its answer was lost, an older one may have begun a step.
 */
export function scheduleBackstop(): void {
  if (!standsBy() && !(withPendingWrites.size && game.user.isActiveGM)) return;
  clearTimeout(backstop);
  backstop = setTimeout(() => {
    if (withPendingWrites.size || setting("partyOrder") || scheduled().some(({ due }) => due <= game.time.worldTime))
      catchUpIfLeading();
  }, BACKSTOP_AFTER);
}

export function queueCatchUp(): void {
  catchUpIfLeading();
  scheduleBackstop();
}

export function onWorldTime(world: number, delta: number): void {
  const anotherWrites = game.users.activeGM && !game.user.isActiveGM;
  // A tab that stands by has left the earlier moves to the leading one.
  if (accepted === undefined || standsBy()) accepted = world - delta;
  if (game.user.isActiveGM && delta >= worldCalendar().day)
    void whenLeading(async () => (await import("../world/night")).noteJump());
  const needed = setting("jump") || isBusy() || mayBeDue(world, delta < 0) || Math.abs(delta) > longJump();
  if (needed && !anotherWrites) queueCatchUp();
  else accepted = world;
}
