// An item's or an effect's description as lines of plain text, with its links and inline rolls in words.

export interface Line {
  /** The words in bold that open it, such as "Stage 1". */
  heading: string;
  text: string;
  /** The uuids of the effect items that it links to. */
  effects: string[];
}

const ENTITIES: Record<string, string> = {
  ...{ amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", rsquo: "’" },
  ...{ nbsp: " ", ndash: "-", minus: "-", mdash: "—" },
};

/** `@Kind[arguments]{Label}`. The arguments of a damage roll hold one more level of brackets. */
const INLINE = /@(\w{1,20})\[((?:[^[\]]|\[[^[\]]{0,60}\]){1,300})\](?:\{([^{}]{0,200})\})?/g;
/** `[[/r 1d4 #hours]]{1d4 hours}` */
const INLINE_ROLL = /\[\[\/\w{1,10} ([^#\]]{1,60})[^\]]{0,100}\]{2,3}(?:\{([^{}]{0,200})\})?/g;

const isEffectLink = (uuid: string, label = ""): boolean => /effects\.|\bEffect: /.test(`${uuid} ${label}`);

/** In the system's repository a link ends in its item's name. Once installed it ends in an id, and has a label. */
function inlineText(kind: string, args: string, label: string | undefined): string {
  if (kind === "Check") {
    const save = /(?:^|\|)(?:type:)?([a-z-]+)(?=\||$)/.exec(args)?.[1] ?? "";
    return `DC ${/\bdc:(\d+)/.exec(args)?.[1] ?? "?"} ${save}`;
  }
  if (kind === "Damage" && !label) return `${args.replace(/\|.*|[()]/g, "").replace(/[[\],]+/g, " ")} damage`;
  return label ?? args.replace(/^Compendium\.[^.]+\.[^.]+\.(Item\.)?/, "");
}

const plain = (html: string): string =>
  html
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#?\w{1,8});/g, (all, name: string) => (Object.hasOwn(ENTITIES, name) ? String(ENTITIES[name]) : all))
    .replace(/\s+/g, " ")
    .trim();

function lineOf(html: string): Line {
  const effects: string[] = [];
  const written = html
    .replace(INLINE_ROLL, (_all, formula: string, label?: string) => label ?? formula)
    .replace(INLINE, (_all, kind: string, args: string, label?: string) => {
      if (kind !== "UUID" || !isEffectLink(args, label)) return inlineText(kind, args, label);
      effects.push(args);
      return "";
    });
  const [opening = "", bold = ""] = /^\s{0,20}<(?:strong|b)>(.{0,200}?)<\/(?:strong|b)>/s.exec(written) ?? [];
  return {
    heading: plain(bold).replace(/:$/, ""),
    text: plain(written.slice(opening.length)).replace(/^: ?|;$/g, ""),
    effects,
  };
}

/** A paragraph starts a line. So does a heading within one, as the books print several together. */
export const linesOf = (html: string): Line[] =>
  html
    .split(/<\/?(?:p|li|br|hr|div)\b[^<>]*>|(?=<(?:strong|b)>(?:Saving Throw|Onset|Maximum Duration|Stage \d))/i)
    .map(lineOf)
    .filter(({ heading, text, effects }) => heading || text || effects.length);
