import { getProperty } from "../server/objects";
import type { Data } from "../server/types";
import type { Client } from "./client";

/** `game.i18n`. Foundry shows a missing key or placeholder to the user; here it is an error as well. */
export class Localization {
  readonly lang: string;
  /** The English words. Empty until `i18nInit`. */
  translations: Data = {};
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
    this.lang = client.options.language?.code ?? "en";
  }

  /** The user's language first, and then English. */
  #find(key: string, fallback: boolean): string | undefined {
    const own = this.#client.options.language?.translations ?? {};
    const sources = fallback || this.lang === "en" ? [own, this.translations] : [own];
    return sources.map((words) => getProperty(words, key)).find((text) => typeof text === "string");
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string): string {
    const text = this.#find(String(key), true);
    if (typeof text === "string") return text;
    const [namespace = "", ...rest] = String(key).split(".");
    if (rest.length && Object.hasOwn(this.#client.module.translations, namespace))
      this.#client.report(new Error(`The language key ${key} is missing, or was read before i18nInit.`));
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined)
        this.#client.report(new Error(`The placeholder {${name}} of ${key} was not filled.`));
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
