// Follows moves, turns and time while there is a cloud. A GM's client loads it with the first, and it stops with the last.
import { MODULE } from "../module";
import { updateDocument } from "../typed/documents";
import { onHooks } from "../typed/hooks";
import { roundsMoveClock, worldCalendar } from "../world/calendar";
import { catchUp, withRetry } from "../writing/catch-up";
import { isWriter, inWritingTab } from "../writing/election";
import { type Cloud, cloudOf, cloudUpdate, combatsOn, isFoughtOn, secondsFought, secondsLeft } from "./cloud";
import { allClouds, isCloud } from "./drawings";
import { type Exposure, expose } from "./exposure";
import { passesNear, placeOf, positionOf } from "./places";
import { finishRelease } from "./release";

/** Two turns are the most that any rule counts. */
const ROUNDS_THAT_COUNT = 2;

let drawings: DrawingDocument[] = [];

const clouds = (): [DrawingDocument, Cloud][] =>
  drawings.flatMap((drawing): [DrawingDocument, Cloud][] => {
    const cloud = cloudOf(drawing);
    return cloud ? [[drawing, cloud]] : [];
  });

function queue(job: () => Promise<unknown>): void {
  if (isWriter()) void inWritingTab(async () => (await catchUp()) && withRetry(job));
}

const queueExposure = (drawing: DrawingDocument, cloud: Cloud, exposure: Exposure): void =>
  queue(() => expose(drawing, cloud, exposure));

/** Finishes interrupted releases, and deletes the clouds whose time is up. */
function finishOrDelete(which = clouds()): void {
  for (const [drawing, { owed: unspent, ...cloud }] of which) {
    if (!unspent && secondsLeft(cloud, drawing.parent) > 0) continue;
    queue(async () => {
      if (!drawings.includes(drawing)) return;
      await finishRelease(drawing);
      if (secondsLeft(cloud, drawing.parent) <= 0) await drawing.delete();
    });
  }
}

function onMove(token: TokenDocument, movement: TokenDocument.MovementOperation): void {
  for (const [drawing, cloud] of clouds()) {
    if (drawing.parent !== token.parent || !passesNear(drawing, movement)) continue;
    const place = placeOf(drawing, movement.destination);
    // A long move comes in parts, of which the last counts.
    if (place !== "away" && movement.pending.waypoints.length) continue;
    queueExposure(drawing, cloud, {
      token,
      place: place === "away" ? "passed" : place,
      round: 0,
      occasion: movement.id,
    });
  }
}

/** Every turn from the previous one up to the present, since a GM may go straight to the next round. */
function endedTurns({ previous, round, turn, turns }: Combat): { token: TokenDocument; round: number }[] {
  if (!previous?.round) return [];
  const indexOf = (inRound: number, inTurn: number | null): number => inRound * turns.length + (inTurn ?? 0);
  const [first, present] = [indexOf(previous.round, previous.turn), indexOf(round, turn)];
  const count = Math.min(Math.max(0, present - first), ROUNDS_THAT_COUNT * turns.length);
  return Array.from({ length: count }, (_, offset) => first + offset).flatMap((index) => {
    const token = turns[index % turns.length]?.token;
    return token ? [{ token, round: Math.floor(index / turns.length) }] : [];
  });
}

function onUpdateCombat(combat: Combat, changed: object): void {
  if (!("round" in changed || "turn" in changed)) return;
  for (const [drawing, cloud] of clouds()) {
    for (const { token, round } of endedTurns(combat)) {
      const leftThen = secondsLeft(cloud, drawing.parent) + (combat.round - round) * worldCalendar().round;
      if (token.parent !== drawing.parent || leftThen <= 0) continue;
      const place = placeOf(drawing, positionOf(token));
      queueExposure(drawing, cloud, { token, place, round, occasion: `${combat.id} ${round} ${place}` });
    }
  }
  finishOrDelete();
}

function onDeleteCombat(combat: Combat): void {
  for (const [drawing, cloud] of clouds()) {
    const fought = isFoughtOn(combat, drawing.parent) ? secondsFought(cloud, combat) : 0;
    if (fought)
      queue(
        async () =>
          drawings.includes(drawing) && updateDocument(drawing, cloudUpdate({ ...cloud, ends: cloud.ends - fought })),
      );
  }
}

/** A combat moves the clock before it changes its turn, and the cloud must still be there as that turn ends. */
function onWorldTime(_world: number, delta: number): void {
  const byCombat = roundsMoveClock() && delta <= worldCalendar().round;
  finishOrDelete(clouds().filter(([{ parent }]) => !byCombat || !combatsOn(parent).length));
}

/** Nothing is done while a long jump of the clock waits for the GM, so it is looked at again once they have decided. */
function onUpdateSetting({ key }: Setting): void {
  if (key === `${MODULE}.jump`) finishOrDelete();
}

/** A cloud that the GM moves or resizes reaches those whom it now covers, and leaves the rest. */
function onUpdateDrawing(drawing: DrawingDocument, changed: object): void {
  const cloud = drawings.includes(drawing) && cloudOf(drawing);
  if (!cloud || !["x", "y", "elevation", "shape"].some((key) => key in changed)) return;
  const occasion = foundry.utils.randomID();
  for (const token of drawing.parent?.tokens ?? []) {
    queueExposure(drawing, cloud, { token, place: placeOf(drawing, positionOf(token)), round: 0, occasion });
  }
}

function onDeleteDrawing(drawing: DrawingDocument): void {
  if (!isCloud(drawing)) return;
  const cloud = cloudOf(drawing);
  for (const token of drawing.parent?.tokens ?? []) {
    if (cloud) queueExposure(drawing, cloud, { token, place: "away", round: 0, occasion: "gone" });
  }
  watchClouds();
}

const LISTENERS = {
  moveToken: onMove,
  updateCombat: onUpdateCombat,
  deleteCombat: onDeleteCombat,
  updateWorldTime: onWorldTime,
  updateSetting: onUpdateSetting,
  updateDrawing: onUpdateDrawing,
  deleteDrawing: onDeleteDrawing,
  deleteScene: () => watchClouds(),
  userConnected: () => finishOrDelete(),
};
let stopListening: (() => void) | undefined;

/** Call it whenever a cloud has come or gone. */
export function watchClouds(): void {
  drawings = allClouds();
  if (drawings.length) stopListening ??= onHooks(LISTENERS);
  else {
    stopListening?.();
    stopListening = undefined;
  }
  finishOrDelete();
}
