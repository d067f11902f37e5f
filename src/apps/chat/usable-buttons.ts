// Cards show only the buttons that this user can use now.
import { lastVisibleStep } from "../../engine/record/last-step";
import { actorAt } from "../../foundry/module";
import { allPages } from "../dom";
import { progressOf } from "./progress";

function refresh(actor: Actor | undefined, controls: Iterable<HTMLElement>): void {
  const record = actor?.isOwner ? progressOf(actor) : undefined;
  const [waiting, latest] = [record?.waiting?.id, record && lastVisibleStep(record)?.revision];
  const { isGM } = game.user;
  for (const control of controls) {
    const { when, id, gmOnly, command } = control.dataset;
    const isCurrent = String({ always: id, waiting, latest }[when as "always"]) === String(id);
    const applies = command !== "newDay" || record?.state.clock.sameNightRest;
    control.toggleAttribute("hidden", !(record && isCurrent && applies && (isGM || gmOnly === undefined)));
  }
}

export function refreshButtonsIn(message: HTMLElement): void {
  for (const report of message.querySelectorAll<HTMLElement>(".comedown-report"))
    refresh(actorAt(report.dataset.actor ?? ""), report.querySelectorAll<HTMLElement>("[data-when]"));
}

/** On all of a character's cards, of which a long log has hundreds. */
export function refreshButtonsOf(actor: Actor): void {
  const selector = `.comedown-report[data-actor="${actor.uuid}"] [data-when]`;
  for (const page of allPages()) refresh(actor, page.querySelectorAll<HTMLElement>(selector));
}
