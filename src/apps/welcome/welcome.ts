// The first-run card stays in the chat log, so its controls load at start. Posting it does not.
import { daysEndAtMidnightOnly } from "../../foundry/world/calendar";
import { attempt } from "../../foundry/errors";
import { flagOf } from "../../foundry/module";
import { track } from "../../foundry/writing/queue";
import { setSetting, setting } from "../../foundry/world/settings";
import { started } from "../../foundry/world/started";
import { defaultRuleset } from "../../foundry/world/system";
import { t } from "../../foundry/i18n/words";
import { inWritingTab } from "../../foundry/writing/election";
import { launch } from "../menus";
import type { WindowName } from "../windows";

export const sayDays = (): string => t(daysEndAtMidnightOnly() ? "welcome.days.midnight" : "welcome.days.rests");

export function welcome(): void {
  if (!game.user.isActiveGM || setting("welcomed")) return;
  void inWritingTab(async () => (await import("./card")).postWelcome());
}

/** Makes the card's controls work, and shows the settings as they are now. */
export function onRenderWelcome(message: ChatMessage, html: HTMLElement): void {
  // A player could post a look-alike.
  const isOurs = flagOf(message, "welcome") && message.author?.isGM;
  const select = game.user.isGM && isOurs ? html.querySelector("select") : null;
  if (!select) return;
  const show = (): void => {
    select.value = defaultRuleset();
    html.querySelector(".welcome-summary")?.replaceChildren(t(`${defaultRuleset()}.summary`));
    html.querySelector(".welcome-days")?.replaceChildren(sayDays());
  };
  void started.then(show);
  select.addEventListener("change", () => {
    void track(attempt(() => setSetting("defaultRuleset", select.value)).then(show));
  });
  for (const button of html.querySelectorAll<HTMLElement>("[data-window]")) {
    button.addEventListener("click", () => void launch(button.dataset.window as WindowName));
  }
}
