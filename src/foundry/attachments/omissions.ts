// Telling the GM what was left out of an attached effect.
import type { Attachment } from "../../engine/effects/effect";
import { type Text, text } from "../../engine/text";
import { attachedIn } from "../../library/attached-size";
import type { Problem } from "../../library/problem";
import type { Omission } from "../../systems/effect-items";
import { mechanicsOf } from "./mechanics";

export const omissionText = (name: string, why: Omission): Text => text(`attached.omitted.${why}`, { name });

/** Takes out of a drug or a house rule, in place, what its attached effects may not hold. Gives a warning for each. */
export function stripAttachments(holder: object): Problem[] {
  const warnings: Problem[] = [];
  for (const [effect, field] of attachedIn(holder)) {
    effect.attached = (effect.attached as Attachment[]).map((attachment) => {
      const whys = new Set<Omission>();
      const data = mechanicsOf(attachment, (why) => whys.add(why));
      for (const why of whys) warnings.push({ field, reason: omissionText(attachment.name, why) });
      return whys.size ? { ...attachment, data } : attachment;
    });
  }
  return warnings;
}
