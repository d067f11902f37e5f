// The manual in Foundry: the pages of docs/ as one journal.
import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { Marked, type Parser, type Token, type Tokens, lexer, walkTokens } from "marked";
import { type Pack, packDocument, stableId } from "./packs";

const PACK = "manual";
const TITLE = "Comedown: Manual";
/** Every other page under docs/ ships. */
const FOR_DEVELOPERS = ["docs/architecture.md", "docs/benchmarks.md", "docs/sandbox.md"];

const HTML_FORMAT = 1;
const isExternal = (href: string): boolean => /^[a-z][a-z\d+.-]*:/i.test(href);

function tokensIn(tokens: Token[]): Token[] {
  const all: Token[] = [];
  walkTokens(tokens, (token) => void all.push(token));
  return all;
}

const plainText = (token: Token): string =>
  "tokens" in token && token.tokens ? token.tokens.map(plainText).join("") : "text" in token ? token.text : "";

/** As GitHub makes them, since the same pages are read there. */
const slugOf = (heading: Token): string =>
  plainText(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** In em. `styles/manual.css` has a rule for each. */
const TABLE_WIDTHS = [20, 26, 32, 38, 48, 72];
const EM_PER_LETTER = 0.55;
const CELL_PADDING = 1.2;

/** A table with the width that its longest words need, below which the stylesheet lists each row under its labels. */
function tableHtml({ header, rows }: Tokens.Table, parser: Parser): string {
  const textOf = (cell?: Tokens.TableCell): string => cell?.tokens.map(plainText).join("") ?? "";
  const longestWord = (column: number): number =>
    Math.max(
      ...[header, ...rows].flatMap((row) =>
        textOf(row[column])
          .split(/[\s-]/)
          .map(({ length }) => length),
      ),
    );
  const needed = header.reduce((sum, _, column) => sum + longestWord(column) * EM_PER_LETTER + CELL_PADDING, 0);
  const width = TABLE_WIDTHS.find((one) => one >= needed) ?? TABLE_WIDTHS.at(-1);
  const headings = header.map(({ tokens }) => `<th>${parser.parseInline(tokens)}</th>`);
  const cellsOf = (row: Tokens.TableCell[]): string[] =>
    row.map(({ tokens }, column) => {
      const label = column ? ` data-label="${escapeHtml(textOf(header[column]))}"` : "";
      return `<td${label}>${parser.parseInline(tokens)}</td>`;
    });
  const body = rows.map((row) => `<tr>${cellsOf(row).join("")}</tr>`).join("\n");
  return `<table data-width="${width}"><thead><tr>${headings.join("")}</tr></thead><tbody>${body}</tbody></table>`;
}

class Manual {
  /** Paths here are from the root, with forward slashes. */
  readonly images = new Set<string>();
  readonly pages: string[];
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
    const found = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" })
      .map((path) => `docs/${path.replaceAll(sep, "/")}`)
      .filter((path) => path.endsWith(".md") && !FOR_DEVELOPERS.includes(path))
      .sort();
    this.pages = [...new Set([...this.#listed().filter((path) => found.includes(path)), ...found])];
  }

  #read(path: string): Token[] {
    return lexer(readFileSync(join(this.#root, path), "utf8"));
  }

  /** The README's table of pages gives the order. Any that it leaves out come last. */
  #listed(): string[] {
    const readme = this.#read("README.md");
    const links = tokensIn(readme.filter(({ type }) => type === "table")).filter(({ type }) => type === "link");
    return links.map((link) => posix.normalize((link as Tokens.Link).href));
  }

  /** Where a link leads. Throws unless that file, and any heading named, is there. */
  #resolve(from: string, href: string): { path: string; anchor?: string } {
    const [file = "", anchor] = decodeURI(href).split("#");
    const path = file ? posix.join(posix.dirname(from), file) : from;
    const hasHeading = (): boolean =>
      this.#read(path).some((token) => token.type === "heading" && slugOf(token) === anchor);
    const found = !path.startsWith("..") && existsSync(join(this.#root, path));
    if (!found || (anchor && path.endsWith(".md") && !hasHeading())) throw new Error(`${from}: broken link to ${href}`);
    return { path, anchor };
  }

  #link(from: string, link: Tokens.Link): string {
    const { path, anchor } = this.#resolve(from, link.href);
    const label = escapeHtml(plainText(link));
    if (!this.pages.includes(path)) return `${label} (<code>${escapeHtml(path)}</code> in the source code)`;
    const uuid = `Compendium.comedown.${PACK}.JournalEntry.${stableId(PACK)}.JournalEntryPage.${stableId(path)}`;
    // A closing brace would end the label.
    return `@UUID[${uuid}${anchor ? `#${anchor}` : ""}]{${label.replace(/[{}]/g, "")}}`;
  }

  #image(from: string, { href, text }: Tokens.Image): string {
    if (isExternal(href)) throw new Error(`${from}: ${href} cannot ship with the manual. Put the image in docs/.`);
    const { path } = this.#resolve(from, href);
    this.images.add(path);
    return `<img src="modules/comedown/${encodeURI(path)}" alt="${escapeHtml(text)}">`;
  }

  /** The page's title, and the rest as HTML. */
  render(path: string): { name: string; content: string } {
    const [title, ...body] = this.#read(path);
    if (title?.type !== "heading" || title.depth !== 1) throw new Error(`${path}: it must start with a # title`);
    const marked = new Marked({
      renderer: {
        link: (link) => !isExternal(link.href) && this.#link(path, link),
        image: (image) => this.#image(path, image),
        table(table) {
          return tableHtml(table, this.parser);
        },
        html({ text }) {
          if (/\s(href|src)=/.test(text)) throw new Error(`${path}: write links and images as Markdown, not ${text}`);
          return false;
        },
      },
    });
    return { name: plainText(title), content: `<div class="comedown-manual">${marked.parser(body)}</div>` };
  }
}

/** Gives the manual's compendium, and copies its images into the module's `folder`. Throws on a broken link. */
export function manualPack(folder: string, root = "."): Pack {
  const manual = new Manual(root);
  const pages = manual.pages.map((path, index) => {
    const { name, content } = manual.render(path);
    const page = { name, type: "text", text: { format: HTML_FORMAT, content }, sort: (index + 1) * 100_000 };
    return packDocument("journal.pages", path, page, stableId(PACK));
  });
  for (const image of manual.images) cpSync(join(root, image), join(folder, image));
  return {
    entry: { name: PACK, label: TITLE, type: "JournalEntry" },
    documents: [packDocument("journal", PACK, { name: TITLE, pages })],
  };
}
