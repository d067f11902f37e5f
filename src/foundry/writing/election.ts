// One client writes each actor: the active GM, else the connected owner with the lowest id, in that user's newest tab.
import { attempt } from "../errors";
import { emit, onMessage, within } from "../requests/socket";
import { enqueue } from "./queue";

/** How long the newer tab has to say that it is still there. */
const TAB_TIMEOUT = 2000;

export function writerOf(actor?: Actor): User | undefined {
  if (game.users.activeGM || !actor) return game.users.activeGM ?? undefined;
  const owners = game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  return owners.sort((a, b) => (a.id < b.id ? -1 : 1))[0];
}

export const isWriter = (actor?: Actor): boolean => writerOf(actor)?.id === game.user.id;

/** Orders this user's tabs: by when they opened, then by chance. */
let rank = "";
let superseded = false;
const awaiting = new Set<(heard: true) => void>();

export const isStandbyTab = (): boolean => superseded;

/** Whether this is the user's one writing tab. A standby tab first checks that the newer one is still open. */
export async function isWritingTab(): Promise<boolean> {
  if (!superseded) return true;
  const heard = await within<true>(TAB_TIMEOUT, (resolve) => {
    awaiting.add(resolve);
    emit("tab", { rank });
  });
  if (!heard) superseded = false;
  return !heard;
}

/** Queues a job for the user's one writing tab. No caller handles its failure, so that is shown to the user. */
export const inWritingTab = (job: () => Promise<unknown>): Promise<unknown> =>
  attempt(() => enqueue(async () => (await isWritingTab()) && job()));

/** Tells this user's other tabs of this one. A newer tab answers an older one, and an older one stands by. */
export function announceTab(): void {
  rank = `${String(Math.floor(game.time.serverTime)).padStart(16, "0")} ${foundry.utils.randomID()}`;
  onMessage("tab", (message, sender) => {
    if (sender.id !== game.user.id) return;
    if (String(message.rank) < rank) return emit("tab", { rank });
    superseded = true;
    for (const resolve of awaiting) resolve(true);
    awaiting.clear();
  });
  emit("tab", { rank });
}
