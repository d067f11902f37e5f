import type { Templates } from "../module";

/**
 * A template's data, as `_prepareContext` and `_preparePartContext` must return it. Foundry's types want one context
 * type for a window and all its parts. The template must be named: `templateData<"odds">({ … })`.
 */
export const templateData = <Name extends keyof Templates = never>(data: Templates[Name]): never => data as never;

/** Options for a base class whose types are lost in `HandlebarsApplicationMixin`. */
export const baseOptions = (options: object): never => options as never;

/** A form's values, by input name. */
export const formValues = <Values = Record<string, unknown>>(form: HTMLElement): Values =>
  new foundry.applications.ux.FormDataExtended(form as HTMLFormElement).object as Values;

/** The published types leave the chat log's methods out. */
export const scrollChatToBottom = (): void => void (ui.chat as unknown as { scrollBottom(): unknown }).scrollBottom();
