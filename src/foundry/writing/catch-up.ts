// Brings the records that this client writes up to the world's clock.
import type { Order } from "../../engine/apply";
import { Refusal } from "../../engine/text";
import { worldCalendar } from "../world/calendar";
import { attempt, explainAndLog, warnWriterOnce } from "../errors";
import { originalOf } from "../actor/forms";
import { actorAt, derivedId } from "../module";
import { enqueue, isBusy } from "./queue";
import { mayBeDue, withPendingWrites, scheduled } from "./due-index";
import { setting } from "../world/settings";
import type { StepOptions } from "./commit";
import { soundRecordOf } from "../actor/storage";
import { isWriter, standsBy, whenLeading } from "./election";
import { paragraph, sayTime, t } from "../i18n/words";

const RETRY_AFTER = 3000;
const MAX_RETRIES = 3;
const BACKSTOP_AFTER = 15_000;

/** Loaded when a record first has to change, which for most clients is never. */
const steps = (): Promise<typeof import("./commit")> => import("./commit");

/** The last world time that needed no question. */
let accepted: number | undefined;
let asking = false;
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
  const revisions = actors.map((actor) => `${actor.uuid} ${soundRecordOf(actor)?.revision}`);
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

async function askAboutJump(seconds: number): Promise<void> {
  asking = true;
  const text = t(seconds > 0 ? "dialog.jump.forward" : "dialog.jump.back", { time: sayTime(Math.abs(seconds)) });
  const choice = await foundry.applications.api.DialogV2.wait({
    window: { title: "COMEDOWN.dialog.jump.title" },
    classes: ["comedown"],
    position: { width: 460 },
    content: paragraph(text),
    buttons: [
      { action: "play", label: "COMEDOWN.dialog.jump.play" },
      { action: "date", label: "COMEDOWN.dialog.jump.date", default: true },
    ],
  });
  await enqueue(async () => {
    asking = false;
    // Closing the question decides nothing; it is asked again when the clock or a character next needs it.
    if (!choice) return;
    const inPlay = scheduled().flatMap(({ actor, idle, world }) =>
      !idle || world > game.time.worldTime ? [actor] : [],
    );
    if (choice === "date") await orderAll(inPlay, { type: "setDate", from: accepted });
    await catchUp({ jumpAllowed: true });
  });
}

/** Finishes interrupted work and plays what is due. False while a long jump waits for the GM. Call it from a queued job. */
export async function catchUp({ attended = false, jumpAllowed = false } = {}): Promise<boolean> {
  const unfinished = [...withPendingWrites].flatMap((uuid) => actorAt(uuid) ?? (withPendingWrites.delete(uuid), []));
  await settle(unfinished.filter((actor) => isWriter(actor)));
  if (asking) return false;
  if (setting("partyOrder")) await (await import("./party-order")).finishPartyOrder(orderAll);

  const now = game.time.worldTime;
  const { day } = worldCalendar();
  const due = scheduled().filter(({ actor, due, world }) => (due <= now || world > now) && isWriter(actor));
  const gaps = due.flatMap(({ world, waiting }) =>
    waiting ? [] : [now - Math.max(world, world > now ? world : (accepted ?? world))],
  );
  const jump = gaps.find((gap) => Math.abs(gap) > setting("jumpDays") * day);
  if (jump && !jumpAllowed) {
    if (game.user.isGM) void attempt(() => askAboutJump(jump));
    return false;
  }

  const brief = attended || (accepted !== undefined && now - accepted <= day);
  accepted = now;
  await orderAll(
    due.map(({ actor }) => actor),
    { type: "tick", attended: brief },
  );
  return true;
}

const catchUpIfLeading = (): void => void whenLeading(catchUp);

let backstop: ReturnType<typeof setTimeout> | undefined;

/**
 * Nobody is told when one of a user's tabs closes, so a tab that stands by looks once more for work left undone.
 * So does the leading tab: if its answer was lost, an older one may have begun a step.
 */
export function backUp(): void {
  if (!standsBy() && !(withPendingWrites.size && game.user.isActiveGM)) return;
  clearTimeout(backstop);
  backstop = setTimeout(() => {
    if (withPendingWrites.size || setting("partyOrder") || scheduled().some(({ due }) => due <= game.time.worldTime))
      catchUpIfLeading();
  }, BACKSTOP_AFTER);
}

export function queueCatchUp(): void {
  catchUpIfLeading();
  backUp();
}

export function onWorldTime(world: number, delta: number): void {
  const anotherWrites = game.users.activeGM && !game.user.isActiveGM;
  if (anotherWrites) accepted = undefined;
  else if (asking || isBusy() || mayBeDue(world, delta < 0)) queueCatchUp();
  else accepted = world;
}
