// What every importer does to a file's text before reading it.
import { type Text, text } from "../engine/text";

const CODE_FENCE = /^```\w*(?=\n)|(?<=\n)```\n*$/g;

/** The text with plain line ends and no wrapping, or why it is no text. */
export function cleanText(source: string): string | Text {
  if (/^(PK.{2}[^ -~]|%PDF)/s.test(source)) return text("problem.notText");
  // Other encodings leave these behind when they are read as UTF-8.
  if (source.includes("\uFFFD") || source.includes("\0")) return text("problem.encoding");
  return source
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n?/g, (run) => (run.endsWith("\n") ? "\n" : "\n".repeat(run.length)))
    .replace(CODE_FENCE, "");
}

export function parseJson(json: string): { value?: unknown; fault?: Text } {
  try {
    return { value: JSON.parse(json) };
  } catch (error) {
    if (/[{,]\s*[“”]/.test(json)) return { fault: text("problem.curlyQuotes") };
    return { fault: text("problem.json", { detail: (error as Error).message }) };
  }
}
