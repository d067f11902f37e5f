import type { Locator } from "playwright-core";

/**
 * Text that is cut off, or broken in the middle of a word. Code may wrap anywhere, and an effect field's marks hang
 * in its margin.
 */
export const clippedText = (where: Locator): Promise<string[]> =>
  where.evaluate((root) => {
    const found = new Set<string>();
    const pen = document.createElement("canvas").getContext("2d")!;
    const isShown = (element: Element) =>
      element.checkVisibility() &&
      !element.closest("svg, code, .window-header, .comedown-unseen, .comedown-effect-marks");
    for (const element of [...root.querySelectorAll<HTMLElement>("*")].filter(isShown)) {
      const style = getComputedStyle(element);
      const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const checkFit = (text = "", arrow = 0) =>
        pen.measureText(text).width + arrow > room + 1 && text && found.add(text);
      if (element instanceof HTMLInputElement) checkFit(element.value ? "" : element.placeholder);
      else if (element instanceof HTMLSelectElement) checkFit(element.selectedOptions[0]?.text, 18);
      else if (element.clientWidth && element.scrollWidth > element.clientWidth + 2)
        found.add(`${element.className}: ${element.innerText.slice(0, 40)}`);
    }
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      for (const { 0: word, index } of isShown(text.parentElement!) ? text.data.matchAll(/\p{L}{4,}/gu) : []) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size > 1) found.add(`broken: ${word}`);
      }
    }
    return [...found];
  });
