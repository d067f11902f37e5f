// An attached effect cannot be typed out, so effect text names it: `@Effect[Bless]`.
import type { Attachment } from "../engine/effects/effect";

/** The attachments that effect text can name, by label. Printing one adds it. */
export type AttachmentLabels = Map<string, Attachment>;

const REFERENCE = /^@Effect\[([^\]]+)\]$/i;

export const readAttached = (words: string, labels: AttachmentLabels | undefined): Attachment | undefined =>
  labels?.get(REFERENCE.exec(words)?.[1] ?? "");

/** Different effects of one name are numbered. Without `labels`, the text does not read back. */
export function printAttached(attachment: Attachment, labels: AttachmentLabels = new Map()): string {
  const name = attachment.name.replace(/[\s;"|[\]]+/g, " ").trim() || "?";
  const isOther = (label: string): boolean =>
    JSON.stringify(labels.get(label) ?? attachment) !== JSON.stringify(attachment);
  let label = name;
  for (let number = 2; isOther(label); number++) label = `${name} (${number})`;
  labels.set(label, attachment);
  return `@Effect[${label}]`;
}
