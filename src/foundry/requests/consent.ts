import { refuse } from "../../engine/text";
import { doseCommand, giverOf } from "./dose";
import { characterAt, owns } from "./permission";
import type { DoseRequest } from "./schema";
import { within } from "./socket";
import { paragraph, t } from "../i18n/words";

const CONSENT_TIMEOUT = 120_000;

/** No answer in time is a no. */
export async function agrees(judge: User, words: string): Promise<boolean> {
  const question = foundry.applications.api.DialogV2.query(judge, "confirm", {
    window: { title: "COMEDOWN.dialog.consent.title" },
    position: { width: 460 },
    content: paragraph(words),
  });
  return (await within(CONSENT_TIMEOUT, (resolve) => question.then(resolve, () => resolve(false)))) === true;
}

/** A player doses another's character only if its owner agrees, or the GM does. Force and stealth are the GM's call. */
export async function askConsent(request: DoseRequest, sender: User): Promise<void> {
  const actor = characterAt(request.actor);
  if (owns(sender, actor)) return;
  const { drug } = doseCommand(request);
  const manner = request.secret || request.label ? "secret" : request.unwilling ? "forced" : "willing";
  const owner = game.users.find((user) => user.active && !user.isGM && owns(user, actor));
  const judge = (manner === "willing" && owner) || game.users.activeGM || refuse("needs-gm");
  const names = { giver: giverOf(request).name, actor: actor.name, drug: drug.name, doses: request.doses ?? 1 };
  if (!(await agrees(judge, t(`dialog.consent.${manner}`, names)))) refuse("no-consent");
}
