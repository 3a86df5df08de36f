import { isRefusal } from "../../engine/errors.ts";
import type { Options, TableView } from "../../engine/index.ts";
import { viewOfDeal } from "../../session/reading.ts";

const randomSeed = (): number => {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  // All 53 bits, so that nobody can find the seed, and with it the dice, from the map.
  return (high % 2 ** 21) * 2 ** 32 + low;
};

/** Nothing if the engine refuses, since Set sail will say why. */
export function dealt(options: Options): TableView | undefined {
  try {
    return viewOfDeal(options);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** The seed of the next game, so that the map on the start screen is the map that is played. */
export class NextDeal {
  #shuffles = 0;
  #random = randomSeed();
  #last: { key: string; view: TableView | undefined } | undefined;

  /** A host page's own seed gives the same deals in the same order. */
  seed(given: number | undefined): number {
    return given === undefined ? this.#random : (given + this.#shuffles) % 2 ** 53;
  }

  shuffle(): void {
    this.#shuffles++;
    this.#random = randomSeed();
  }

  /** The game as it would open. Typing a name does not deal it again. */
  view(options: Options): TableView | undefined {
    const { players } = options;
    const seats = typeof players === "number" ? players : players.map(({ color }) => ({ color }));
    const key = JSON.stringify({ ...options, players: seats });
    if (this.#last?.key !== key) this.#last = { key, view: dealt({ ...options, players: seats }) };
    return this.#last.view;
  }
}
