import { plainText } from "./plain-text";

/** One stat block, cut out of its page. */
export interface Block {
  /** From 1. */
  line: number;
  name: string | undefined;
  /** The text after each label, by the label in lower case. */
  entries: Map<string, string>;
  /** Paragraphs under no label. */
  prose: string[];
}

const TYPE = /\btype ?:{0,2} ?(?:drug|poison|disease|curse)\b/i;
const SAVE = /\bsave ?:{0,2} ?(?:[a-z]+ )?(?:save )?\(?dc ?\d/i;
const LABELS =
  /\b(type|save|addiction|tracks?|effects?|onset|duration|frequency|cure|special|price(?: per dose)?|level|source|bulk)\b( ?::?)?/gi;
const PREAMBLE = /^(source|level|price|bulk)\b/i;

interface Line {
  text: string;
  number: number;
}

/** Each block's Type starts a line of its own, after a line with its name, even if the paste lost its line breaks. */
function linesOf(source: string): Line[] {
  const splitAtType = (text: string): string[] =>
    text.split(/(?=\b(?:Type|TYPE) ?:{0,2} ?(?:[Dd]rug|DRUG)\b)/).flatMap((part, index, { length }) => {
      const cut = index < length - 1 ? part.trimEnd().lastIndexOf(". ") + 1 : 0;
      return cut ? [part.slice(0, cut), part.slice(cut)] : [part];
    });
  return source.split("\n").flatMap((raw, index) => {
    const parts = raw.trim() ? plainText(raw).split("\n") : [];
    const texts = parts
      .map((part) => part.replace(/ +/g, " ").replace(/^(?:[ #>•]|- )+| (?=[.,;:)])|^[ :=-]+$/g, ""))
      .flatMap(splitAtType)
      .map((part) => part.trim());
    const kept = texts.filter(Boolean);
    return (kept.length ? kept : [""]).map((text) => ({ text, number: index + 1 }));
  });
}

/** Where each block's statistics begin: at its Type, or at its Save if it has none. */
function startsOf(lines: Line[]): number[] {
  const starts: number[] = [];
  let awaitsSave = false;
  lines.forEach(({ text }, index) => {
    const [typed, saved] = [text.search(TYPE) === 0, text.search(SAVE)];
    if (typed || (saved === 0 && !awaitsSave)) starts.push(index);
    awaitsSave = (typed || awaitsSave) && saved < 0;
  });
  return starts;
}

/** A short line that stands alone, which a wrapped line of prose does not. */
function isName(lines: Line[], index: number): boolean {
  const [text = "", next = ""] = [lines[index]?.text, lines[index + 1]?.text];
  if (!text || text.length > 60 || text.split(" ").length > 7 || /[.,;]$/.test(text) || /^\d+$/.test(text))
    return false;
  if (/^(source|level|price|bulk|addiction|tracks?|effect|onset|duration|frequency|cure|special)\b/i.test(text)) {
    return TYPE.test(next) && !/\d|^source/i.test(text) && !/^(track|effect)/i.test(text);
  }
  return TYPE.test(next) || !(/^\p{Ll}/u.test(text) || /^\p{Ll}/u.test(next));
}

/** A word broken at a line's end keeps its hyphen, as in "mind-affecting". */
const unwrap = (text: string): string =>
  text
    .replace(/(?<=\p{L}-)\n/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** Labels are ordinary words too, so within the Effect only a capitalised one that starts a line or clause counts. */
function readEntries(text: string, block: Block): void {
  const found: { label: string; start: number; end: number }[] = [];
  const seen = new Set<string>();
  for (const { 0: whole, 1: word = "", index } of text.matchAll(LABELS)) {
    const label = word.toLowerCase().replace(/s$| per dose$/, "");
    const leads = /(^|\n|; ?)$/.test(text.slice(Math.max(0, index - 3), index));
    const capitalised = /^[A-Z]/.test(word);
    if (seen.has(label) || !(seen.has("effect") ? leads && capitalised : leads || capitalised)) continue;
    seen.add(label);
    found.push({ label, start: index, end: index + whole.length });
  }
  block.prose.push(text.slice(0, found[0]?.start));
  found.forEach(({ label, end }, at) => {
    const [entry = "", ...after] = text
      .slice(end, found[at + 1]?.start)
      .trim()
      .split("\n\n");
    block.entries.set(label, unwrap(entry).replace(/[;,]$/, ""));
    for (const paragraph of after) block.prose.push(paragraph);
  });
}

/** The stat blocks in pasted text, or undefined if there are more than `limit`. */
export function findBlocks(source: string, limit: number): Block[] | undefined {
  const lines = linesOf(source);
  const starts = startsOf(lines);
  if (starts.length > limit) return undefined;
  const heads = starts.map((start, at) => {
    for (let index = start - 1; index > (starts[at - 1] ?? -1); index--) if (isName(lines, index)) return index;
    return start;
  });
  return starts.map((start, at) => {
    const head = heads[at] ?? start;
    const name = head < start ? lines[head]?.text.replace(/:$/, "") : undefined;
    const block: Block = { line: lines[head]?.number ?? 0, name, entries: new Map(), prose: [] };
    const textOf = (some: Line[]): string => some.map(({ text }) => text).join("\n");
    const preamble = lines.slice(head + 1, start);
    block.prose = textOf(preamble.filter(({ text }) => !PREAMBLE.test(text))).split("\n\n");
    readEntries(
      textOf([...preamble.filter(({ text }) => PREAMBLE.test(text)), ...lines.slice(start, heads[at + 1])]),
      block,
    );
    return { ...block, prose: block.prose.map(unwrap).filter(Boolean) };
  });
}
