import { findSystem } from "../../foundry/systems";
import type { Generation } from "../../server/types";
import type { SystemModel } from "../../systems/model";
import { type Layout, layoutsOf } from "../sheets/layouts";

export interface Parameters {
  system: SystemModel;
  generation: Generation;
  sheet: Layout;
  users: string[];
  empty: boolean;
  /** The party carries drugs of several rule sets, whatever the game system. */
  mixed: boolean;
  theme: "dark" | "light";
  lang: string;
  /** Makes the dice repeat from one visit to the next. */
  seed: number | null;
}

const MOST_USERS = 8;

export function readParameters(search: URLSearchParams): Parameters {
  const system = findSystem(search.get("system") ?? "dnd5e", search.get("version"));
  const wanted = search.get("generation");
  const generation =
    wanted === null ? system.generations[0] : system.generations.find((each) => String(each) === wanted);
  if (!generation) {
    throw new Error(`${system.title} runs on generation ${system.generations.join(" or ")}, not "${wanted}".`);
  }
  const layouts = layoutsOf(system);
  const sheet = layouts.find((id) => id === (search.get("sheet") ?? "system"));
  if (!sheet) throw new Error(`For ${system.title}, "sheet" is ${layouts.join(" or ")}, not "${search.get("sheet")}".`);
  const users = (search.get("users") ?? "gm,player").split(",").map((name) => name.trim());
  if (users.includes("") || users.length > MOST_USERS) {
    throw new Error(`"users" takes 1 to ${MOST_USERS} names with commas between them, such as gm,player.`);
  }
  const theme = search.get("theme") ?? "dark";
  if (theme !== "dark" && theme !== "light") throw new Error(`"theme" is dark or light, not "${theme}".`);
  const lang = search.get("lang") ?? "en";
  if (!/^[a-z]{2,3}(-[A-Z]{2})?$/.test(lang)) throw new Error(`"lang" is a code such as de or pt-BR, not "${lang}".`);
  const seed = search.has("seed") ? Number(search.get("seed")) : null;
  if (seed !== null && !Number.isInteger(seed)) throw new Error('"seed" must be a whole number.');
  return {
    system,
    generation,
    sheet,
    users,
    empty: search.has("empty"),
    mixed: search.has("mixed"),
    theme,
    lang,
    seed,
  };
}
