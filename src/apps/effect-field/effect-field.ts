// What every field of effect text does, in any window: it marks its lines, suggests words and takes dropped effects.
import { refuse } from "../../engine/text";
import { attachmentsOf } from "../../foundry/attachments/capture";
import { omissionText } from "../../foundry/attachments/omissions";
import { attempt, notify } from "../../foundry/errors";
import { say, t } from "../../foundry/i18n/words";
import { loadDocument } from "../../foundry/typed/documents";
import { track } from "../../foundry/writing/queue";
import { printEffect } from "../../library/effect-text/text";
import type { Vocabulary } from "../../library/vocabulary";
import { drawMarks } from "./marks";
import { Suggestions } from "./suggestions";
import { announce, write } from "./text-box";

const BOX = ".comedown-effect-field > textarea";
/** A document's uuid, bare or as the link that Foundry copies. */
const UUID = /^(?:@UUID\[)?((?:Compendium|Actor|Item|Scene|JournalEntry)\.[\w.-]+\.?\w{16})(?:\](?:\{.*\})?)?$/;

/** Adds a document's effects to the end of the text, a line for each. */
async function attachTo(box: HTMLTextAreaElement, uuid: string, vocabulary: Vocabulary): Promise<void> {
  const source = (await loadDocument(uuid)) ?? refuse("not-an-effect", { name: uuid });
  const { effect, omitted } = attachmentsOf(source);
  const present = box.value.split("\n").map((line) => line.trim());
  const lines = printEffect(effect, vocabulary).filter((line) => !present.includes(line));
  const end = box.value.trimEnd().length;
  if (lines.length) write(box, (end ? "\n" : "") + lines.join("\n"), end, box.value.length);
  announce(box, t(lines.length ? "attached.added" : "attached.already"));
  for (const { name, why } of omitted) notify("warn", say(omissionText(name, why)), true);
}

type Lasts = () => Map<string, string | undefined>;

/** Each window's present words, which change with what it edits. */
const vocabularies = new WeakMap<HTMLElement, Vocabulary>();

function mark(boxes: Iterable<HTMLTextAreaElement>, vocabulary: Vocabulary, lasts?: Lasts): void {
  const times = lasts?.();
  for (const box of boxes) drawMarks(box, vocabulary, times?.get(box.name));
}

function listen(root: HTMLElement, lasts?: Lasts): void {
  const vocabulary = (): Vocabulary => vocabularies.get(root) as Vocabulary;
  const suggestions = new Suggestions();
  // Before the window's own listeners: Foundry's item sheet would add a dropped effect to its item.
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (box: HTMLTextAreaElement, event: HTMLElementEventMap[Type]) => void,
  ): void => {
    const onBox = (event: HTMLElementEventMap[Type]): void => {
      const box = event.target as HTMLTextAreaElement;
      if (box.matches(BOX) && !box.disabled) listener(box, event);
    };
    root.addEventListener(type, onBox, { capture: true });
  };
  const receive = (box: HTMLTextAreaElement, event: Event, uuid: unknown): void => {
    if (typeof uuid !== "string") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void track(attempt(() => attachTo(box, uuid, vocabulary())));
  };
  on("input", (box, event) => {
    mark([box], vocabulary(), lasts);
    if (event.isTrusted) suggestions.open(box, vocabulary());
  });
  on("keydown", (box, event) => suggestions.onKey(box, event));
  for (const type of ["blur", "click"] as const) on(type, () => suggestions.close());
  on("drop", (box, event) => {
    const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    receive(box, event, (dragged as { uuid?: unknown } | null)?.uuid);
  });
  on("paste", (box, event) => receive(box, event, UUID.exec(event.clipboardData?.getData("text").trim() ?? "")?.[1]));
}

/**
 * Call it whenever the window has drawn anything, with the words that its fields are read in. `lasts` gives the time
 * that each field's effect lasts, by its name.
 */
export function enhanceEffectFields(root: HTMLElement, vocabulary: Vocabulary, lasts?: Lasts): void {
  if (!vocabularies.has(root)) listen(root, lasts);
  vocabularies.set(root, vocabulary);
  mark(root.querySelectorAll<HTMLTextAreaElement>(BOX), vocabulary, lasts);
}
