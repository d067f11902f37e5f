import type { Templates } from "../module";

/**
 * A template's data, as `_prepareContext` and `_preparePartContext` must return it. Foundry's types want one context
 * type for a window and all its parts. The template must be named: `templateData<"odds">({ … })`.
 */
export const templateData = <Name extends keyof Templates = never>(data: Templates[Name]): never => data as never;

/** Options for a base class whose types are lost in `HandlebarsApplicationMixin`. */
export const baseOptions = (options: object): never => options as never;

/** Mixed in as it is declared, the item sheet's type is too deep for the compiler. */
export const itemSheetClass = (): typeof foundry.applications.api.ApplicationV2 =>
  foundry.applications.sheets.ItemSheetV2 as unknown as typeof foundry.applications.api.ApplicationV2;

/** A form's values, by input name. */
export const formValues = <Values = Record<string, unknown>>(form: HTMLElement): Values =>
  new foundry.applications.ux.FormDataExtended(form as HTMLFormElement).object as Values;

/** The published types leave the chat log's methods out. */
export const scrollChatToBottom = (): void => void (ui.chat as unknown as { scrollBottom(): unknown }).scrollBottom();
