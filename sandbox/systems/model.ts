import type { Client } from "../foundry/client";
import type { ActiveEffectDocument } from "../foundry/documents/active-effect";
import type { ActorDocument } from "../foundry/documents/actor";
import type { ItemDocument } from "../foundry/documents/item";
import type { PackContents, PackMetadata } from "../foundry/types";
import type { Data, Generation } from "../server/types";

/** A character in no system's terms. Each model uses the numbers that its game has. */
export interface Stats {
  str: number;
  dex: number;
  con: number;
  int: number;
  wis: number;
  cha: number;
  /** Save bonuses: the totals that the finished sheet shows, ability included. */
  fortitude: number;
  reflex: number;
  will: number;
  hp: number;
  /** Dots, for dice-pool games. */
  stamina: number;
  resolve: number;
  composure: number;
  toxinResistance: number;
  poisonImmune: boolean;
}

export const DEFAULT_STATS: Stats = {
  ...{ str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  ...{ fortitude: 0, reflex: 0, will: 0, hp: 30 },
  ...{ stamina: 2, resolve: 2, composure: 2, toxinResistance: 0, poisonImmune: false },
};

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface SheetButton {
  label: string;
  run(): Promise<unknown>;
}

export interface InventoryRow {
  item: ItemDocument;
  quantity: number;
  /** The system's own way to use the item, where it has one. */
  use?(): Promise<unknown>;
}

/** What the demo's actor sheet shows and does. */
export interface SheetModel {
  /** Decides the base class, and so the render hooks and whether they pass jQuery. */
  framework: "v1" | "v2";
  /** The name of the system's own sheet class. */
  className: string;
  /** Prepared numbers, so that modifiers show. */
  stats(actor: ActorDocument): { label: string; value: string | number }[];
  /** The editable health box: a path that is read from the prepared actor and written by `actor.update`. */
  hitPoints?(actor: ActorDocument): { label?: string; path: string };
  inventory(actor: ActorDocument): InventoryRow[];
  /** Items that act as effects or conditions, to be listed beside the Active Effects. */
  effectItems?(actor: ActorDocument): ItemDocument[];
  /** Whether the system draws one of those on the token. By default it does. */
  drawsOnToken?(item: ItemDocument): boolean;
  /** In place of those, for a system that makes an unsaved Active Effect for each icon. */
  tokenIcons?(actor: ActorDocument): ActiveEffectDocument[];
  rests(actor: ActorDocument): SheetButton[];
  saves(actor: ActorDocument): SheetButton[];
  /** Asked after `dropActorSheetData`. Without it, every item is accepted. */
  acceptsDrop?(actor: ActorDocument, item: ItemDocument): boolean;
}

/** A game system, as far as a module can tell. Each is the default export of `<id>.ts` in this folder. */
export interface SystemModel {
  id: string;
  title: string;
  version: string;
  generations: Generation[];
  /** Default `system` data by type. The first actor type is the player character's. */
  actorTypes: Record<string, Data>;
  itemTypes: Record<string, Data>;
  /** `CONFIG.time.roundTime`; 0 if left out. */
  roundTime?: number;
  /** Replaces Foundry's own list. */
  statusEffects?: StatusEffect[];
  packs?: (PackMetadata & PackContents)[];
  /**
   * The system's script: runs on each client before the module's, and so before `init`. It may subclass
   * (`client.CONFIG.Actor.documentClass = class extends client.classes.Actor {}`), overriding `prepareBaseData`,
   * `prepareDerivedData`, `_preCreate`, `_preUpdate` (`false` vetoes) or an effect's `_applyChange`; add to
   * `client.globals`, `client.game` and `client.CONFIG`; and use `client.Hooks`.
   */
  install?(client: Client): void;
  /** Creation data (`system`, and `items` if needed) for an actor of that type with those numbers. */
  character(stats: Stats, type: string): Data;
  sheet: SheetModel;
}
