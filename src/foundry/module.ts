import { documentAt } from "./typed/documents";

export const MODULE = "comedown";

export const iconPath = (name: string): string => `modules/${MODULE}/icons/${name}.svg`;

/** Each template's name and the type of its data. `apps/templates.ts` fills it in. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Templates {}

export const templatePath = (name: keyof Templates): string => `modules/${MODULE}/templates/${name}.hbs`;

export const renderTemplate = <Name extends keyof Templates>(name: Name, data: Templates[Name]): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(templatePath(name), data as Record<string, unknown>);

/** One of our flags, unvalidated. */
export function flagOf(document: object, key: string): unknown {
  return (document as { flags?: Record<string, Record<string, unknown> | undefined> }).flags?.[MODULE]?.[key];
}

export const flagPath = (key: string): string => `flags.${MODULE}.${key}`;

/** A document id that every client derives alike, so that creating the document twice fails instead of doubling it. */
export function derivedId(...parts: (string | number)[]): string {
  const source = parts.join("|");
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < source.length; i++) {
    const code = source.charCodeAt(i);
    first = Math.imul(first ^ code, 0x5bd1e995) ^ (first >>> 15);
    second = Math.imul(second ^ code, 0x5bd1e995) ^ (second >>> 15);
  }
  return [first, second].map((hash) => (hash >>> 0).toString(16).padStart(8, "0")).join("");
}

function inOrder(key: string, value: unknown): unknown {
  // Foundry stamps a document's `_stats` on the server.
  if (key === "_stats") return undefined;
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same for equal JSON, in whatever order its keys are. */
export const fingerprint = (value: unknown): string => derivedId(JSON.stringify(value, inOrder));

/** The actor with this uuid in the world, be it an unlinked token's. */
export function actorAt(uuid: string): Actor | undefined {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : undefined;
}

export const unlinkedActors = (tokens: TokenDocument[]): Actor[] =>
  tokens.flatMap(({ actorLink, actor }) => (!actorLink && actor) || []);

/** Every actor in the world, with those of unlinked tokens on every scene. A scan: never call it on a tick. */
export function allActors(wanted: (token: TokenDocument) => boolean = () => true): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(wanted));
  return [...game.actors, ...unlinkedActors(tokens)];
}
