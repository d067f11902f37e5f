import { majorVersion, modelsOf, SYSTEMS } from "../../foundry/systems";
import { button, h, showTheme } from "../dom";
import { layoutsOf } from "../sheets/layouts";
import { readParameters, type Parameters } from "./parameters";
import { SavedWorld } from "./saved-world";
import { Table, isGameMaster } from "./table";

const find = <Found extends HTMLElement>(selector: string): Found => document.querySelector(selector) as Found;
const showProblem = (...content: (Node | string)[]): void => find("#problem").replaceChildren(...content);

function addressWith(changes: Record<string, string | null>): URL {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  return address;
}

function offerChoices(parameters: Parameters): void {
  const offer = (
    name: string,
    current: unknown,
    options: [unknown, string][],
    choose: (value: string) => void,
  ): void => {
    const select = find<HTMLSelectElement>(`#choices [name=${name}]`);
    select.replaceChildren(
      ...options.map(([value, label]) => new Option(label, String(value), false, value === current)),
    );
    select.addEventListener("change", () => choose(select.value));
  };
  const { system, generation, theme } = parameters;
  offer(
    "system",
    system.id,
    SYSTEMS.map(({ id, title }) => [id, title]),
    (id) => {
      const keeps = SYSTEMS.some((each) => each.id === id && each.generations.includes(generation));
      location.assign(
        addressWith({ system: id, version: null, sheet: null, generation: keeps ? String(generation) : null }),
      );
    },
  );
  offer(
    "version",
    majorVersion(system),
    modelsOf(system.id).map((each) => [majorVersion(each), each.version]),
    (version) => location.assign(addressWith({ version, generation: null })),
  );
  offer(
    "generation",
    generation,
    system.generations.map((each) => [each, String(each)]),
    (each) => {
      location.assign(addressWith({ generation: each }));
    },
  );
  offer(
    "sheet",
    parameters.sheet,
    layoutsOf(system).map((id) => [id, id]),
    (sheet) => location.assign(addressWith({ sheet })),
  );
  offer(
    "theme",
    theme,
    [
      ["dark", "Dark"],
      ["light", "Light"],
    ],
    (chosen) => {
      parameters.theme = chosen as Parameters["theme"];
      history.replaceState(null, "", addressWith({ theme: chosen }));
      const frames = [...document.querySelectorAll("iframe")].map((frame) => frame.contentDocument);
      for (const page of [document, ...frames]) showTheme(page, parameters.theme);
    },
  );
}

function seatFor(frame: HTMLIFrameElement): HTMLElement {
  const enlarge = button("Enlarge", () => {
    const enlarged = enlarge.ariaPressed !== "true";
    for (const other of document.querySelectorAll(".seat button")) other.ariaPressed = "false";
    enlarge.ariaPressed = String(enlarged);
  });
  Object.assign(enlarge, { ariaPressed: "false", ariaLabel: `Enlarge what ${frame.name} sees` });
  const role = isGameMaster(frame.name) ? "Game master" : "Player";
  const caption = h("div", { class: "caption" }, h("h2", {}, role), h("code", {}, frame.name), enlarge);
  return h("section", { class: "seat" }, caption, frame);
}

async function open(): Promise<void> {
  const parameters = readParameters(new URLSearchParams(location.search));
  showTheme(document, parameters.theme);
  offerChoices(parameters);
  find("#toggle-guide").addEventListener("click", ({ target }) => {
    (target as HTMLElement).ariaExpanded = String(!find("#guide").toggleAttribute("hidden"));
  });
  const saved = new SavedWorld(parameters, showProblem);
  find("#reset").addEventListener("click", () => {
    saved.discard();
    location.reload();
  });

  const table = (window.sandbox = new Table(parameters, saved));
  await table.prepare();
  const frames = parameters.users.map((user) => table.frameFor(user));
  find("main").replaceChildren(...frames.map(seatFor));
  await Promise.all(frames.map((frame) => table.seated(frame)));
  await table.settle();
}

try {
  await open();
  document.body.dataset.state = "ready";
} catch (error) {
  document.body.dataset.state = "failed";
  showProblem(
    `The sandbox could not start. ${(error as Error).message} `,
    h("a", { href: "/" }, "Open the default page"),
  );
}
