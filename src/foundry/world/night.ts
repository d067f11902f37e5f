// What the whole table has done since midnight, which decides whether a long rest, or End day, is still that night.
// Whoever hears of a deed notes it on their own user: anyone can write that, with or without a GM, and everyone can
// read it. The newest note stands. It changes a few times a day at most, and never as time merely passes.
import * as v from "valibot";
import { diff } from "../../engine/record/patch";
import { morningOf } from "../../engine/time/clock";
import { sinceMidnight } from "../../engine/time/clock-state";
import { type Night, type Rest, SAME_NIGHT_HOURS } from "../../engine/time/rests";
import { wakingsBy } from "../actor/context";
import { originalOf } from "../actor/forms";
import { attempt } from "../errors";
import { actorAt, flagOf, flagPath } from "../module";
import type { Request } from "../requests/schema";
import { updateDocument } from "../typed/documents";
import { worldCalendar } from "./calendar";

const MAX_SLEEPERS = 50;

const WorldTime = v.optional(v.number());
const NoteSchema = v.object({
  revision: v.number(),
  /** A midnight that was crossed by an advance of a day or more, which ends its night at once. */
  jumped: WorldTime,
  /** When the last long rest's sleep is over. */
  wakesAt: WorldTime,
  /** The first deed after that sleep, if it came before 08:00. */
  wokeAt: WorldTime,
  /** The first deed after the night was over. */
  activeAt: WorldTime,
  /**
   * Long rests with no deed since, which stand in for the midnights up to `until`. With no `sleepers`, the party's.
   * Those of the `lastNight` say nothing of who has rested for the coming one.
   */
  bedtime: v.optional(
    v.object({ until: v.number(), sleepers: v.optional(v.array(v.string())), lastNight: v.optional(v.boolean()) }),
  ),
});
type Note = v.InferOutput<typeof NoteSchema>;
const StoredNote = v.pipe(v.string(), v.parseJson(), NoteSchema);

function newestNote(): Note {
  let newest: Note = { revision: 0 };
  for (const user of game.users) {
    const { success, output } = v.safeParse(StoredNote, flagOf(user, "night"));
    // A GM wins a tie, so no revision that a player writes can outlast theirs.
    if (success && (user.isGM ? output.revision >= newest.revision : output.revision > newest.revision))
      newest = output;
  }
  return newest;
}

/** A failure does not fail the deed. At worst a rest is taken as the same night, which the GM can correct on its card. */
async function note(changes: Omit<Note, "revision">, waking = false): Promise<void> {
  const old = newestNote();
  if (Object.entries(changes).every(([key, value]) => !diff(old[key as keyof Note], value))) return;
  const stored = JSON.stringify({ ...old, ...changes, revision: old.revision + 1 });
  const count = waking && { [flagPath("wakings")]: wakingsBy(game.user) + 1 };
  await attempt(() => updateDocument(game.user, { [flagPath("night")]: stored, ...count }));
}

function today(): Record<"now" | "midnight" | "morning" | "noon" | "nextMidnight", number> {
  const calendar = worldCalendar();
  const now = game.time.worldTime;
  const midnight = Math.round(now - sinceMidnight(now, calendar));
  const noon = midnight + SAME_NIGHT_HOURS * calendar.hour;
  return { now, midnight, morning: midnight + morningOf(calendar), noon, nextMidnight: midnight + calendar.day };
}

/** What was noted for a later time, before the clock went back, does not count. */
function hasComeToday(time: number | undefined): boolean {
  const { now, midnight } = today();
  return time !== undefined && time >= midnight && time <= now;
}

export function lastNight(): Night {
  const { midnight, nextMidnight } = today();
  const { activeAt, wokeAt } = newestNote();
  const worldsFirstDay = midnight <= 0 && nextMidnight > 0;
  if (worldsFirstDay || hasComeToday(activeAt)) return "over";
  return hasComeToday(wokeAt) ? "woken" : "quiet";
}

