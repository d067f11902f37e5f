import type { ActorDocument } from "../foundry/documents/actor";
import { DEFAULT_STATS, type Stats } from "../systems/model";
import { client, moduleApi } from "./current";

interface Member {
  name: string;
  /** The name of a game-icons glyph. */
  portrait: string;
  stats: Partial<Stats>;
  /** Columns and rows on the map. Two make an unlinked non-player character. */
  squares: [number, number][];
}

interface Drugs {
  stock: Record<string, number>;
  addictedTo?: string;
}

/** What each member carries, by name. */
type PartyDrugs = Record<string, Drugs>;

const GRID = 100;
const NINE_IN_THE_MORNING = 9 * 3600;

const PARTY: Member[] = [
  {
    name: "Tamsin",
    portrait: "woman-elf-face",
    stats: { dex: 16, con: 12, wis: 12, cha: 14, fortitude: 1, reflex: 5, will: 1, hp: 28 },
    squares: [[1, 3]],
  },
  {
    name: "Borin",
    portrait: "dwarf-face",
    stats: { str: 16, con: 16, cha: 8, fortitude: 5, reflex: 0, will: 2, hp: 42, stamina: 3 },
    squares: [[3, 4]],
  },
  {
    name: "Orsolo",
    portrait: "wizard-face",
    stats: { str: 8, int: 18, wis: 14, fortitude: 0, reflex: 0, will: 4, hp: 22, resolve: 3 },
    squares: [[1, 5]],
  },
  {
    name: "Smuggler",
    portrait: "bandit",
    stats: { dex: 14, reflex: 2, hp: 16 },
    squares: [
      [3, 1],
      [5, 2],
    ],
  },
];

const MIXED: PartyDrugs = {
  Tamsin: { stock: { "tracks-hyperleaf": 4 }, addictedTo: "tracks-hyperleaf" },
  Borin: { stock: { "habit-strong-drink": 5, "dependency-morphine": 2 } },
  Orsolo: { stock: { "craving-heroin": 2 } },
};

/** In these game systems the party follows the rule set that a new world starts with. */
const BY_SYSTEM: Record<string, PartyDrugs> = {
  dnd5e: {
    Tamsin: { stock: { "fifth-hares-breath": 4 }, addictedTo: "fifth-hares-breath" },
    Borin: { stock: { "fifth-red-hour": 3, "fifth-forge-whisky": 6 } },
    Orsolo: { stock: { "fifth-candlewick": 2 } },
  },
  pf2e: {
    Tamsin: { stock: { "affliction-courtiers-snuff": 4 }, addictedTo: "affliction-courtiers-snuff" },
    Borin: { stock: { "affliction-forge-salt": 3, "affliction-barrow-cider": 6 } },
    Orsolo: { stock: { "affliction-owlwort": 2 } },
  },
};

async function createActor({ name, portrait, stats, squares }: Member, owners: string[]): Promise<ActorDocument> {
  const linked = squares.length === 1;
  const [character, other = character] = Object.keys(client.system.actorTypes);
  const data = client.characterData({ name, owners, stats, type: linked ? character : other });
  const img = `icons/portraits/${portrait}.svg`;
  return client.classes.Actor.create({ ...data, img, prototypeToken: { actorLink: linked } });
}

/** Drugs reach the party only through the module's public API. */
async function equip(actor: ActorDocument, { stats }: Member, { stock, addictedTo }: Drugs): Promise<void> {
  const api = moduleApi();
  if (!api) throw new Error("The module has no API.");
  if (client.system.id === "generic") {
    const { con, fortitude, reflex, will, stamina, resolve, composure } = { ...DEFAULT_STATS, ...stats };
    await api.configure(actor, { profile: { con, fortitude, reflex, will, stamina, resolve, composure } });
  }
  for (const [drug, quantity] of Object.entries(stock)) await api.give(actor, drug, quantity);
  if (addictedTo) await api.setStage(actor, addictedTo, 2);
}

/** The first player owns two characters, and any other players share the third. */
export async function seedParty([first = "player", ...others]: string[], mixed: boolean): Promise<void> {
  const drugs = (!mixed && BY_SYSTEM[client.system.id]) || MIXED;
  await client.game.time.set(NINE_IN_THE_MORNING);
  const owners = [["player", first], ["player", first], others];
  const tokens = [];
  for (const [index, member] of PARTY.entries()) {
    const actor = await createActor(member, owners[index] ?? []);
    for (const [column, row] of member.squares) {
      tokens.push((await actor.getTokenDocument({ x: column * GRID, y: row * GRID })).toObject());
    }
    await equip(actor, member, drugs[member.name] ?? { stock: {} });
  }
  const scene = { name: "The back room", active: true, width: 7 * GRID, height: 8 * GRID, padding: 0 };
  await client.classes.Scene.create({ ...scene, grid: { type: 1, size: GRID, distance: 5, units: "ft" }, tokens });
}
