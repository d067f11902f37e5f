// Cures as text: "cures opioid addiction", "lowers one addiction by 2 stages", "lifts withdrawal", "ends every drug".
import type { Cure } from "../../engine/effects/cure";
import { QUOTED, quote, unquote } from "../quotes";

const VERB = "(end|cure|remove|lift|suppress|relieve|negate|purge|flush|neutrali[sz]e|lower|reduce|ease)(?:e?s)?";
const NAME = String.raw`${QUOTED}|[\p{L}\p{N}'’-]+(?: [\p{L}\p{N}'’-]+){0,2}?`;
const ENDED = "(drug|crash|withdrawal|addiction)";
/** Most clauses are no cure, and this tells so quickly. */
export const MAY_CURE = new RegExp(ENDED, "i");
const CURE = new RegExp(
  [
    `^(?:(?:it|this) )?${VERB} (?:the (?:effects|symptoms) of )?(?:(all|every|any one|any|one|an?|the|your) )?(?:other )?`,
    `(?:(${NAME}) )??${ENDED}(e?s)?(?: symptoms)?`,
    `(?: (?:to|from|of|named) (${NAME}))??( of your choice)?(?: by (\\d+|an?) (?:stage|step|level)s?)?`,
    `(?: below level (\\d+))?(?: with \\+(\\d+) to recovery)?$`,
  ].join(""),
  "iu",
);

/** Such words belong to a condition on the cure, and not to a drug's name. */
const NOT_A_NAME =
  /\b(?:and|or|not?|non|if|unless|when|while|until|for|on|in|at|by|but|with|except|only|an?|the|all|any|one|your?|its|their|others?|another|half|most|some|mild|minor|severe|worst|physical|mental|\d+)\b|['’]s$/i;

export function readCure(words: string): Cure | undefined {
  const [, verb = "", count = "", before, what, plural, after, chosen, by, level, bonus] = CURE.exec(words) ?? [];
  const ends = what?.toLowerCase() as Cure["ends"] | undefined;
  if (!ends || (before && after)) return undefined;
  const name = before ?? after;
  if (name && unquote(name) === undefined && NOT_A_NAME.test(name)) return undefined;
  const lowers = /lower|reduce|ease/i.test(verb);
  if (bonus && ends !== "withdrawal") return undefined;
  if (lowers ? ends !== "addiction" : by) return undefined;
  // Holding an addiction off is not curing it, and a drug's own end is no cure.
  if (ends !== "withdrawal" && /lift|suppress|relieve/i.test(verb)) return undefined;
  if (ends === "drug" && !name && /^the$/i.test(count)) return undefined;
  const one =
    chosen || (!plural && (/^(any one|one|an?)$/i.test(count) || (/^any$/i.test(count) && ends !== "withdrawal")));
  return {
    ends,
    ...(name && { of: unquote(name) ?? name }),
    ...(one && { one: true }),
    ...(lowers && { stages: Number(by) || 1 }),
    ...(level && { belowLevel: Number(level) }),
    ...(bonus && { recovery: Number(bonus) }),
  };
}

const VERBS = { drug: "ends", crash: "ends", withdrawal: "lifts", addiction: "cures" };
const PREPOSITIONS = { drug: "named", crash: "from", withdrawal: "from", addiction: "to" };

/** With the name of its drug bare, and in quotation marks. */
export function cureWordings({ ends, of, one, stages, belowLevel, recovery }: Cure): string[] {
  const lead = `${stages ? "lowers" : VERBS[ends]} ${one ? "one " : ends === "withdrawal" ? "" : "every "}${ends}`;
  const tail = [
    stages ? ` by ${stages} ${stages > 1 ? "stages" : "stage"}` : "",
    belowLevel ? ` below level ${belowLevel}` : "",
    recovery ? ` with +${recovery} to recovery` : "",
  ].join("");
  return of ? [of, quote(of)].map((name) => `${lead} ${PREPOSITIONS[ends]} ${name}${tail}`) : [lead + tail];
}
