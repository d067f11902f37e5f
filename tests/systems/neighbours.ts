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
    const getter = owner.__lookupGetter__(name);
    const original = getter ?? owner[name];
    function wrapped(this: unknown, ...args: unknown[]) {
      return wrapper.call(this, original.bind(this), ...args);
    }
    Object.defineProperty(owner, name, getter ? { get: wrapped } : { value: wrapped });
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

/**
 * Dice So Nice throws the dice of each new message that this user can read, or of every message with its setting
 * that hides secret rolls switched off. Another module can call that off. Gives their faces.
 */
export function watchDice({ client: { Hooks } }: Seat, { hideSecretRolls = true } = {}): number[] {
  const thrown: number[] = [];
  Hooks.on("createChatMessage", (message: any) => {
    const interception = { willTrigger3DRoll: message.isRoll && (message.isContentVisible || !hideSecretRolls) };
    Hooks.callAll("diceSoNiceMessagePreProcess", message.id, interception);
    Hooks.callAll("diceSoNiceMessageProcessed", message.id, interception);
    if (!interception.willTrigger3DRoll) return;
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

/** DAE marks every new effect on an actor. */
export function dae({ client: { Hooks } }: Seat) {
  Hooks.on("preCreateActiveEffect", (effect: any) => void effect.updateSource({ "flags.dae.specialDuration": [] }));
}

/**
 * midi-qol takes over concentration: it turns the system's own check off on every update, and makes its own unless
 * the update had already turned that off. Gives the HP lost at each of its checks.
 */
export function watchMidiConcentration({ client: { Hooks } }: Seat): number[] {
  const checks: number[] = [];
  Hooks.on("preUpdateActor", (actor: any, changes: any, options: any) => {
    const [before, after] = [actor.system.attributes.hp, changes.system?.attributes?.hp];
    const lost = after && before.value + before.temp - (after.value ?? before.value) - (after.temp ?? before.temp);
    if (lost > 0 && options.dnd5e?.concentrationCheck !== false) checks.push(lost);
    options.dnd5e = { ...options.dnd5e, concentrationCheck: false };
  });
  return checks;
}

/** Item Piles listens from `ready` on, and takes any dropped item without stopping later listeners. Gives those drops. */
export const itemPiles =
  (drops: object[]) =>
  ({ client: { Hooks } }: Seat) =>
    void Hooks.once("ready", () =>
      Hooks.on("dropCanvasData", async (_canvas: unknown, data: any) => data.type === "Item" && drops.push(data)),
    );

interface RestPrompt {
  /** Prompted from a party's sheet, for which it fires the group's hook, always with `advanceTime`. */
  group?: object;
  passesTime: boolean;
}

/** Rest Recovery's prompt for a short rest: it moves the clock, then posts the card, and never says that it is done. */
export async function promptShortRest({ client: { Hooks, game, classes } }: Seat, { group, passesTime }: RestPrompt) {
  if (group) Hooks.call("dnd5e.shortRest", group, { type: "short", newDay: false, advanceTime: true, duration: 60 });
  if (passesTime) await game.time.advance(3600);
  const system = { handler: "rest", data: { type: "short", newDay: false } };
  return classes.ChatMessage.create({ type: "request", system });
}

/** Rest Recovery finishes each rest itself, here with the house rule that a long rest heals only so many HP. */
export const restRecovery =
  (heals: number) =>
  ({ client: { Hooks } }: Seat) =>
    void Hooks.on("dnd5e.preRestCompleted", (actor: any, result: any, config: any) => {
      const { value, max } = actor.system.attributes.hp;
      if (result.longRest) result.updateData["system.attributes.hp.value"] = Math.min(max, value + heals);
      void actor
        .update(result.updateData, { isRest: true })
        .then(() => Hooks.callAll("dnd5e.restCompleted", actor, result, config));
      return false;
    });
