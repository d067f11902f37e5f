import { type Stat, isFactor } from "../../engine/effects/effect";
import { NO_WORDS } from "../../engine/effects/words";
import type { Change, Data, SystemAdapter } from "../adapter";
import { add, EFFECT_CARRIER, multiply, subtract } from "../carriers";
import { defineAdapter } from "../define";
import { listAt, numberAt, read } from "../host";
import { pool } from "../pools";
import { attempt, maybe } from "../profile";
import { statusRow, statusWords } from "../statuses";
import { itemShape, QUANTITY_FLAG, quantityPathOf } from "./item";
import { type Mapping, statNamed } from "./mapping";

export { EMPTY_MAPPING, type Mapping, MappingSchema } from "./mapping";

const rows = <Key extends string, Value, Row>(
  section: Partial<Record<Key, Value>>,
  row: (value: Value, key: Key) => Row,
): Partial<Record<Key, Row>> =>
  Object.fromEntries(Object.entries(section).map(([key, value]) => [key, row(value as Value, key as Key)])) as Partial<
    Record<Key, Row>
  >;

/** An unsaved copy of the actor, prepared with these Active Effects in place of those that carry our modifiers. */
export function copyWith(actor: Actor, effects: Data[]): Actor {
  const source = actor.toObject();
  const others = listAt(source, "effects").filter(
    (effect) => !read(effect, "flags.comedown") || read(effect, "flags.comedown.attached"),
  );
  return new (actor.constructor as new (data: Data) => Actor)({ ...source, effects: [...others, ...effects] });
}

const ownStats = ({ own = [] }: Mapping): (NonNullable<(typeof own)[number]> & { id: Stat })[] =>
  own.flatMap((row) => (row ? { ...row, id: statNamed(row.name) } : []));

/** The common stats and the game's own. */
const allStats = (mapping: Mapping): Partial<Record<Stat, { path: string; inverted?: boolean }>> => ({
  ...Object.fromEntries(ownStats(mapping).map((row) => [row.id, row])),
  ...mapping.stats,
});

/** Plays in any game system. What the mapping leaves out is asked for, or stays a reminder. */
export function genericAdapter(mapping: () => Mapping): SystemAdapter {
  const adapter = defineAdapter<Change>({
    ids: [],
    title: "Any other system",
    version: "",
    generations: [13, 14],
    experimental: false,
    defaultRuleset: "severity",
    features() {
      const { counts, dice, pools } = mapping();
      return [counts, dice === "pool" && ("dicePools" as const), pools.strain && ("strain" as const)].filter(
        (feature) => !!feature,
      );
    },
    actorTypes: [],
    carrier: EFFECT_CARRIER,
    conditions: {},
    condition: statusRow,
    landSpeed: (actor) => numberAt(actor, `_source.${mapping().stats.speed?.path}`),
    get item() {
      const { type, quantity, description } = itemShape(mapping());
      return { types: [type], quantity, description, system: () => ({}) };
    },
    get dice() {
      return mapping().dice;
    },
    get numbers() {
      return mapping().numbers;
    },
    get pools() {
      return rows(mapping().pools, ({ path, max }) => pool(path, max));
    },
    get stats() {
      return rows(allStats(mapping()), ({ path, inverted }, stat: Stat) =>
        (isFactor(stat) ? multiply : inverted ? subtract : add)(path.replace(/^system\./, "")),
      );
    },
    get shown() {
      return rows(
        allStats(mapping()),
        ({ path, inverted }) =>
          (actor: Actor) =>
            maybe(numberAt(actor, path), (value) => (inverted ? -value : value)),
      );
    },
  });

  return {
    ...adapter,
    supports: () => true,
    // Not kept, since the mapping can change.
    words: () => ({
      ...NO_WORDS,
      stats: ownStats(mapping()).map(({ id, name }) => ({ id, name })),
      conditions: statusWords(),
    }),
    isPlayerCharacter: (actor) => actor.hasPlayerOwner || /^(character|pc|player)/i.test(actor.type),
    itemData(drug, quantity) {
      const shape = itemShape(mapping());
      return foundry.utils.expandObject({
        ...adapter.itemData(drug, quantity),
        [shape.quantity]: quantity,
        ...(shape.description && { [shape.description]: drug.description ?? "" }),
      }) as Data;
    },
    // An item keeps its count where it has it, whichever type new drugs are given now.
    quantityPath(item) {
      const usual = adapter.quantityPath();
      const paths = item ? [QUANTITY_FLAG, usual, quantityPathOf(item.type)] : [];
      return paths.find((path) => path && numberAt(item, path) !== undefined) ?? usual;
    },
    canBeDrug(item) {
      const path = adapter.quantityPath();
      return path === QUANTITY_FLAG || numberAt(item, path) !== undefined;
    },
    // How an unknown system derives its numbers is unknown, so they are read from a copy without our effects.
    profile(actor, { applied, failed }) {
      const changed =
        applied.length && Object.keys(mapping().numbers).length && Object.keys(allStats(mapping())).length;
      const bare = changed ? attempt("profile", failed, () => copyWith(actor, [])) : actor;
      return bare ? adapter.profile(bare, { applied: [], failed }) : {};
    },
  };
}
