// What a client plays and tints for its own characters. Both follow what the character believes, never a secret dose.
import { feltPhases } from "../../engine/drugs/felt-phases";
import { withoutSecrets } from "../../engine/secrets/secrecy";
import { readFacts } from "../chat/card-format";
import { setting } from "../world/settings";
import { worldContext } from "./context";
import { pendingWritesOf } from "./pending-writes";
import { soundRecordOf } from "./storage";
import { isTestSubject } from "./trust";
import { detailFor } from "./visibility";

const VOLUME = 0.8;

/** A player can write any address into their record, so the GM hears only characters that no player owns. */
const hears = (actor: Actor): boolean =>
  game.user.isGM ? !actor.hasPlayerOwner : actor.isOwner && detailFor(actor) !== "nothing";

/** Plays, on this client alone, the sound of each phase that began in the step with this note of pending writes. */
export function playSounds(actor: Actor, note: unknown): void {
  const state = hears(actor) && !isTestSubject(actor) && soundRecordOf(actor)?.state;
  if (!state) return;
  const { courses } = withoutSecrets(state);
  const begun = readFacts(pendingWritesOf(actor, note)?.facts)?.begun ?? [];
  const sounds = new Set(begun.flatMap(({ drug, phase }) => courses[drug]?.drug[`${phase}Sound`] || []));
  for (const src of sounds) void foundry.audio.AudioHelper.play({ src, volume: VOLUME, loop: false }, false);
}

/** The user's chosen character, or failing that a player's own. */
function playedCharacters(): Actor[] {
  if (game.user.character) return [game.user.character];
  return game.user.isGM ? [] : game.actors.filter(({ isOwner }) => isOwner);
}

function wantedTint(): string | undefined {
  const phases = playedCharacters().flatMap((actor) => {
    const state = detailFor(actor) !== "nothing" && soundRecordOf(actor)?.state;
    return state && !state.dead ? [...feltPhases(withoutSecrets(state), worldContext()).values()] : [];
  });
  return (["high", "crash"] as const).find((phase) => phases.includes(phase));
}

let tint: HTMLElement | undefined;

export function showTint(): void {
  const phase = setting("tint") ? wantedTint() : undefined;
  if (phase) tint ??= document.body.appendChild(Object.assign(document.createElement("div"), { id: "comedown-tint" }));
  tint?.setAttribute("data-phase", phase ?? "");
}
