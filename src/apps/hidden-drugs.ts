// The GM's list of catalogue drugs to keep out of the library and every other list. Each tick is saved at once.
import { substanceOf } from "../engine/drugs/invented-names";
import { attempt } from "../foundry/errors";
import { templatePath } from "../foundry/module";
import { templateData } from "../foundry/typed/applications";
import { catalogue, hiddenSubstances } from "../foundry/world/catalogue";
import { setSetting } from "../foundry/world/settings";
import { track } from "../foundry/writing/queue";
import { showWindow } from "./scaffold";

export interface HiddenDrugsData {
  drugs: { substance: string; name: string; hidden: boolean }[];
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

class HiddenDrugs extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "comedown-hidden-drugs",
    classes: ["comedown", "comedown-dialog", "comedown-hidden-drugs"],
    window: { title: "COMEDOWN.menu.hiddenDrugs.name", icon: "fa-solid fa-eye-slash", resizable: true },
    position: { width: 620, height: 600 },
  };

  static override PARTS = { list: { template: templatePath("hidden-drugs") } };

  protected override async _prepareContext(): Promise<never> {
    const hidden = hiddenSubstances();
    const names = new Map((await catalogue()).map(({ id, name }) => [substanceOf(id), name]));
    const drugs = Array.from(names, ([substance, name]) => ({ substance, name, hidden: hidden.includes(substance) }));
    return templateData<"hidden-drugs">({ drugs: drugs.sort((a, b) => a.name.localeCompare(b.name)) });
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", () => {
      const ticked = Array.from(this.element.querySelectorAll<HTMLInputElement>(":checked"), ({ value }) => value);
      void track(attempt(() => setSetting("hiddenDrugs", ticked.join(" "))));
    });
  }
}

export const openHiddenDrugs = (): Promise<void> => showWindow(HiddenDrugs);
