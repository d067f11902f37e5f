import type { ActorDocument } from "../../foundry/documents/actor";
import type { TokenDocument } from "../../foundry/documents/scene";
import { toNative } from "../../foundry/operators";
import { deepClone, expandObject, getProperty, mergeObject } from "../../server/objects";
import type { Data, Source } from "../../server/types";

export interface TransformSettings {
  /** What stays the original's: `hp`, `tempHP` or `items`. */
  keep?: string[];
  /** `origin` keeps the effects that came from nowhere else. */
  effects?: string[];
}

interface Flags {
  isPolymorphed?: boolean;
  originalActor?: string;
  previousActorIds?: string[];
  transformOptions?: TransformSettings;
}

const flagsOf = (actor: ActorDocument): Flags => actor.flags.dnd5e ?? {};
const linkedTokens = (actor: ActorDocument): TokenDocument[] => actor.getActiveTokens(true, true) as TokenDocument[];

/** The shape's numbers and items, with the original's flags and owners. */
function formData(actor: ActorDocument, shape: ActorDocument, settings: TransformSettings): Data {
  const { keep = [], effects = ["origin"] } = settings;
  const [original, source] = [actor.toObject(), shape.toObject()];
  const { isPolymorphed, originalActor, previousActorIds = [] } = flagsOf(actor);
  const dnd5e: Flags = {
    transformOptions: { keep, effects },
    isPolymorphed: true,
    originalActor: (isPolymorphed && originalActor) || actor.id,
    previousActorIds: [...previousActorIds, actor.id],
  };
  const hp = getProperty(keep.includes("hp") ? original : source, "system.attributes.hp");
  return {
    type: actor.type,
    name: `${actor.name} (${shape.name})`,
    system: mergeObject(source.system as Data, {
      attributes: { hp, exhaustion: getProperty(original, "system.attributes.exhaustion") },
    }),
    items: [source.items, keep.includes("items") ? original.items : []].flat(),
    effects: [effects.includes("origin") ? original.effects : [], source.effects].flat(),
    ownership: original.ownership,
    flags: mergeObject(original.flags as Data, { dnd5e }),
  };
}

/** An unlinked token changes in place, and keeps what it was in a flag. */
async function transformToken(token: TokenDocument, actor: ActorDocument, form: Data): Promise<void> {
  const { items, effects, ownership: _ownership, ...rest } = form;
  if (!token.flags.dnd5e?.previousActorData)
    await token.update({ "flags.dnd5e.previousActorData": deepClone(token._source.delta) });
  for (const [name, kept] of [["Item", items] as const, ["ActiveEffect", effects] as const]) {
    const held = actor.getEmbeddedCollection(name);
    const lost = [...held.keys()].filter((id) => !(kept as Source[]).some(({ _id }) => _id === id));
    const gained = (kept as Source[]).filter(({ _id }) => !held.has(_id));
    await actor.deleteEmbeddedDocuments(name, lost);
    await actor.createEmbeddedDocuments(name, gained, { keepId: true });
  }
  await actor.update(rest);
}

/** A world actor gets a second actor, and its tokens on the viewed scene are pointed at that. */
export async function transformInto(
  actor: ActorDocument,
  shape: ActorDocument,
  settings: TransformSettings = {},
): Promise<void> {
  const { Hooks, classes } = actor.client;
  const data = formData(actor, shape, settings);
  if (actor.token) return transformToken(actor.token, actor, data);
  Hooks.callAll("dnd5e.transformActor", actor, shape, data, settings, {});
  const form = await classes.Actor.create(data);
  for (const token of linkedTokens(actor)) await token.update({ actorId: form.id });
}

/** The token is made anew, under another id, from what it was before it changed. */
async function revertToken(token: TokenDocument, update: Data): Promise<TokenDocument> {
  const data = token.toObject();
  data.delta = mergeObject(deepClone(token.getFlag("dnd5e", "previousActorData") as Data), expandObject(update));
  delete getProperty<Data>(data, "flags.dnd5e").previousActorData;
  const made = await token.client.classes.Token.create(data, { parent: token.parent });
  await token.delete({ replacements: { [token.id]: made.uuid } });
  return made as TokenDocument;
}

/** Only HP come back. A GM's revert deletes the forms; a player's leaves them, without `isPolymorphed`. */
export async function revertOriginalForm(form: ActorDocument): Promise<unknown> {
  const { client } = form;
  const { Hooks, classes, game } = client;
  const { isPolymorphed, originalActor, previousActorIds = [], transformOptions } = flagsOf(form);
  if (!isPolymorphed) return undefined;
  Hooks.callAll("dnd5e.revertOriginalForm", form, {});
  const update: Data = {};
  for (const [kept, path] of Object.entries({ hp: "system.attributes.hp.value", tempHP: "system.attributes.hp.temp" }))
    if (transformOptions?.keep?.includes(kept)) update[path] = getProperty(form, path);
  if (form.token) return revertToken(form.token, update);

  const original = game.actors.get(originalActor);
  if (!original) return undefined;
  for (const token of linkedTokens(form)) await token.update({ actorId: original.id });
  const forms = [...previousActorIds.filter((id) => id !== original.id && game.actors.has(id)), form.id];
  if (game.user.isGM) await classes.Actor.deleteDocuments(forms);
  else {
    const unset = (): Data =>
      toNative(client, { flags: { dnd5e: { "-=isPolymorphed": null, "-=previousActorIds": null } } });
    await classes.Actor.updateDocuments(forms.map((_id) => ({ _id, ...unset() })));
  }
  if (Object.keys(update).length) await original.update(update, { dnd5e: { concentrationCheck: false } });
  return original;
}
