import { templatePath } from "./module";

let partials: Promise<unknown> | undefined;

/** Registers the partials that cards and windows share. */
export const loadPartials = (): Promise<unknown> =>
  (partials ??= foundry.applications.handlebars.loadTemplates({
    comedownWaiting: templatePath("waiting"),
    comedownButton: templatePath("button"),
    comedownLines: templatePath("card-lines"),
  }));
