import { api } from "./api";
import { onRenderCard } from "./apps/chat-log";
import { onDropOnCanvas, onDropOnSheet } from "./apps/drops";
import { onItemButtons, onItemControls } from "./apps/editor/button";
import { claimKeys } from "./apps/keyboard";
import { registerMenus } from "./apps/menus";
import { extendInterface } from "./apps/sheet-hooks";
import { onRenderWelcome, welcome } from "./apps/welcome/welcome";
import { MODULE } from "./foundry/module";
import { track } from "./foundry/writing/queue";
import { listenForRequests } from "./foundry/requests/client";
import { registerSettings } from "./foundry/world/settings";
import { openSocket } from "./foundry/requests/socket";
import { listenToSystem } from "./foundry/world/system-events";
import { watchWorld } from "./foundry/world/hooks";
import { announceTab } from "./foundry/writing/election";

Hooks.once("init", () => {
  Object.assign(game.modules.get(MODULE) ?? {}, { api });
  Hooks.callAll("comedown.init", api);
  registerSettings();
  registerMenus();
});

Hooks.once("setup", () => listenToSystem((actor, item) => track(api.take(actor, item))));

Hooks.once("ready", () => {
  listenForRequests();
  openSocket();
  announceTab();
  watchWorld();
  welcome();
});

extendInterface();
claimKeys();
Hooks.on("renderChatMessageHTML", onRenderCard);
Hooks.on("renderChatMessageHTML", onRenderWelcome);
Hooks.on("dropActorSheetData", onDropOnSheet);
Hooks.on("dropCanvasData", onDropOnCanvas);
Hooks.on("getHeaderControlsDocumentSheetV2", onItemControls as never);
Hooks.on("getItemSheetHeaderButtons", onItemButtons as never);
