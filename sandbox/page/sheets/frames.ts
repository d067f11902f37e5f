// What every layout's window shares: its place on the screen, its title and its drops.
import type { GivenOptions, Position } from "../api/application-options";
import { ActorSheetV2 } from "../api/document-sheet";
import { acceptDrops } from "../api/drag-drop";
import { dropOnActor } from "./actor-view";

/** Over the map, so that chat and the hotbar stay in view. */
export function overMap(): Position {
  const { offsetWidth = 440, offsetTop = 0 } = document.getElementById("board") ?? {};
  const width = Math.min(560, Math.max(315, offsetWidth - 12));
  const bottom = document.getElementById("hotbar")?.getBoundingClientRect().top ?? innerHeight;
  return { left: 6, top: offsetTop + 6, width, height: Math.min(820, bottom - offsetTop - 12) };
}

export class FrameV2 extends ActorSheetV2 {
  static override DEFAULT_OPTIONS: GivenOptions = { classes: ["actor"], window: { resizable: true } };
  override position = overMap();

  override get title(): string {
    return this.actor.name;
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    acceptDrops(this.element, (data) => dropOnActor(this.actor, this, data));
  }
}
