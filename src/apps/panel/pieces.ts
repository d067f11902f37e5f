// A panel's pieces are its stacks, drugs and effects. Each has its own template, and is worked out only while in view.
import type { Templates } from "../../foundry/module";

export interface PieceData {
  /** Unique within its section. */
  key: string;
  name: string;
}

const TEMPLATES = { stock: "panel-stock", drugs: "panel-box", effects: "panel-effect" } as const;
export type PieceSection = keyof typeof TEMPLATES;
export type PieceTemplate = (typeof TEMPLATES)[PieceSection];

/** The name labels the element that holds the piece, so a new name needs a new element. */
const keyOf = (section: PieceSection, { key, name }: PieceData): string => `${section} ${key} ${name}`;

/** Collects the pieces of one drawing. They are listed in groups, such as one rule set's drugs. */
export class Pieces {
  /** Those that were worked out. The others keep what they show. */
  readonly fresh = new Map<string, { template: PieceTemplate; data: Templates[PieceTemplate] }>();
  readonly #groups = new Map<string, { section: PieceSection; holders: PieceData[] }>();
  readonly #earlier: Map<string, { holders: PieceData[] }> | undefined;
  readonly #outOfView: ReadonlySet<string>;
  #hasListed = false;

  /** With neither argument, every piece is worked out. */
  constructor(earlier?: Pieces, outOfView: ReadonlySet<string> = new Set<string>()) {
    this.#earlier = earlier && earlier.#groups;
    this.#outOfView = outOfView;
  }

  /**
   * Lists a group, and gives those of its pieces that are new or in view. A group that is wholly out of view keeps its
   * list, unless it is the first, which decides whether the panel has anything to show.
   */
  list<Piece extends PieceData>(section: PieceSection, list: () => Piece[], group: string = section): Piece[] {
    const { holders: earlier = [] } = this.#earlier?.get(group) ?? {};
    const isKept = this.#hasListed && earlier.length > 0 && earlier.every(({ key }) => this.#outOfView.has(key));
    const pieces = isKept ? [] : list();
    const holders = isKept ? earlier : pieces.map((piece) => ({ key: keyOf(section, piece), name: piece.name }));
    this.#groups.set(group, { section, holders });
    this.#hasListed ||= pieces.length > 0;
    return pieces.filter((piece) => !this.#outOfView.has(keyOf(section, piece)));
  }

  add<Section extends PieceSection>(section: Section, data: Templates[(typeof TEMPLATES)[Section]]): void {
    this.fresh.set(keyOf(section, data), { template: TEMPLATES[section], data });
  }

  /** What the frame needs to make an element for each of a section's pieces. Undefined if it has none. */
  holders(wanted: PieceSection): PieceData[] | undefined {
    const all = [...this.#groups.values()].flatMap(({ section, holders }) => (section === wanted ? holders : []));
    return all.length ? all : undefined;
  }
}
