export let markStarted: () => void;

/** Resolves once the world is ready, and its adapter and the rule sets that it has in play are loaded. */
export const started = new Promise<void>((resolve) => (markStarted = resolve));
