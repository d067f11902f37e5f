import type { Drug } from "../engine/drugs/drug";
import type { HistoryEntry } from "../engine/record/event";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  namespace Hooks {
    interface HookConfig {
      /** Left out of the published types. */
      getSceneControlButtons: (controls: Record<string, { tools: Record<string, object> }>) => void;
      "comedown.init": (api: object) => void;
      "comedown.ready": (api: object) => void;
      "comedown.preDose": (actor: Actor, drug: Drug, options: object) => boolean | undefined;
      "comedown.event": (actor: Actor, event: HistoryEntry) => void;
    }
  }
}
