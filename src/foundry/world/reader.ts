// What loads at start reaches records only through here, so a world with none fetches no code to read one.
import type * as reading from "../actor/reading";

type Reader = typeof reading;

let loaded: Reader | undefined;
let loading: Promise<Reader> | undefined;

/** Undefined until this client meets a record, a rule set or a request. Until then, no character has anything in play. */
export const reader = (): Reader | undefined => loaded;

export const loadReader = (): Promise<Reader> =>
  (loading ??= import("../actor/reading").then((module) => (loaded = module)));
