// The parts of one field of effect text, as `templates/field.hbs` draws them.
import { type EffectLine, HOW_ICONS } from "../../foundry/i18n/effect-lines";
import { t } from "../../foundry/i18n/words";

export const partOf = (box: HTMLTextAreaElement, part: "marks" | "options" | "news"): HTMLElement =>
  box.parentElement?.querySelector(`.comedown-effect-${part}`) as HTMLElement;

/** For a screen reader. */
export function announce(box: HTMLTextAreaElement, news: string): void {
  partOf(box, "news").textContent = news;
}

/** Replaces some of the text, and lets the window hear of it. */
export function write(box: HTMLTextAreaElement, words: string, from: number, to: number): void {
  box.focus();
  box.setRangeText(words, from, to, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function element(tag: string, properties: Partial<HTMLElement>, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The mark that cards and the library give a line. `about` is what it marks, where that is not said beside it. */
export function markOf(how: EffectLine["how"], about?: string): HTMLElement {
  const meaning = t(`card.how.${how}`);
  const label = about ? t("effectField.mark", { meaning, about }) : meaning;
  const mark = element("i", { className: `fa-solid ${HOW_ICONS[how]}`, role: "img", ariaLabel: label });
  Object.assign(mark.dataset, { how, tooltipText: label });
  return mark;
}
