import { seededRandom } from "../../../src/engine/checks/dice";

/** The number that Foundry's mapping, `ceil((1 - u) * sides)`, turns into that face. */
function uniformFor(sides: number, face: number): number {
  if (!(face >= 1 && face <= sides)) throw new Error(`A d${sides} has no face ${face}.`);
  return 1 - (face - 0.5) / sides;
}

/** A seeded source for `CONFIG.Dice.randomUniform` whose results can be chosen. */
export class LoadedDice {
  /** How many dice have been rolled. */
  rolled = 0;
  readonly #queue: number[] = [];
  #random: () => number;
  #fixed?: number;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  readonly randomUniform = (): number => {
    this.rolled++;
    return this.#queue.shift() ?? this.#fixed ?? this.#random();
  };

  /** The next dice show these faces: `force(20, 1, 17)`. A die of another size lands equally high or low. */
  force(sides: number, ...faces: number[]): void {
    this.#queue.push(...faces.map((face) => uniformFor(sides, face)));
  }

  /** Every die that is not forced shows this face, until `reset`. */
  fix(sides: number, face: number): void {
    this.#fixed = uniformFor(sides, face);
  }

  /** Forgets forced and fixed faces, and with a seed starts that sequence. */
  reset(seed?: number): void {
    this.#queue.length = 0;
    this.#fixed = undefined;
    if (seed !== undefined) this.#random = seededRandom(seed);
  }
}
