import type { Client } from "../foundry/client";
import type { ChatMessageDocument } from "../foundry/documents/chat-message";
import type { UserInterface } from "../foundry/types";
import type { Data } from "../server/types";
import { ActorSheet, windows } from "./api/sheets-v1";
import { ApplicationV2, instances } from "./api/application";
import { cleanHTML } from "./api/clean-html";
import { DialogV2 } from "./api/dialog";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./api/document-sheet";
import { DragDrop } from "./api/drag-drop";
import { clipboard, readTextFromFile, saveDataToFile } from "./api/files";
import { FormDataExtended } from "./api/form-data";
import { defineFormElements } from "./api/form-elements";
import { HandlebarsApplicationMixin } from "./api/handlebars-application";
import { showNotification } from "./api/notifications";
import { DocumentSheetConfig, sheetFor } from "./api/sheet-config";
import { TextEditor } from "./api/text-editor";
import { setClient } from "./current";
import type { Board } from "./interface/board";
import { renderMessage } from "./interface/chat-log";
import { openCompendium } from "./interface/directory";
import { Pack } from "../foundry/packs";
import { Screen } from "./interface/screen";
import { actorSheetClass } from "./sheets/actor-sheet";
import { itemSheetClass } from "./sheets/item-sheet";
import { JournalEntrySheet } from "./sheets/journal-sheet";

function canvasOf(client: Client, board: Board): Data {
  return {
    get ready() {
      return board.element.isConnected && board.scene !== null;
    },
    /** The whole scene is always in view. */
    animatePan: () => Promise.resolve(true),
    grid: client.strict("canvas.grid", {
      get size() {
        return board.gridSize;
      },
    }),
    tokens: client.strict("canvas.tokens", {
      get placeables() {
        return [...board.tokens.values()];
      },
      get controlled() {
        return [...board.controlled];
      },
      get: (id: string) => board.tokens.get(id),
      hud: board.hud,
    }),
  };
}

function registerSheets({ classes, system }: Client): void {
  DocumentSheetConfig.registerSheet(classes.Actor, system.id, actorSheetClass(parent.sandbox.parameters.sheet), {
    makeDefault: true,
  });
  DocumentSheetConfig.registerSheet(classes.Item, system.id, itemSheetClass(), { makeDefault: true });
  DocumentSheetConfig.registerSheet(classes.JournalEntry, "core", JournalEntrySheet, { makeDefault: true });
}

/** The half of Foundry that needs a DOM. */
export function userInterface(client: Client): UserInterface {
  setClient(client);
  const screen = new Screen();
  const { board, chat, sidebar, hotbar, controls } = screen;
  defineFormElements();
  client.Hooks.once("init", () => registerSheets(client));
  Object.assign(client.CONFIG.queries, { dialog: DialogV2._handleQuery });
  Object.assign(client.classes.ChatMessage.prototype, {
    renderHTML(this: ChatMessageDocument) {
      return renderMessage(this);
    },
  });
  Object.assign(Pack.prototype, {
    render(this: Pack) {
      return openCompendium(this);
    },
  });

  return {
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      sheets: { ActorSheetV2, ItemSheetV2 },
      apps: { DocumentSheetConfig },
      ux: { DragDrop, FormDataExtended, TextEditor },
      instances,
    },
    foundry: { appv1: { sheets: { ActorSheet } } },
    utils: { cleanHTML, readTextFromFile, saveDataToFile },
    ui: { chat, sidebar, hotbar, controls, windows },
    canvas: canvasOf(client, board),
    game: { clipboard },
    sheetFor,
    notify: showNotification,
    draw: () => screen.draw(),
  };
}
