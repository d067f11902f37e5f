import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ html: true });

/** Only a line with one of these can hold markup. */
const MARKUP = /[*_<&[\\`~]/;
const BLOCK_TAG = /^<\/?(p|div|li|tr|h\d|br)\b/i;
const INLINE_TAG = /^<(!--|\/?(a|b|i|u|em|strong|span|sup|ul|hr|table|tbody|td|th)\b)/i;
/** `@UUID[…]{Label}` from Foundry, and `[[Page]]` or `[[Page|Label]]` from a wiki. */
const LINK = /@\w+\[[^[\]]*\]\{([^{}]*)\}|\[\[(?:[^[\]|]*[|/#])?([^[\]|/#]*)\]\]/g;
/** The parser searches to the line's end at each of these that is never closed. */
const UNCLOSED = /<(?=\?|![^-]|!--(?![^<>]*-->))/g;
/**
 * The parser keeps a token for every mark in what it is given, and slows down as they mount up. So a very long line
 * is given in parts of at most 20,000 characters, cut before a tag or after a sentence where there is one.
 */
const PART = /.{1,20000}$|.{1,20000}(?=<\w)|.{1,19998}\. |.{1,20000}/gs;

function textOf(part: string): string {
  const pieces = (markdown.parseInline(part, {})[0]?.children ?? []).map(({ type, content }) => {
    if (type === "text" || type === "code_inline") return content;
    if (type !== "html_inline" || INLINE_TAG.test(content)) return " ";
    // Other words in angle brackets are the writer's own.
    return BLOCK_TAG.test(content) ? "\n" : content;
  });
  // Emphasis that is spaced wrongly, or that runs over a line's end, leaves its stars behind.
  return pieces.join("").replaceAll("*", " ");
}

function withoutMarkup(line: string): string {
  const source = line.replace(LINK, "$1$2").replace(UNCLOSED, "&lt;").replace(/\\$/, "");
  return source.replace(PART, textOf);
}

/** One line of HTML or Markdown as plain text. Each paragraph of HTML starts a new line. */
export const plainText = (line: string): string =>
  (MARKUP.test(line) ? withoutMarkup(line) : line).replace(/[\u00AD\u200B]/g, "").replace(/[^\S\n]+|\|/g, " ");
