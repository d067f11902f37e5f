// The list of words under the line being typed. The focus stays in the text box.
import { type EffectLine, effectLines } from "../../foundry/i18n/effect-lines";
import { t } from "../../foundry/i18n/words";
import { type Suggestion, suggest } from "../../library/suggest";
import type { Vocabulary } from "../../library/vocabulary";
import { announce, element, markOf, partOf, write } from "./text-box";

const MAX_SHOWN = 7;

type Option = Suggestion & { how?: EffectLine["how"] };

const lineStart = ({ value, selectionStart }: HTMLTextAreaElement): number =>
  value.slice(0, selectionStart).lastIndexOf("\n") + 1;

function optionsFor(box: HTMLTextAreaElement, vocabulary: Vocabulary): Option[] {
  const { value, selectionStart: caret } = box;
  if (/\p{L}/u.test(value[caret] ?? "")) return [];
  const options = suggest(value.slice(lineStart(box), caret), vocabulary).map((suggestion) => {
    const hows = effectLines(suggestion.effect ?? {}).map(({ how }) => how);
    return { ...suggestion, how: (["reminder", "offered", "automatic"] as const).find((how) => hows.includes(how)) };
  });
  // Words that this game system cannot apply are shown only if there are no others.
  const applied = options.filter(({ how }) => how !== "reminder");
  return (applied.length ? applied : options).slice(0, MAX_SHOWN);
}

/** One window's suggestions, which are open under one box at most. */
export class Suggestions {
  #box: HTMLTextAreaElement | undefined;
  #options: Option[] = [];
  /** None is chosen at first, so Enter still starts a new line and Tab still leaves the field. */
  #chosen = -1;

  open(box: HTMLTextAreaElement, vocabulary: Vocabulary): void {
    const before = this.#options.length;
    this.close();
    this.#options = optionsFor(box, vocabulary);
    if (!this.#options.length) return;
    this.#box = box;
    const list = partOf(box, "options");
    list.replaceChildren(...this.#options.map((option, index) => this.#draw(box, option, `${list.id}-${index}`)));
    const row = partOf(box, "marks").children[box.value.slice(0, box.selectionStart).split("\n").length - 1];
    const { offsetTop = 0, offsetHeight = 0 } = (row ?? {}) as Partial<HTMLElement>;
    list.style.top = `${offsetTop + offsetHeight}px`;
    list.hidden = false;
    list.scrollIntoView({ block: "nearest" });
    if (!before) announce(box, t("effectField.suggested"));
  }

  close(): void {
    if (this.#box) {
      partOf(this.#box, "options").hidden = true;
      this.#box.removeAttribute("aria-activedescendant");
      if (!this.#box.matches(":focus")) announce(this.#box, "");
    }
    [this.#box, this.#options, this.#chosen] = [undefined, [], -1];
  }

  onKey(box: HTMLTextAreaElement, event: KeyboardEvent): void {
    if (box !== this.#box || event.isComposing) return;
    const { key } = event;
    const chosen = this.#options[this.#chosen];
    if (key === "ArrowDown") this.#choose(box, (this.#chosen + 1) % this.#options.length);
    else if (key === "ArrowUp") this.#choose(box, (this.#chosen > 0 ? this.#chosen : this.#options.length) - 1);
    else if (chosen && (key === "Enter" || key === "Tab")) this.#accept(box, chosen);
    else if (key === "Escape") this.close();
    else return void (/^(Arrow|Home|End|Page)/.test(key) && this.close());
    event.preventDefault();
    // Escape would close the window too.
    event.stopPropagation();
  }

  #draw(box: HTMLTextAreaElement, option: Option, id: string): HTMLElement {
    const row = element("li", { id, role: "option", ariaSelected: "false" }, option.words);
    if (option.how) row.append(markOf(option.how));
    row.addEventListener("mousedown", (event) => event.preventDefault());
    row.addEventListener("click", () => this.#accept(box, option));
    return row;
  }

  #choose(box: HTMLTextAreaElement, index: number): void {
    this.#chosen = index;
    const rows = [...partOf(box, "options").children];
    rows.forEach((row, place) => (row.ariaSelected = String(place === index)));
    box.setAttribute("aria-activedescendant", rows[index]?.id ?? "");
  }

  #accept(box: HTMLTextAreaElement, { words, from }: Option): void {
    this.close();
    write(box, words, lineStart(box) + from, box.selectionStart);
    announce(box, words);
  }
}
