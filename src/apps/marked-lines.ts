import { type EffectLine, HOW_ICONS } from "../foundry/i18n/effect-lines";
import { t } from "../foundry/i18n/words";

/** A line of an effect, with the icon and tooltip that say how it reaches the dice. */
export type MarkedLine = EffectLine & { hint: string; icon: string };

export const marked = (line: EffectLine): MarkedLine => ({
  ...line,
  hint: t(`card.how.${line.how}`),
  icon: HOW_ICONS[line.how],
});
