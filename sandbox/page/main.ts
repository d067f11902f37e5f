import { createClient } from "../foundry/client";
import { findSystem, majorVersion } from "../foundry/systems";
import type { ClientOptions, Manifest, ModulePackage } from "../foundry/types";
import { isDrawing, track } from "./activity";
import { client, moduleApi } from "./current";
import { h, showTheme } from "./dom";
import { MODULE_PATH, PACKS_PATH } from "./paths";
import { seedParty } from "./sample-party";
import { userInterface } from "./user-interface";

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} was not found.`);
  return response.text();
}

/** Reads the installed module, knowing nothing of it but where its manifest is. */
async function readModule(): Promise<ModulePackage> {
  const readFile = (path: string): Promise<string> => track(fetchText(MODULE_PATH + path));
  const manifest: Manifest = JSON.parse(await readFile("module.json"));
  const english = manifest.languages?.find(({ lang }) => lang === "en");
  const [translations, packs] = await Promise.all([english ? readFile(english.path) : "{}", fetchText(PACKS_PATH)]);
  return { manifest, translations: JSON.parse(translations), packs: JSON.parse(packs), readFile };
}

/** As in Foundry, a language that the module lacks leaves it in English. */
async function readLanguage({ manifest, readFile }: ModulePackage, code: string): Promise<ClientOptions["language"]> {
  const file = code !== "en" && manifest.languages?.find(({ lang }) => lang === code);
  return { code, translations: file ? JSON.parse(await readFile(file.path)) : {} };
}

function addStyle({ src }: { src: string }): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`${src} was not found.`));
    document.head.append(h("style", { onload, onerror }, `@import "${MODULE_PATH}${src}" layer(modules);`));
  });
}

/** A dialog waits for a person, and the module's queue may be waiting on the dialog. */
async function isBusy(): Promise<boolean> {
  const asking = [...parent.document.querySelectorAll("iframe")].some((frame) =>
    frame.contentDocument?.querySelector("dialog[open]"),
  );
  const queued = new Promise<boolean>((resolve) => {
    Promise.resolve(asking || moduleApi()?.settled()).then(() => resolve(false), reportError);
    parent.setTimeout(resolve, 0, true);
  });
  return (await queued) || isDrawing();
}

async function join(): Promise<void> {
  const table = parent.sandbox;
  const user = new URLSearchParams(location.search).get("user");
  if (!table || !user) return location.replace("/");
  showTheme(document, table.parameters.theme);
  document.documentElement.lang = table.parameters.lang;

  const module = await readModule();
  await Promise.all((module.manifest.styles ?? []).map(addStyle));
  createClient(table.server, user, {
    system: findSystem(table.parameters.system.id, majorVersion(table.parameters.system)),
    module,
    language: await readLanguage(module, table.parameters.lang),
    userInterface,
    storage: table.saved.storageFor(user),
    randomUniform: () => table.dice.randomUniform(),
    onError: (error) => console.error(error),
  });
  addEventListener("pagehide", () => client.disconnect());
  Object.assign(window, client.globals, { standIn: { client, isBusy, seedParty } });
  for (const path of module.manifest.esmodules ?? []) await import(/* @vite-ignore */ MODULE_PATH + path);
  await client.start();
}

try {
  await join();
  frameElement?.dispatchEvent(new Event("seated"));
} catch (error) {
  frameElement?.dispatchEvent(new CustomEvent("failed", { detail: (error as Error).message }));
  throw error;
}
