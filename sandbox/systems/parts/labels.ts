import type { Client } from "../../foundry/client";
import { setProperty } from "../../server/objects";

/** `off-kilter` or `animalKen` as a name. */
export const titled = (id: string): string =>
  id.replace(/[A-Z]/g, " $&").replace(/(?<=^|[ -])./g, (letter) => letter.toUpperCase());

/** A list of a system's configuration, for keys that are their own names. */
export const labels = (...ids: string[]): Record<string, string> =>
  Object.fromEntries(ids.map((id) => [id, titled(id)]));

export const ABILITY_LABELS = {
  ...{ str: "Strength", dex: "Dexterity", con: "Constitution" },
  ...{ int: "Intelligence", wis: "Wisdom", cha: "Charisma" },
};

/** The part of a system's language file that names things outside its configuration. */
export function translate({ Hooks, game }: Client, texts: Record<string, string>): void {
  Hooks.once("i18nInit", () => {
    game.i18n.translations = { ...game.i18n.translations };
    for (const [key, text] of Object.entries(texts)) setProperty(game.i18n.translations, key, text);
  });
}
