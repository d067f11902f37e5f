// Turns the doses that a step spent or returned into changes to real stacks.
import type { Drug } from "../../engine/drugs/drug";
import type { Spent } from "../../engine/record/record";
import { derivedId } from "../module";
import { type Draw, drawsOf } from "./draws";
import { quantityOf, stacksOf } from "./items";
import type { StockChange } from "./pending-writes";
import { mayChange } from "./trust";

/** The source of a dose that came from nobody's stock. */
export const NO_STOCK = "none";

/** The uuid of the actor whose stock these doses are. With no source, as for a routine, it is the taker's own. */
export const holderOf = ({ source }: Pick<Spent, "source">, taker: Actor): string =>
  typeof source === "string" ? (source.split(" ")[0] ?? "") : taker.uuid;

export const itemIdOf = ({ source }: Pick<Spent, "source">): string | undefined => source?.split(" ")[1];

export interface StockPlan {
  stock: StockChange[];
  draws: Draw[];
  /** Doses to return that the holder has no note of giving. */
  unreturned: number;
}

/** `spent` is all from this holder. `copyOf` gives the record's copy of a drug, for a stack of which nothing is left. */
export function planStock(
  holder: Actor,
  taker: Actor,
  spent: Spent[],
  copyOf: (id: string) => Drug | undefined,
): StockPlan {
  const known = drawsOf(holder);
  const trusted = mayChange(taker, holder);
  const changes = new Map<string, StockChange>();
  const draws: Draw[] = [];
  let unreturned = 0;

  const move = (drug: string, item: string, doses: number): void => {
    if (!doses) return;
    const by = (changes.get(item)?.by ?? 0) - doses;
    const rebuild = !holder.items.has(item) && {
      drug: (trusted && copyOf(drug)) || drug,
      snapshot: known.snapshots[item],
    };
    changes.set(item, { actor: holder.uuid, item, by, ...rebuild });
    draws.push({ taker: taker.uuid, drug, item, doses });
  };

  const giveBack = ({ drug, doses }: Spent, named?: string): void => {
    let left = -doses;
    const drawn = known.draws.filter((draw) => draw.taker === taker.uuid && draw.drug === drug).reverse();
    for (const draw of drawn) {
      const returned = Math.min(left, draw.doses);
      draw.doses -= returned;
      left -= returned;
      move(drug, draw.item, -returned);
    }
    // These doses are older than the holder's list of draws, so only the taker's record says where they came from.
    if (trusted) move(drug, named ?? stacksOf(holder, drug)[0]?.id ?? derivedId(holder.uuid, drug), -left);
    else unreturned += left;
  };

  const take = ({ drug, doses }: Spent, named?: string): void => {
    let left = doses;
    for (const stack of stacksOf(holder, drug).sort((a, b) => Number(b.id === named) - Number(a.id === named))) {
      const id = stack.id ?? "";
      const taken = Math.min(left, quantityOf(stack) + (changes.get(id)?.by ?? 0));
      left -= taken;
      move(drug, id, taken);
    }
  };

  for (const entry of spent) if (entry.doses < 0) giveBack(entry, itemIdOf(entry));
  for (const entry of spent) if (entry.doses > 0) take(entry, itemIdOf(entry));
  return { stock: [...changes.values()].filter(({ by }) => by), draws, unreturned };
}
