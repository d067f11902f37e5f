import type { Client } from "../../foundry/client";
import type { Roll } from "../../foundry/dice/roll";
import type { ActorDocument } from "../../foundry/documents/actor";
import type { ItemDocument } from "../../foundry/documents/item";
import { getProperty } from "../../server/objects";
import type { Data } from "../../server/types";
import { translate } from "../parts/labels";
import { CAUSING_FLAT_FOOTED, getCondition, setCondition, switchTimedEffects } from "./conditions";
import { EFFECT_TYPES, SFRPG } from "./config";
import { allModifiers, bonusTo, type Modifier, prepareTotals } from "./data";

export function install(client: Client): void {
  const { CONFIG, classes, Hooks } = client;
  Object.assign(CONFIG, { SFRPG: { ...SFRPG, conditionsCausingFlatFooted: CAUSING_FLAT_FOOTED } });
  Object.assign(client.game, {
    sfrpg: { SFRPGEffectType: { ...EFFECT_TYPES }, SFRPGModifierTypes: { ...Object.keys(SFRPG.modifierTypes) } },
  });
  translate(client, { "SFRPG.EnergyArmorClassShort": "EAC", "SFRPG.KineticArmorClassShort": "KAC" });
  Hooks.on("updateWorldTime", (now: number) => switchTimedEffects(client, now));

  CONFIG.Actor.documentClass = class ActorSFRPG extends classes.Actor {
    override prepareData(): void {
      super.prepareData();
      if (this.type !== "vehicle") prepareTotals(this);
    }

    getAllModifiers(): Modifier[] {
      return allModifiers(this);
    }

    getCondition(id: string): ItemDocument | null | undefined {
      return getCondition(this, id);
    }

    hasCondition(id: string): boolean {
      return !!getCondition(this, id);
    }

    setCondition(id: string, enabled: boolean): Promise<void> {
      return setCondition(this, id, enabled);
    }

    /** It ignores `active`, and throws without options. */
    override toggleStatusEffect(id: string, options?: Data): Promise<unknown> {
      if ("overlay" in (options as Data)) return super.toggleStatusEffect(id, options);
      return this.setCondition(id, !this.hasCondition(id));
    }

    /** Its dialog has a box for each situational modifier, and those that are ticked are added. */
    async rollSave(save: string): Promise<{ roll: Roll }> {
      const { bonus, rolledMods } = getProperty<{ bonus: number; rolledMods?: { bonus: Modifier }[] }>(
        this.system,
        `attributes.${save}`,
      );
      const ticked = (rolledMods ?? []).filter((one) => one.bonus.enabled).map((one) => one.bonus.modifier);
      const roll = await new client.Roll(["1d20", bonus, ...ticked].join(" + ")).evaluate();
      await roll.toMessage({ speaker: classes.ChatMessage.getSpeaker({ actor: this }), flavor: `Save: ${save}` });
      return { roll };
    }

    async shortRest(): Promise<void> {
      Hooks.callAll("onActorRest", { actor: this, restType: "short" });
    }

    async longRest(): Promise<void> {
      const number = (path: string): number => getProperty(this.system, path);
      const hp = Math.min(number("attributes.hp.max"), number("attributes.hp.value") + number("details.level.value"));
      await this.update({ "system.attributes": { hp: { value: hp }, sp: { value: number("attributes.sp.max") } } });
      Hooks.callAll("onActorRest", { actor: this, restType: "long" });
    }
  };

  CONFIG.Item.documentClass = class ItemSFRPG extends classes.Item {
    declare labels?: { dcValue: number };

    #modifiersOf(roll: "attacks" | "damage"): Modifier[] {
      const reach = { mwak: "melee", rwak: "ranged" }[String(this.system.actionType)] ?? "spell";
      return allModifiers(this.actor as ActorDocument).filter(
        ({ effectType, enabled, modifierType }) =>
          [`all-${roll}`, `${reach}-${roll}`].includes(effectType) && (enabled || modifierType === "formula"),
      );
    }

    getAppropriateAttackModifiers(): Modifier[] {
      return this.#modifiersOf("attacks");
    }

    getAppropriateDamageModifiers(): Modifier[] {
      return this.#modifiersOf("damage");
    }

    /** Works out the DC of a spell that gives its own base. */
    async processData(): Promise<void> {
      if (this.type !== "spell" || !getProperty(this.system, "save.type")) return;
      const bonus = bonusTo(allModifiers(this.actor as ActorDocument), "spell-save-dc");
      this.labels = { dcValue: Number(getProperty(this.system, "save.dc")) + bonus };
    }

    get hasAttack(): boolean {
      return ["mwak", "rwak", "msak", "rsak"].includes(String(this.system.actionType));
    }

    get hasDamage(): boolean {
      return !!getProperty(this.system, "damage.parts.length");
    }

    /** False where the player closes the dialog. */
    async rollDamage(): Promise<boolean> {
      await new client.Roll(getProperty(this.system, "damage.parts.0.formula")).toMessage();
      return true;
    }

    /** Fires no hook, and does not wait for its writes. */
    async useItem({ event }: { event?: { altKey?: boolean; ctrlKey?: boolean } } = {}): Promise<void> {
      if (event?.altKey) return void this.update({ "system.uses.value": this.charges + 1 });
      if (!this.hasDamage) void classes.ChatMessage.create({ content: "Uses an item." });
      else if (!(await this.rollDamage())) return;
      if (!event?.ctrlKey) void this.consumeCapacity(1);
    }

    getMaxUses(): unknown {
      return getProperty(this.system, "uses.max") || 0;
    }

    get charges(): number {
      return getProperty(this.system, "uses.value");
    }

    async consumeCapacity(amount: number): Promise<unknown> {
      const { quantity, uses } = this.system as { quantity: number; uses: { max: string; autoDestroy: boolean } };
      const left = this.charges - amount;
      if (left > 0) return this.update({ "system.uses.value": left });
      if (quantity <= 1 && uses.autoDestroy) return this.delete();
      return this.update({ system: { quantity: Math.max(0, quantity - 1), uses: { value: Number(uses.max) } } });
    }
  };
}
