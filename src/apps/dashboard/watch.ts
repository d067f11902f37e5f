// Which changes in the world outdate which rows of the dashboard.
import { bodiesOf, originalOf } from "../../foundry/actor/forms";
import { stacksOf } from "../../foundry/actor/items";
import { isSound, recordOf } from "../../foundry/actor/storage";
import { isTestSubject } from "../../foundry/actor/trust";
import { MODULE, flagOf, unlinkedActors } from "../../foundry/module";
import { onHooks } from "../../foundry/typed/hooks";
import { adapter } from "../../foundry/world/system";

export interface Watcher {
  /** These actors may have changed, come or gone. */
  changed(actors: Actor[]): void;
  /** Something changed for everyone, such as the time. */
  changedAll(): void;
}

const isAtTheTable = (actor: Actor): boolean =>
  actor.hasPlayerOwner || Boolean(canvas.scene?.tokens.some((token) => token.actor === actor));

/** `withClean` adds the players' characters and those on the scene in view, whether or not they have met a drug. */
export function belongsOnDashboard(actor: Actor, withClean: boolean): boolean {
  // A character who is transformed has one row, the original's.
  if (originalOf(actor) !== actor) return false;
  const hasRecord = flagOf(actor, "record") && (!isSound(actor) || recordOf(actor));
  const isWanted = hasRecord || stacksOf(actor).length || (withClean && isAtTheTable(actor));
  return Boolean(isWanted) && adapter().supports(actor) && !isTestSubject(actor);
}

/** An unlinked token shows its base actor's items and numbers, and an original's row those of its form. */
const withCopies = (actor: Actor): Actor[] => [
  ...bodiesOf(actor),
  ...(actor.isToken ? [] : unlinkedActors(actor.getDependentTokens() as TokenDocument[])),
];

/** Gives the function that stops watching. */
export function watchParty({ changed, changedAll }: Watcher): () => void {
  const onActor = (actor: Actor): void => changed(withCopies(actor));
  // Any item or effect may change a save, and so the chance of the next check.
  const onEmbedded = ({ parent }: Item | ActiveEffect): void => {
    if (parent instanceof Actor) onActor(parent);
    else if (parent instanceof Item) onEmbedded(parent);
  };
  const onSetting = ({ key }: Setting): void => {
    if (key.startsWith(`${MODULE}.`)) changedAll();
  };
  const listeners = {
    createActor: onActor,
    updateActor: onActor,
    deleteActor: changedAll,
    createItem: onEmbedded,
    updateItem: onEmbedded,
    deleteItem: onEmbedded,
    createActiveEffect: onEmbedded,
    updateActiveEffect: onEmbedded,
    deleteActiveEffect: onEmbedded,
    createToken: (token: TokenDocument) => changed(token.actor ? [token.actor] : []),
    updateToken(token: TokenDocument, changes: object) {
      // Most updates only move it.
      if (!["name", "actorLink", "actorId", "delta"].some((key) => key in changes)) return;
      changed(unlinkedActors([token]));
      if (!("delta" in changes)) changedAll();
    },
    deleteToken: changedAll,
    createScene: (scene: Scene) => changed(unlinkedActors(scene.tokens.contents)),
    updateScene(_scene: Scene, changes: object) {
      if ("name" in changes) changedAll();
    },
    deleteScene: changedAll,
    canvasReady() {
      changed(canvas.scene?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? []);
      changedAll();
    },
    createDrawing: changedAll,
    deleteDrawing: changedAll,
    updateWorldTime: changedAll,
    updateCombat: changedAll,
    deleteCombat: changedAll,
    createSetting: onSetting,
    updateSetting: onSetting,
  };
  return onHooks(listeners);
}
