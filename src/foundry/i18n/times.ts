import { TimeLanguage } from "../../library/time-language";
import { t } from "./words";

let language: TimeLanguage | undefined;

/** How this user writes and reads times. */
export const timeLanguage = (): TimeLanguage => (language ??= new TimeLanguage(game.i18n.lang, t));

/** A drug's or a rule's time, such as "1d4 hours", in the reader's language. */
export const sayWrittenTime = (stored: string): string => timeLanguage().print(stored);

/** A drug's dice, such as "1d6 + 1", with the reader's letter for a die. */
export const sayWrittenDice = (stored: string): string => timeLanguage().printDice(stored);
