// The self-test's temporary actor, which is dosed by the same requests as any other.
import { type Order, apply } from "../../engine/apply";
import type { Drug } from "../../engine/drugs/drug";
import { deriveEffects } from "../../engine/effects/derived-effects";
import type { Effect } from "../../engine/effects/effect";
import { newRecord } from "../../engine/record/record";
import { type Ruleset, allRulesets } from "../../engine/rules/ruleset";
import { refuse } from "../../engine/text";
import { readDrug } from "../../library/drug";
import type { Data } from "../../systems/adapter";
import { worldContext } from "../actor/context";
import { recordOf } from "../actor/storage";
import { isTestSubject } from "../actor/trust";
import { t } from "../i18n/words";
import { clearActor } from "../leaving/leaving";
import { MODULE, flagOf } from "../module";
import { send } from "../requests/client";
import { cure, give } from "../requests/commands";
import { createDocuments } from "../typed/documents";
import { adapter } from "../world/system";

/** How long a test drug lasts. */
export const TEST_SECONDS = 600;

/** A drug with the least of everything that its rule set requires. */
function mildestDrug({ id: ruleset, fields }: Ruleset): Drug | undefined {
  const rules = fields.flatMap((field) => (field.required && field.type === "number" ? [[field.key, field.min]] : []));
  const drug = { id: "self-test", name: t("selfTest.drug"), ruleset, duration: `${TEST_SECONDS} seconds` };
  return readDrug({ ...drug, rules: Object.fromEntries(rules) }).drug;
}

/** Whether it comes and goes without a roll, and brings no effect but its own. */
function isPlain(drug: Drug): boolean {
  const context = { ...worldContext(), addictive: false };
  const reading = { world: 0 };
  let record = newRecord("", reading, context);
  const leaves = (order: Order, effects: number): boolean => {
    ({ record } = apply(record, order, reading, context, () => undefined));
    return !record.waiting && deriveEffects(record.state, context).length === effects;
  };
  return leaves({ type: "dose", drug }, 1) && leaves({ type: "endScene", seconds: TEST_SECONDS }, 0);
}

export const testCharacters = (): Actor[] =>
  game.actors.filter((actor) => adapter().supports(actor) && !isTestSubject(actor));

function blankData(): Data {
  const types = game.documentTypes.Actor.filter((type) => type !== "base");
  const isCharacter = (type: string): boolean => adapter().isPlayerCharacter({ type } as Actor);
  return { type: types.find(isCharacter) ?? types[0] };
}

/** Deletes this user's temporary actors, and any that an absent GM's interrupted test left behind. */
export async function removeSubjects(): Promise<void> {
  const left = game.actors.filter((actor) => {
    const tester = flagOf(actor, "selfTest");
    return isTestSubject(actor) && (tester === game.user.id || !game.users.get(String(tester))?.active);
  });
  if (left.length) await Actor.implementation.deleteDocuments(left.map(({ id }) => id));
  if (left.some(({ id }) => game.actors.has(id))) refuse("vetoed");
}

export class Subject {
  readonly actor: Actor;
  readonly drug: Drug;

  private constructor(actor: Actor, drug: Drug) {
    this.actor = actor;
    this.drug = drug;
  }

  /** A sober copy of the model that no player can see, or a blank character. */
  static async create(model?: Actor): Promise<Subject> {
    const drugs = allRulesets().flatMap((ruleset) => mildestDrug(ruleset) ?? []);
    const drug = drugs.find(isPlain) ?? refuse("unavailable");
    const ours = {
      selfTest: game.user.id,
      conditions: model && flagOf(model, "conditions"),
      levels: model && flagOf(model, "levels"),
    };
    const data = {
      ...(model?.toObject() ?? blankData()),
      ...{ name: t("selfTest.actor"), folder: null, ownership: { default: 0 } },
      flags: { ...model?.toObject().flags, [MODULE]: ours },
    };
    const actor = (await createDocuments("Actor", [data]))[0] ?? refuse("vetoed");
    await clearActor(actor);
    return new Subject(actor, drug);
  }

  /** Gives two doses of a drug that does only this, and takes one. */
  async take(benefit: Effect): Promise<Item> {
    const item = await give(this.actor, { ...this.drug, benefit }, 2);
    // Not `dose`, whose hook would run the table's macros.
    await send({ type: "dose", actor: this.actor.uuid, item: item.id ?? "" });
    return item;
  }

  /** Passes time on this record alone. */
  async pass(seconds: number): Promise<void> {
    await send({ type: "passTime", actor: this.actor.uuid, seconds });
  }

  async cure(): Promise<void> {
    if (recordOf(this.actor)?.state.courses[this.drug.id]) await cure(this.actor, this.drug.id);
  }
}
