// Foundry's types describe each document's data for one game system, and ours is built for whichever is running.
// The casts between the two are all here.

interface WriteOptions {
  /** Keep the `_id` in the data, so that creating a document twice fails. */
  keepId?: boolean;
  /** False to send values that have not changed, too. */
  diff?: boolean;
}

interface WorldDocuments {
  Actor: Actor;
  ChatMessage: ChatMessage;
  Folder: Folder;
  Item: Item;
}

interface DocumentClass<D> {
  createDocuments(data: object[], options: WriteOptions): Promise<D[]>;
  updateDocuments(updates: object[], options: WriteOptions): Promise<D[]>;
}

type Embedded = "ActiveEffect" | "Drawing" | "Item";

interface Parent {
  createEmbeddedDocuments(kind: Embedded, data: object[], options: WriteOptions): Promise<object[] | undefined>;
  updateEmbeddedDocuments(kind: Embedded, updates: object[], options: WriteOptions): Promise<object[] | undefined>;
}

/** The class that the game system has configured, which may override Foundry's. */
const classOf = <K extends keyof WorldDocuments>(kind: K): DocumentClass<WorldDocuments[K]> =>
  CONFIG[kind].documentClass as never;

/** Gives those that were created: another module may veto any of them. */
export const createDocuments = <K extends keyof WorldDocuments>(
  kind: K,
  data: object[],
  options: WriteOptions = {},
): Promise<WorldDocuments[K][]> => classOf(kind).createDocuments(data, options);

/** Each update names its document by `_id`. Gives those that changed. */
export const updateDocuments = <K extends keyof WorldDocuments>(
  kind: K,
  updates: object[],
  options: WriteOptions = {},
): Promise<WorldDocuments[K][]> => classOf(kind).updateDocuments(updates, options);

/** Gives nothing if the update was vetoed. */
export const updateDocument = <
  D extends Actor | ActiveEffect | ChatMessage | Combatant | DrawingDocument | Item | TokenDocument | User,
>(
  document: D,
  update: object,
  options: WriteOptions = {},
): Promise<D | undefined> =>
  (document as unknown as { update(update: object, options: WriteOptions): Promise<D | undefined> }).update(
    update,
    options,
  );

export const createEmbedded = async (
  parent: Actor | Item | Scene,
  kind: Embedded,
  data: object[],
  options: WriteOptions = {},
): Promise<object[]> => (await (parent as unknown as Parent).createEmbeddedDocuments(kind, data, options)) ?? [];

export const updateEmbedded = async (
  parent: Actor | Item | Scene,
  kind: Embedded,
  updates: object[],
  options: WriteOptions = {},
): Promise<object[]> => (await (parent as unknown as Parent).updateEmbeddedDocuments(kind, updates, options)) ?? [];

/** An item that is not stored, for reading as the game system prepares it. */
export const unsavedItem = (data: object): Item => new CONFIG.Item.documentClass(data as never);

/** The world's document with this uuid. A compendium's must be loaded, with `loadDocument`. */
export const documentAt = (uuid: string): unknown =>
  /^(Actor|Item|Scene)\./.test(uuid) ? fromUuidSync(uuid as never) : undefined;

export const loadDocument = (uuid: string): Promise<unknown> => fromUuid(uuid as never);
