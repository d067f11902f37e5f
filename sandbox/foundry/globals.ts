import { isPlainObject } from "../server/objects";
import type { Data } from "../server/types";
import type { Client } from "./client";
import { createConstants } from "./config";
import { ClientDocument } from "./documents/document";
import { ForcedDeletion, ForcedReplacement } from "./operators";
import { withMembers } from "./strict";
import { createUtils } from "./utils";

/** What a script finds on the window. */
export function createGlobals(client: Client): Data {
  const { classes, userInterface, generation, game, Hooks, CONFIG, Roll, Handlebars, fromUuid, fromUuidSync } = client;
  /** Every plain object below `foundry` is a namespace, and as strict as `foundry` is. */
  const namespace = (path: string, members: Data, absent?: string[]): Data => {
    const entries = Object.entries(members).map(([key, value]) => [
      key,
      isPlainObject(value) ? namespace(`${path}.${key}`, value) : value,
    ]);
    return client.strict(path, Object.fromEntries(entries), absent);
  };
  const documents = Object.fromEntries(Object.values(classes).map((Class) => [Class.name, Class]));
  const CONST = namespace("CONST", createConstants(generation));
  const operators = generation === 14 && { operators: { ForcedDeletion, ForcedReplacement } };
  const { termTypes } = CONFIG.Dice;

  const foundry = namespace("foundry", {
    abstract: { Document: ClientDocument },
    applications: { ...userInterface.applications, handlebars: client.templates },
    audio: {
      AudioHelper: {
        play: async ({ src }: { src: string }, socketOptions?: unknown) =>
          void client.sounds.push({ src, broadcast: Boolean(socketOptions) }),
      },
    },
    dice: { Roll, terms: { ...termTypes, DiceTerm: termTypes.Die } },
    documents,
    utils: { ...createUtils(client), ...userInterface.utils },
    ...userInterface.foundry,
  });
  Object.assign(foundry, { CONST, data: namespace("foundry.data", { ...operators }, ["operators"]) });

  const canvas = withMembers(
    {
      ready: false,
      get scene() {
        return game.scenes?.viewed ?? null;
      },
    },
    userInterface.canvas,
  );
  return {
    ...{ game, Hooks, foundry, CONFIG, CONST, Roll, Handlebars, fromUuid, fromUuidSync, ...documents },
    ui: client.strict("ui", withMembers({ notifications: client.notifications }, userInterface.ui)),
    canvas: client.strict("canvas", canvas),
    getDocumentClass: client.documentClass.bind(client),
    ...(operators && { _del: new ForcedDeletion(), _replace: ForcedReplacement.create }),
  };
}
