// The documents that put attached effects on a character.
import type { Attachment } from "../../engine/effects/effect";
import type { SheetEffects, Data, WordedEffect } from "../../systems/adapter";
import { effectItemOf } from "../../systems/effect-items";
import { warnGmOnce } from "../errors";
import { attachedShape } from "../generation";
import { say } from "../i18n/words";
import { MODULE, derivedId, iconPath } from "../module";
import { type EffectMechanics, canApply, mechanicsOf } from "./mechanics";
import { omissionText } from "./omissions";

/** An attachment in words that the character's players may see. */
export interface WordedAttachment extends Pick<
  WordedEffect,
  "key" | "name" | "img" | "description" | "offToken" | "unannounced"
> {
  attachment: Attachment;
  masked: boolean;
}

type Wanted = SheetEffects["items"][number];

function documentOf({
  attachment,
  masked,
  offToken = false,
  unannounced = false,
  name,
  img,
  description,
  key,
}: WordedAttachment): Wanted {
  const mechanics = mechanicsOf(attachment, (why) => warnGmOnce(say(omissionText(attachment.name, why))));
  // Mechanics are not compared with the document, so other mechanics have another key.
  const unique = `${key}/${derivedId(JSON.stringify(mechanics), String(masked))}`;
  const shared = { name, img, flags: { [MODULE]: { attached: true } } };
  const kind = attachment.item ? effectItemOf(attachment.system) : undefined;
  if (kind) {
    const { kept, initial } = kind.applied(mechanics, { description, offToken, unannounced, masked });
    return { key: unique, data: { ...shared, type: kind.type, system: kept }, initial: { system: initial } };
  }
  const { changes, statuses, ...own } = mechanics as EffectMechanics;
  const { kept, initial } = attachedShape(changes, statuses, offToken);
  const flags = { [MODULE]: { attached: true, onlyChanges: !Object.keys(own).length } };
  return {
    key: unique,
    data: { ...shared, flags, description, disabled: false, transfer: false, ...kept },
    initial: foundry.utils.mergeObject(own, initial) as Data,
  };
}

/** The whole data of a new document, for trying an attachment on an unsaved character. */
export function freshData(attachment: Attachment): Data {
  const look = { key: "", name: attachment.name, img: iconPath("unknown"), description: "" };
  const { data, initial } = documentOf({ ...look, attachment, masked: false });
  return foundry.utils.mergeObject({ ...data, _id: foundry.utils.randomID() }, initial) as Data;
}

/** One effect may be attached twice. */
const numbered = (documents: Wanted[]): Wanted[] =>
  documents.map((one, index) => {
    const earlier = documents.slice(0, index).filter(({ key }) => key === one.key);
    return { ...one, key: `${one.key}/${earlier.length}` };
  });

/** By kind of document. Those that this world cannot apply are left out. */
export function attachedDocuments(all: WordedAttachment[]): Record<"ActiveEffect" | "Item", Wanted[]> {
  const usable = all.filter(({ attachment }) => canApply(attachment));
  return {
    ActiveEffect: numbered(usable.filter(({ attachment }) => !attachment.item).map(documentOf)),
    Item: numbered(usable.filter(({ attachment }) => attachment.item).map(documentOf)),
  };
}
