import { MODULE } from "../module";

type Listener = (message: Record<string, unknown>, sender: User) => void;

const CHANNEL = `module.${MODULE}`;
const listeners = new Map<unknown, Listener>();

/** Reaches every other client, this user's other tabs included. */
export const emit = (kind: string, message: object): void => void game.socket.emit(CHANNEL, { ...message, kind });

/** Reaches this client too. */
export function broadcast(kind: string, message: Record<string, unknown>): void {
  emit(kind, message);
  listeners.get(kind)?.(message, game.user);
}

/** Any client can send any message. Only its `sender` comes from the server, and can be trusted. */
export const onMessage = (kind: string, listener: Listener): void => void listeners.set(kind, listener);

export function openSocket(): void {
  game.socket.on(CHANNEL, (message: Record<string, unknown> | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (message && sender) listeners.get(message.kind)?.(message, sender);
  });
}

/** Resolves to what `start` is given, or to nothing once the time is up. */
export function within<T>(milliseconds: number, start: (resolve: (value: T) => void) => void): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    start((value) => {
      clearTimeout(timer);
      resolve(value);
    });
  });
}
