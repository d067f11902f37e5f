/**
 * Listens to a hook that Foundry's types do not know: a game system's, a module's, or one named at run time. The
 * listener states its own arguments. Gives the function that stops it.
 */
export function onHook<Args extends unknown[]>(name: string, listener: (...args: Args) => unknown): () => void {
  const id = Hooks.on(name as never, listener as never);
  return () => Hooks.off(name as never, id);
}

/** Listens to several hooks, by name. Gives the function that stops them all. */
export function onHooks(listeners: Record<string, (...args: never[]) => unknown>): () => void {
  const stops = Object.entries(listeners).map(([name, listener]) => onHook(name, listener));
  return () => stops.forEach((stop) => stop());
}
