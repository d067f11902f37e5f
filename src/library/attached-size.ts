import { MAX_ATTACHED_SIZE } from "../engine/effects/attachment";
import { text } from "../engine/text";
import type { Problem } from "./problem";

/** Characters of JSON in all of one drug's attached effects. A character's record holds a copy of the drug. */
const MAX_TOTAL = 3 * MAX_ATTACHED_SIZE;

/** Every list of attached effects in a valid drug or house rule, with the path of the effect that holds it. */
export function* attachedIn(
  holder: unknown,
  path: string[] = [],
): Generator<[effect: { attached: unknown[] }, string]> {
  if (typeof holder !== "object" || !holder) return;
  for (const [key, value] of Object.entries(holder)) {
    if (key === "attached" && Array.isArray(value)) yield [holder as { attached: unknown[] }, path.join(".")];
    else yield* attachedIn(value, [...path, key]);
  }
}

/** Names the effect at which a drug's attached effects come to too much. */
export function oversizedAttachments(drug: object): Problem[] {
  let size = 0;
  for (const [{ attached }, field] of attachedIn(drug)) {
    size += JSON.stringify(attached).length;
    if (size > MAX_TOTAL) return [{ field, reason: text("attached.tooMuch") }];
  }
  return [];
}
