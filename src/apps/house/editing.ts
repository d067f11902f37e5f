// One house rule being edited, from when it is opened until another is.
import { allRulesets } from "../../engine/rules/ruleset";
import { text } from "../../engine/text";
import { t } from "../../foundry/i18n/words";
import { storeHouseRule } from "../../foundry/world/house-rules";
import { importWorld } from "../../foundry/world/importing";
import { type DraftReading, HouseDraft } from "../../library/house/draft";
import { idFor, readHouseRule } from "../../library/house/file";
import type { Vocabulary } from "../../library/vocabulary";
import type { HouseRule } from "../../rulesets/house/format";
import { type StoredHouseRule, storedHouseRules } from "../../rulesets/house/stored";
import { settleMoves } from "./dialogs";

export const storedRule = (id: string | undefined): StoredHouseRule | undefined =>
  storedHouseRules().find((rule) => rule.id === id);

/** The first of `make(1)`, `make(2)` and so on that is not `taken`. */
export function firstFree(make: (count: number) => string, taken: (made: string) => unknown): string {
  let count = 1;
  while (taken(make(count))) count++;
  return make(count);
}

/** Files name a rule set by its title too, so no two may share one. */
export const titleTaken = (title: string, own?: string): boolean =>
  allRulesets().some(({ id }) => id !== own && t(`${id}.title`).toLowerCase() === title.toLowerCase());

export class Editing {
  readonly draft: HouseDraft;
  readonly vocabulary: Vocabulary;
  /** A new rule has none until it is saved, and then takes one from its title. */
  id: string | undefined;
  /** What is stored, or what a preset started as. An imported rule has none, since it is not yet stored. */
  #unchanged: string | undefined;
  /** The imported rule's own moves, which characters restored from its world may need. */
  readonly #moved: HouseRule["moved"];

  constructor(rule: HouseRule, from: "world" | "preset" | "file") {
    this.vocabulary = importWorld(rule).vocabulary;
    this.draft = new HouseDraft(rule, this.vocabulary);
    this.id = from === "preset" ? undefined : rule.id;
    this.#unchanged = from === "file" ? undefined : this.draft.snapshot;
    this.#moved = rule.moved;
  }

  get changed(): boolean {
    return this.draft.snapshot !== this.#unchanged;
  }

  read(): DraftReading {
    const { rule, errors } = this.draft.read();
    if (titleTaken(this.draft.text("title").trim(), this.id)) errors.set("title", text("builder.titleTaken"));
    rule?.checks.forEach(({ formula }, index) => {
      if (formula && !Roll.validate(formula)) errors.set(`checks.${index}.formula`, text("builder.badFormula"));
    });
    if (!rule || errors.size) return { errors };
    const fresh = (count: number): string => idFor(rule.title) + (count > 1 ? `-${count}` : "");
    const moved = Object.entries(this.#moved).filter(([, to]) => rule.stages.some(({ id }) => id === to));
    return { rule: { ...rule, id: this.id ?? firstFree(fresh, storedRule), moved: Object.fromEntries(moved) }, errors };
  }

  /** Stores a valid reading of the draft. Gives false if the GM cancels. */
  async store(edited: HouseRule): Promise<boolean> {
    const { snapshot } = this.draft;
    const before = readHouseRule(storedRule(edited.id)).rule;
    const rule = before ? await settleMoves(before, edited) : edited;
    if (!rule) return false;
    await storeHouseRule(rule);
    this.id = rule.id;
    this.#unchanged = snapshot;
    return true;
  }
}
