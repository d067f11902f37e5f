// The documents that put attached effects on a character.
import type { Attachment } from "../../engine/effects/effect";
import type { SheetEffects, Data, WordedEffect } from "../../systems/adapter";
import { type EffectItem, effectItemOf } from "../../systems/effect-items";
import { warnGmOnce } from "../errors";
import { attachedShape } from "../generation";
import { say } from "../i18n/words";
import { MODULE, derivedId, flagOf, iconPath } from "../module";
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

const kindOf = ({ item, system }: Attachment): EffectItem | undefined => (item ? effectItemOf(system) : undefined);

/** Mechanics are not compared with the document, so other mechanics have another key. */
function filtered({ attachment, key, masked }: WordedAttachment): { key: string; mechanics: Data } {
  const mechanics = mechanicsOf(attachment, (why) => warnGmOnce(say(omissionText(attachment.name, why))));
  return { key: `${key}/${derivedId(JSON.stringify(mechanics), String(masked))}`, mechanics };
}

function itemOf(worded: WordedAttachment, kind: EffectItem, { key, mechanics } = filtered(worded)): Wanted {
  const { name, img, description, masked, offToken = false, unannounced = false } = worded;
  const { kept, initial } = kind.applied?.(mechanics, { description, offToken, unannounced, masked }) ?? {};
  const data = { name, img, flags: { [MODULE]: { attached: true } }, type: kind.type, system: kept };
  return { key, data, initial: { system: initial } };
}

function effectOf(worded: WordedAttachment): Wanted {
  const { name, img, description, offToken = false } = worded;
  const { key, mechanics } = filtered(worded);
  const { changes, statuses, ...own } = mechanics as EffectMechanics;
  const { kept, initial } = attachedShape(changes, statuses, offToken);
  const flags = { [MODULE]: { attached: true, onlyChanges: !Object.keys(own).length } };
  return {
    key,
    data: { name, img, flags, description, disabled: false, transfer: false, ...kept },
    initial: foundry.utils.mergeObject(own, initial) as Data,
  };
}

const whole = ({ data, initial }: Wanted): Data =>
  foundry.utils.mergeObject({ ...data, _id: foundry.utils.randomID() }, initial) as Data;

/** An item with the Active Effect inside it. The item has the token icon. */
function holderOf(worded: WordedAttachment, kind: EffectItem): Wanted {
  const effect = effectOf({ ...worded, offToken: true });
  const { key, data, initial } = itemOf(worded, kind, { key: effect.key, mechanics: kind.holder ?? {} });
  return {
    key,
    data: { ...data, flags: { [MODULE]: { attached: true, holder: true } } },
    initial: { ...initial, effects: [{ ...whole(effect), transfer: true }] },
  };
}

/** Whether somebody has deleted or switched off the effect inside a holder, which only a new holder puts right. */
export const isEmptyHolder = (document: ActiveEffect | Item): boolean =>
  document instanceof Item &&
  !!flagOf(document, "holder") &&
  !document.effects.some((effect) => !!flagOf(effect, "attached") && !effect.disabled);

/** The whole data of a new document, for trying an attachment on an unsaved character. */
export function freshData(attachment: Attachment): Data {
  const look = { key: "", name: attachment.name, img: iconPath("unknown"), description: "" };
  const [worded, kind] = [{ ...look, attachment, masked: false }, kindOf(attachment)];
  return whole(kind ? itemOf(worded, kind) : effectOf(worded));
}

/** One effect may be attached twice. */
const numbered = <T extends { key: string }>(documents: T[]): T[] =>
  documents.map((one, index) => {
    const earlier = documents.slice(0, index).filter(({ key }) => key === one.key);
    return { ...one, key: `${one.key}/${earlier.length}` };
  });

const usable = (all: WordedAttachment[]): WordedAttachment[] => all.filter(({ attachment }) => canApply(attachment));

/** By kind of document. Those that this world cannot apply are left out. */
export function attachedDocuments(all: WordedAttachment[]): Record<"ActiveEffect" | "Item", Wanted[]> {
  const kind = effectItemOf(game.system.id);
  const effects = usable(all).filter(({ attachment }) => !attachment.item);
  const items = kind?.applied ? usable(all).flatMap((one) => (one.attachment.item ? itemOf(one, kind) : [])) : [];
  if (!kind?.holder) return { ActiveEffect: numbered(effects.map(effectOf)), Item: numbered(items) };
  return { ActiveEffect: [], Item: numbered([...items, ...effects.map((one) => holderOf(one, kind))]) };
}

/** Those that the adapter carries as it does our own effects, and that so need no document of their own. */
export const carriedAttachments = (all: WordedAttachment[]): WordedEffect[] =>
  numbered(
    usable(all).flatMap((worded) => {
      const { attachment, masked, ...look } = worded;
      const entries = kindOf(attachment)?.entries;
      if (!entries) return [];
      const { key, mechanics } = filtered(worded);
      return { ...look, key, modifiers: [], conditions: [], attachedEntries: entries(mechanics, masked) };
    }),
  );
