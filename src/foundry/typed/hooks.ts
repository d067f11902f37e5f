/**
 * Listens to a hook that Foundry's types do not know: a game system's, a module's, or one named at run time. The
 * listener states its own arguments. Gives the function that stops it.
 */
export function onHook<Args extends unknown[]>(name: string, listener: (...args: Args) => unknown): () => void {
  const id = Hooks.on(name as never, listener as never);
  return () => Hooks.off(name as never, id);
}
