import { findRuleset } from "../../engine/rules/ruleset";
import { isMasked } from "../../engine/secrets/secrecy";
import { refuse } from "../../engine/text";
import { recordOf } from "../actor/storage";
import { actorAt } from "../module";
import { adapter } from "../world/system";
import type { Request } from "./schema";

/** What an owner may ask. All else is the GM's. */
const FOR_OWNERS: Request["type"][] = ["give", "dose", "release", "rest", "action", "trigger", "answer", "skillFailed"];

export const owns = (user: User, actor: Actor): boolean => actor.testUserPermission(user, "OWNER");

export function gmOnly(): void {
  if (!game.user.isGM) refuse("gm-only");
}

/** A macro may pass anything, and an actor that was never saved has no uuid. */
export const uuidOf = (actor: Actor): string => (actor instanceof Actor && actor.uuid) || refuse("no-actor");

export function characterAt(uuid: string): Actor {
  const actor = actorAt(uuid) ?? refuse("no-actor");
  return adapter().supports(actor) ? actor : refuse("unsupported-actor", { name: actor.name });
}

/** Throws a `Refusal` unless this user may make this request. The writer never takes the sender's word for it. */
export function checkPermission(request: Request, user: User): void {
  if (!user.isGM && !FOR_OWNERS.includes(request.type)) refuse("gm-only");
  if (!("actor" in request)) return;
  const actor = characterAt(request.actor);
  // Dosing another takes owning the giver; the target's consent is asked later.
  const acting = request.type === "dose" && request.from ? characterAt(request.from) : actor;
  if (user.isGM) return;
  if (request.type === "dose" && request.unstocked) refuse("gm-only");
  if (!owns(user, acting)) refuse("not-owner", { name: acting.name });
  if (request.type === "dose" && request.prepaid && acting !== actor) refuse("not-owner", { name: actor.name });
  if (request.type !== "action" && request.type !== "trigger" && request.type !== "answer") return;

  const record = recordOf(actor);
  const { question } = record?.waiting ?? {};
  if (request.type === "answer") {
    if (question && (question.kind !== "check" || (record && isMasked(record.state, question.drug)))) refuse("gm-only");
    return;
  }
  if (request.type === "action") {
    if (findRuleset(request.ruleset)?.actions?.find(({ id }) => id === request.action)?.gmOnly) refuse("gm-only");
  }
  if (record && isMasked(record.state, request.drug)) refuse("unavailable");
}
