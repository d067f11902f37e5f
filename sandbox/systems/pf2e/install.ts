import type { Client } from "../../foundry/client";
import type { ActorDocument } from "../../foundry/documents/actor";
import type { ClientDocument, Context } from "../../foundry/documents/document";
import type { ItemDocument } from "../../foundry/documents/item";
import { getProperty } from "../../server/objects";
import type { Data } from "../../server/types";
import { CONDITIONS, conditionSource, grantedInMemory } from "./conditions";
import { prepareStatistics } from "./statistics";

/** The system's present data format, and the one that it assumes of an item which names none. */
const [LATEST_FORMAT, ASSUMED_FORMAT] = [0.959, 0.84];

export function install(client: Client): void {
  const { CONFIG, classes, Hooks, game } = client;

  class ActorPF2e extends classes.Actor {
    override prepareDerivedData(): void {
      if (this.type !== "loot") Object.assign(this, prepareStatistics(this));
    }

    /** Granted ones are among them. One that is only in memory is no document. */
    get conditions(): { system: Data }[] {
      return [...grantedInMemory(this), ...this.items.filter(({ type }) => type === "condition")];
    }

    hasCondition(slug: string): boolean {
      return this.conditions.some(({ system }) => system.slug === slug);
    }

    /** Adds to the value of one that is already there. Given a value, it passes over a locked one. */
    async increaseCondition(slug: string, { value }: { value?: number } = {}): Promise<unknown> {
      const present = (this.items.contents as ItemPF2e[]).find(
        (item) => item.slug === slug && !(value && item.isLocked),
      );
      if (present) {
        const now = getProperty<number | null>(present.system, "value.value");
        return now && present.update({ "system.value.value": now + (value ?? 1) });
      }
      const _id = client.sourceContext.newId();
      const flags = { [game.system.id]: { grantedBy: { id: _id } } };
      const { grants } = CONDITIONS[slug] ?? {};
      const sources = [
        { ...conditionSource(slug, value), _id },
        ...(grants ? [{ ...conditionSource(grants), flags }] : []),
      ];
      return this.createEmbeddedDocuments("Item", sources, { keepId: true });
    }

    /** A locked one stays, and one in memory is not there to be deleted. */
    async decreaseCondition(which: string | ItemPF2e, { forceRemove = false } = {}): Promise<unknown> {
      const found = typeof which === "string" ? this.conditions.find(({ system }) => system.slug === which) : which;
      if (!found) return undefined;
      if (!(found instanceof ItemPF2e)) throw new Error(`No item holds the condition ${String(found.system.slug)}.`);
      const left = Number(getProperty(found.system, "value.value")) - 1;
      if (left > 0 && !forceRemove) return found.update({ "system.value.value": left });
      if (found.isLocked) return undefined;
      const granted = (this.items.contents as ItemPF2e[]).filter(({ grantedBy }) => grantedBy === found);
      const ids = [found, ...granted].map(({ id }) => String(id));
      return this.deleteEmbeddedDocuments("Item", ids);
    }
  }

  class ItemPF2e extends classes.Item {
    /** A new item goes through every migration since its format. */
    override async _preCreate(): Promise<void> {
      const schema = getProperty<number | null>(this.system, "_migration.version") ?? ASSUMED_FORMAT;
      if (schema < LATEST_FORMAT)
        this.updateSource({ "system._migration": { version: LATEST_FORMAT, previous: { schema } } });
    }

    get slug(): unknown {
      return this.system.slug;
    }

    get grantedBy(): ItemDocument | undefined {
      return this.actor?.items.get(getProperty(this.flags, `${game.system.id}.grantedBy.id`));
    }

    get isLocked(): boolean {
      return !!this.grantedBy;
    }

    /** Fires no hook. */
    async consume(): Promise<void> {
      const { quantity, damage } = this.system as { quantity: number; damage: { formula: string } | null };
      const speaker = classes.ChatMessage.getSpeaker({ actor: this.actor as ActorDocument });
      if (damage) await new client.Roll(damage.formula).toMessage({ speaker });
      else await classes.ChatMessage.create({ speaker, content: "Uses a consumable." });
      const { value, max, autoDestroy } = this.system.uses as { value: number; max: number; autoDestroy: boolean };
      if (!autoDestroy || value > 1) await this.update({ "system.uses.value": Math.max(0, value - 1) });
      else
        await (quantity <= 1
          ? this.delete()
          : this.update({ system: { quantity: quantity - 1, uses: { value: max } } }));
    }
  }

  CONFIG.Actor.documentClass = ActorPF2e;
  CONFIG.Item.documentClass = ItemPF2e;
  CONFIG.PF2E = { Item: { documentClasses: { consumable: ItemPF2e } } };

  CONFIG.ActiveEffect.documentClass = class ActiveEffectPF2e extends classes.ActiveEffect {
    /** Only the mark of death gets through. */
    static override createDocuments(data: object[], context?: Context): Promise<ClientDocument[]> {
      const isDeath = (one: object): boolean =>
        [...getProperty<string[]>({ statuses: [], ...one }, "statuses")].includes("dead");
      return super.createDocuments(data.filter(isDeath), context);
    }
  };

  CONFIG.ChatMessage.documentClass = class ChatMessagePF2e extends classes.ChatMessage {
    get actor(): ActorDocument | null {
      return classes.ChatMessage.getSpeakerActor(this.speaker);
    }
  };

  async function restForTheNight({ actors }: { actors: ActorPF2e | ActorPF2e[] }): Promise<void> {
    for (const actor of [actors].flat().filter(({ type }) => type === "character")) {
      const number = (path: string): number => getProperty(actor.system, path);
      const healed =
        number("attributes.hp.value") + Math.max(1, number("abilities.con.mod")) * number("details.level.value");
      await actor.decreaseCondition("fatigued");
      await actor.update({ "system.attributes.hp.value": Math.min(number("attributes.hp.max"), healed) });
      Hooks.callAll("pf2e.restForTheNight", actor);
    }
  }

  const CREATED = "worldClock.worldCreatedOn";
  Hooks.once("init", () =>
    game.settings.register(game.system.id, CREATED, { scope: "world", type: String, default: "2024-01-01T00:00:00Z" }),
  );
  const worldClock = {
    /** World time counts from the world's creation, which in a real world is at no particular hour. */
    get worldTime(): Record<string, number> {
      const now = new Date(Date.parse(String(game.settings.get(game.system.id, CREATED))) + 1000 * game.time.worldTime);
      return { hour: now.getUTCHours(), minute: now.getUTCMinutes(), second: now.getUTCSeconds() };
    },
  };
  Object.assign(game, { pf2e: { actions: { restForTheNight }, worldClock } });
}
