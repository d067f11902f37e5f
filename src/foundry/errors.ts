import { Refusal } from "../engine/text";
import { say, t } from "./i18n/words";

/** What the API rejects with: a reason to read, and a stable `code`. */
export class ComedownError extends Error {
  readonly code: string;

  constructor(code: string, message: string, cause?: unknown) {
    super(message, { cause });
    this.name = "ComedownError";
    this.code = code;
  }
}

export function explain(error: unknown): ComedownError {
  if (error instanceof ComedownError) return error;
  if (error instanceof Refusal) return new ComedownError(error.code, say(error.reason));
  return new ComedownError(
    "failed",
    t("refusal.failed", { detail: (error as Error | undefined)?.message ?? "" }),
    error,
  );
}

/** For an error that goes no further: an unexpected one is logged with its stack. */
export function explainAndLog(error: unknown): ComedownError {
  const explanation = explain(error);
  if (explanation.cause) console.error(explanation.cause);
  return explanation;
}

/** Runs a command, giving whatever it throws a reason and a code. */
export async function explained<T>(command: () => Promise<T>): Promise<T> {
  try {
    return await command();
  } catch (error) {
    throw explain(error);
  }
}

/** Notifications are HTML, and ours quote users' text. */
export function notify(type: "info" | "warn" | "error", message: string, permanent = false): void {
  ui.notifications[type](foundry.utils.escapeHTML(message), { permanent });
}

/** For clicks and hooks, which have nobody to reject to: the reason is shown instead. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const { code, message } = explainAndLog(error);
    if (code !== "cancelled") notify(code === "failed" ? "error" : "warn", message);
    return undefined;
  }
}

const warned = new Set<string>();

function warnOnce(message: string, cause?: unknown): void {
  if (warned.has(message)) return;
  warned.add(message);
  const show = (): void => notify("warn", message, true);
  // A game system's methods are wrapped at setup, when Foundry's interface may not exist yet.
  if (game.ready) show();
  else Hooks.once("ready", show);
  if (cause) console.warn(message, cause);
}

export const warnGmOnce = (message: string): void => void (game.user.isGM && warnOnce(message));

/** For trouble with a character's record. With no GM online, the player whose client writes it is told instead. */
export const warnWriterOnce = (message: string, cause?: unknown): void =>
  void ((game.user.isGM || !game.users.activeGM) && warnOnce(message, cause));