/** Where End day takes the clock: to this morning if the night is still going on, and else to the next. */
export function nextMorning(): number {
  const { now, midnight, morning, nextMidnight } = today();
  return now < morning && lastNight() === "quiet" ? morning : morning + nextMidnight - midnight;
}

/** The clock has just advanced by a day or more. From 08:00 on, the night is over without a note. */
export async function noteJump(): Promise<void> {
  const { now, midnight, morning } = today();
  if (now < morning) await note({ jumped: midnight });
}

function standingBedtime(): Note["bedtime"] {
  const { bedtime } = newestNote();
  return bedtime && bedtime.until > today().now ? bedtime : undefined;
}

/** Whether this is a player's character who has yet to take the long rest that others have taken. */
function isStillUp(actor: Actor | undefined): boolean {
  const { sleepers, lastNight: isLastNight } = standingBedtime() ?? {};
  const { now, morning } = today();
  if (isLastNight && now >= morning) return false;
  return Boolean(actor?.hasPlayerOwner && sleepers && !sleepers.includes(originalOf(actor).uuid));
}

/** A dose (with its `taker`), a cloud, a combat round, a short rest or End scene. */
export function noteActivity(taker?: Actor): Promise<void> {
  const { now, midnight, morning, noon, nextMidnight } = today();
  const { jumped, wakesAt } = newestNote();
  const night = lastNight();
  // A long rest stands for the coming night only if nothing happens first, but for a last dose before bed.
  const lastDose = isStillUp(taker);
  const waking = !lastDose && Boolean(standingBedtime());
  const changes: Omit<Note, "revision"> = waking ? { bedtime: undefined } : {};
  if (!lastDose && (wakesAt ?? now) >= nextMidnight) changes.wakesAt = undefined;
  if (night === "over" || now > noon) return note(changes, waking);
  if (now >= morning || jumped === midnight) changes.activeAt = now;
  else if (night === "quiet" && hasComeToday(wakesAt)) changes.wokeAt = now;
  return note(changes, waking);
}

/** Adds one character, or else the whole party, to those who have rested. */
function bedtimeWith(sleeper: Actor | undefined, seconds: number, sameNight = false): Note["bedtime"] {
  const { now, nextMidnight } = today();
  const standing = standingBedtime();
  const { sleepers } = standing && Boolean(standing.lastNight) === sameNight ? standing : { sleepers: [] };
  const all = sleeper && sleepers && [...new Set([...sleepers, originalOf(sleeper).uuid])].slice(-MAX_SLEEPERS);
  return {
    until: Math.max(nextMidnight, now + seconds),
    ...(all && { sleepers: all }),
    ...(sameNight && { lastNight: true }),
  };
}

async function noteRest({ kind, seconds, clockMoved, newDay }: Rest, sleeper?: Actor): Promise<void> {
  if (kind === "short") return noteActivity();
  if (newDay === false) return;
  const { now, noon, nextMidnight } = today();
  const sameNight = lastNight() === "quiet" && now - (clockMoved ? seconds : 0) <= noon;
  const bedtime = bedtimeWith(sleeper, clockMoved ? 0 : seconds, sameNight);
  if (!sameNight) await note({ bedtime, wakesAt: Math.max(nextMidnight, clockMoved ? now : now + seconds) });
  else await note({ bedtime, ...(!hasComeToday(newestNote().wakesAt) && { wakesAt: now }) });
}

/** Notes whatever a request that has been carried out says about the night. */
export async function noteRequest(request: Request): Promise<void> {
  const actor = "actor" in request ? actorAt(request.actor) : undefined;
  if (request.type === "rest" || request.type === "restParty") await noteRest(request, actor);
  else if (request.type === "dose" || request.type === "endScene") await noteActivity(actor);
  else if (request.type === "newDay") {
    const over = lastNight() !== "over" && { activeAt: today().now, wakesAt: today().nextMidnight };
    await note({ bedtime: bedtimeWith(actor, 0), ...over });
  }
}
