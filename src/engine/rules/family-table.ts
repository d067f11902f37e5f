import type { Drug } from "../drugs/drug";
import type { CharacterView } from "./character-view";

/**
 * A table in a rule set's state, read as one entry for each family of drugs. An entry is stored under the id of the
 * drug that began it, because an id outlasts an edit of the family.
 */
export class FamilyTable<T, R> {
  readonly #view: Pick<CharacterView<unknown, R>, "drugs" | "family">;
  readonly #table: Record<string, T>;

  constructor(view: Pick<CharacterView<unknown, R>, "drugs" | "family">, table: Record<string, T>) {
    this.#view = view;
    this.#table = table;
  }

  /** The drug that began the family's entry, or this drug if there is none. */
  cause(drug: Drug<R>): Drug<R> {
    if (drug.id in this.#table) return drug;
    return this.#view.family(drug).find(({ id }) => id in this.#table) ?? drug;
  }

  get(drug: Drug<R>): T | undefined {
    return this.#table[this.cause(drug).id];
  }

  set(drug: Drug<R>, entry: T): T {
    return (this.#table[this.cause(drug).id] = entry);
  }

  delete(drug: Drug<R>): void {
    delete this.#table[this.cause(drug).id];
  }

  /** Each family's entry, with the drug that began it. */
  entries(): [Drug<R>, T][] {
    return this.#view.drugs.filter(({ id }) => id in this.#table).map((drug) => [drug, this.#table[drug.id] as T]);
  }
}
