import type { ActorDocument } from "../../foundry/documents/actor";
import { getProperty } from "../../server/objects";
import type { Data } from "../../server/types";

/** Durations are in minutes. */
export const REST_TYPES = {
  short: { duration: { normal: 60, gritty: 480, epic: 1 }, newDay: false },
  long: { duration: { normal: 480, gritty: 10_080, epic: 60 }, newDay: true },
};

export interface RestConfig extends Data {
  type: keyof typeof REST_TYPES;
  duration: number;
  newDay: boolean;
  advanceTime: boolean;
  autoRest?: boolean;
}

export type RestRequest = Partial<RestConfig> & Pick<RestConfig, "type">;

async function advanceClock({ client: { game } }: ActorDocument, config: RestConfig): Promise<void> {
  if (config.advanceTime && config.duration > 0 && game.user.isGM) await game.time.advance(60 * config.duration);
}

/** Members never move the clock. The group does, once: after their rests, or before any of them answers its card. */
async function restGroup(group: ActorDocument, config: RestConfig): Promise<void> {
  const { game, classes, Hooks } = group.client;
  const members = getProperty<{ actor: string }[]>(group.system, "members").flatMap(
    ({ actor }) => game.actors.get(actor) ?? [],
  );
  const { type, newDay, autoRest } = config;
  if (autoRest) for (const member of members) await initiateRest(member, { ...config, advanceTime: false });
  else {
    const targets = members.map(({ uuid }) => ({ actor: uuid }));
    await classes.ChatMessage.create({ type: "request", system: { handler: "rest", data: { type, newDay }, targets } });
  }
  await advanceClock(group, config);
  Hooks.callAll("dnd5e.groupRestCompleted", group, new Map());
}

export async function initiateRest(actor: ActorDocument, given: RestRequest): Promise<void> {
  const { game, Hooks } = actor.client;
  const { duration, newDay } = REST_TYPES[given.type];
  const variant = game.settings.get("dnd5e", "restVariant") as keyof typeof duration;
  const config: RestConfig = { duration: duration[variant], newDay, advanceTime: false, ...given };
  const long = config.type === "long";
  if (!Hooks.call(long ? "dnd5e.preLongRest" : "dnd5e.preShortRest", actor, config)) return;
  if (!Hooks.call(`dnd5e.${config.type}Rest`, actor, config)) return;
  if (actor.type === "group") return restGroup(actor, config);

  const max = getProperty(actor.system, "attributes.hp.max");
  const recovered = {
    system: {
      attributes: {
        hp: { value: max, temp: 0, tempmax: 0 },
        exhaustion: Math.max(0, getProperty<number>(actor.system, "attributes.exhaustion") - 1),
      },
    },
  };
  const result = {
    type: config.type,
    newDay: config.newDay,
    longRest: long,
    clone: actor.clone(),
    updateData: long ? recovered : {},
  };
  if (!Hooks.call("dnd5e.preRestCompleted", actor, result, config)) return;
  // The healing comes before the clock moves.
  await actor.update(result.updateData, { isRest: true });
  await advanceClock(actor, config);
  Hooks.callAll("dnd5e.restCompleted", actor, result, config);
}

/** What a player's click on the group's card runs. */
export const answerRest = (actor: ActorDocument, request: unknown, config: RestRequest): Promise<void> =>
  initiateRest(actor, { ...config, request, advanceTime: false });
