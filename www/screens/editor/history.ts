/** Each state is a few kilobytes. */
const MOST_STEPS = 500;

/** Undo and redo over whole states, which are never changed in place. */
export class History<State> {
  present: State;
  readonly #past: State[] = [];
  #future: State[] = [];
  #gesture: unknown;

  constructor(first: State) {
    this.present = first;
  }

  /** The states that led here, ending with the present. */
  get trail(): State[] {
    return [...this.#past, this.present];
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `gesture`, such as a drag or typing a name, are one step. */
  record(state: State, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(this.present);
    if (this.#past.length > MOST_STEPS) this.#past.shift();
    [this.present, this.#future, this.#gesture] = [state, [], gesture];
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    [this.present, this.#gesture] = [state, undefined];
  }
}
