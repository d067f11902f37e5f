import type { Drug } from "../../engine/drugs/drug";
import { explainAndLog } from "../../foundry/errors";
import { iconOf } from "../../foundry/actor/items";
import { t } from "../../foundry/i18n/words";
import { genreTitle, rulesetTitle } from "./card";
import { currentDrug, visibleCatalogue, visibleHomebrew } from "./homebrew";

/** One line of the library: a drug, or a world item with the reason why its drug cannot be read. */
export interface Entry {
  key: string;
  name: string;
  img: string;
  subtitle: string;
  source: "catalogue" | "homebrew";
  /** What a search looks through. */
  words: string;
  drug?: Drug;
  item?: Item;
  fault?: string;
}

export type Filters = Record<"search" | "ruleset" | "class" | "genre" | "source", string>;

/** So that "creme" finds "Crème". */
const searchable = (words: string): string =>
  words
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function entryOf(drug: Drug): Entry {
  const subtitle = [rulesetTitle(drug.ruleset), drug.class].filter(Boolean).join(" · ");
  const { id, name, family, genre, description = "" } = drug;
  const words = searchable(
    [name, id, subtitle, family, genre && genreTitle(genre), description.replace(/<[^<>]*>/g, " ")].join(" "),
  );
  return { key: `catalogue.${id}`, name, img: iconOf(drug), subtitle, source: "catalogue", words, drug };
}

function itemEntry(item: Item): Entry {
  const own = { key: item.uuid, source: "homebrew", item } as const;
  try {
    return { ...entryOf(currentDrug(item)), ...own };
  } catch (error) {
    const { name } = item;
    const subtitle = t("library.unreadable");
    return {
      ...own,
      name,
      img: iconOf(undefined),
      subtitle,
      words: searchable(name),
      fault: explainAndLog(error).message,
    };
  }
}

/** The drugs that this user may see. Each item is validated once, until it changes. */
export class Entries {
  readonly #read = new WeakMap<Item, Entry>();
  #all: Entry[] | undefined;

  forget(item: Item): void {
    this.#read.delete(item);
    this.#all = undefined;
  }

  /** By name. The world's own version of a drug stands in for the catalogue's. */
  async all(): Promise<Entry[]> {
    const shipped = await visibleCatalogue();
    if (this.#all) return this.#all;
    const homebrew = visibleHomebrew().map((item) => {
      const entry = this.#read.get(item) ?? itemEntry(item);
      this.#read.set(item, entry);
      return entry;
    });
    const ids = new Set(homebrew.map(({ drug }) => drug?.id));
    const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
    const entries = [...shipped.filter(({ id }) => !ids.has(id)).map(entryOf), ...homebrew];
    return (this.#all = entries.sort((a, b) => compare(a.name, b.name)));
  }
}

export function filterEntries(entries: Entry[], filters: Filters): Entry[] {
  const terms = searchable(filters.search).split(/\s+/);
  const chosen = (["ruleset", "class", "genre"] as const).filter((key) => filters[key]);
  return entries.filter(
    ({ drug, source, words }) =>
      (!filters.source || source === filters.source) &&
      chosen.every((key) => drug?.[key] === filters[key]) &&
      terms.every((term) => words.includes(term)),
  );
}
