// Other modules, as far as they touch Comedown. Each is a table's `prepare`.
import type { Seat } from "../support/seat";

/** Wrappers get the wrapped method first. Like the real one, it refuses a module's second wrapper of one target. */
export function libWrapper({ client }: Seat) {
  const targets = new Set<string>();
  function register(module: string, target: string, wrapper: (...args: unknown[]) => unknown) {
    if (targets.has(module + target)) throw new Error(`${module} has already wrapped ${target}.`);
    targets.add(module + target);
    const keys = target.split(".");
    const name = keys.pop()!;
    const owner = keys.reduce((at: any, key) => at[key], client.globals);
    const original = owner[name];
    owner[name] = function (...args: unknown[]) {
      return wrapper.call(this, original.bind(this), ...args);
    };
  }
  client.globals.libWrapper = { register, targets };
}

/** On a GM's client, it marks each new effect, and deletes one whose seconds have run out. */
export function timesUp({ client: { Hooks, game } }: Seat) {
  Hooks.on("preCreateActiveEffect", (effect: any, data: any) => {
    effect.updateSource({ "flags.times-up.isPassive": data.transfer });
  });
  Hooks.on("updateWorldTime", (now: any) => {
    if (!game.user.isGM) return;
    for (const effect of game.actors.contents.flatMap((actor: any) => actor.effects.contents)) {
      const { seconds, startTime } = effect.duration;
      if (seconds && now - startTime >= seconds) void effect.delete();
    }
  });
}

/** Dice So Nice throws the dice of each new message that this user can read. Gives their faces. */
export function watchDice({ client: { Hooks } }: Seat): number[] {
  const thrown: number[] = [];
  Hooks.on("createChatMessage", (message: any) => {
    if (!message.isContentVisible) return;
    for (const die of message.rolls.flatMap(({ dice }: any) => dice)) thrown.push(...die.values);
  });
  return thrown;
}

/** Calendaria makes rounds move the clock in any system. If asked, a GM's client moves it for a night's rest too. */
export const calendaria =
  (secondsPerRound = 6) =>
  ({ client: { Hooks, CONFIG, game } }: Seat) => {
    Hooks.once("init", () => void (CONFIG.time.roundTime = secondsPerRound));
    Hooks.on("pf2e.restForTheNight", () => void (game.user.isGM && game.time.advance(8 * 3600)));
  };
