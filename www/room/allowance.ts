/** How much of something may be taken: so many at once, and so many more with each heartbeat. */
export class Allowance {
  #left: number;
  readonly #most: number;
  readonly #perBeat: number;

  constructor(most: number, perBeat: number) {
    this.#left = most;
    this.#most = most;
    this.#perBeat = perBeat;
  }

  /** Says whether there was enough. */
  take(amount = 1): boolean {
    if (this.#left < amount) return false;
    this.#left -= amount;
    return true;
  }

  beat(): void {
    this.#left = Math.min(this.#most, this.#left + this.#perBeat);
  }
}
