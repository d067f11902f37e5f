// The menus, key and scene control that open the windows. This file loads at start; the windows load on demand.
import { attempt } from "../foundry/errors";
import { MODULE } from "../foundry/module";
import { onHook } from "../foundry/typed/hooks";
import { isKnownSystem } from "../foundry/world/system";
import { track } from "../foundry/writing/queue";
import { ignoreDoubleClicks } from "./double-click";
import type { WindowName } from "./windows";

const DASHBOARD = { title: "COMEDOWN.menu.dashboard.control", icon: "fa-solid fa-pills" };

export const launch = (name: WindowName): Promise<unknown> =>
  track(attempt(async () => (await import("./windows")).WINDOWS[name]()));

function registerMenu(name: WindowName, icon: string, restricted = true): void {
  const words = `COMEDOWN.menu.${name}`;
  /** Foundry takes only an application class. */
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await launch(name);
      return this;
    }
  }
  const menu = { name: `${words}.name`, label: `${words}.label`, hint: `${words}.hint`, icon: `fa-solid fa-${icon}` };
  game.settings.registerMenu(MODULE, name, { ...menu, type: Launcher, restricted });
}

export function registerMenus(): void {
  onHook("renderApplicationV2", ignoreDoubleClicks);
  onHook("renderSettingsConfig", (_app: unknown, root: HTMLElement) => {
    void track(attempt(async () => (await import("./settings-window")).arrangeSettings(root)));
  });
  game.keybindings.register(MODULE, "dashboard", {
    name: DASHBOARD.title,
    restricted: true,
    onDown: () => Boolean(launch("dashboard")),
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    const onChange = (): void => void launch("dashboard");
    const tool = { ...DASHBOARD, name: MODULE, order: 100, button: true, visible: game.user.isGM, onChange };
    if (tokens) tokens.tools[MODULE] = tool;
  });
  // By then, other modules have registered their game systems.
  Hooks.once("setup", () => {
    registerMenu("dashboard", "pills");
    registerMenu("library", "flask", false);
    registerMenu("hiddenDrugs", "eye-slash");
    registerMenu("houseRules", "scale-balanced");
    registerMenu("manual", "book-open", false);
    registerMenu("panel", "table-list");
    if (!isKnownSystem()) registerMenu("mapping", "diagram-project");
    registerMenu("selfTest", "stethoscope");
    registerMenu("leaving", "door-open");
  });
}
