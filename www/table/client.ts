import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import type {
  BotStatus,
  Connect,
  Hands,
  HostMessage,
  Move,
  Port,
  Reply,
  Setting,
  Update,
} from "../host/messages.ts";

/** The game as the host last told it. */
export type GameState = Readonly<{
  view: TableView;
  /** An onlooker's. */
  log: readonly GameEvent[];
  /** Only those that may be on the screen: what the table does not have, it cannot leak. */
  hands: Hands;
  /** The human who may take back the last step. */
  undoSeat: Seat | null;
  bots: BotStatus;
}>;

/** `update` is given when the game itself has changed. */
type Listener = (game: GameState, update?: Update) => void;

/** The table's end of the line to the host. */
export class HostClient {
  #game: GameState | undefined;
  #wanted: Seat[] = [];
  #nextId = 0;
  readonly #port: Port;
  readonly #listener: Listener;
  readonly #waiting = new Map<number, (reply: Reply) => void>();

  constructor(connect: Connect, listener: Listener) {
    this.#listener = listener;
    this.#port = connect((message) => this.#receive(message));
  }

  /** Not to be read before the listener's first call. */
  get game(): GameState {
    if (!this.#game) throw new Error("The host has not sent the game yet");
    return this.#game;
  }

  /** A callback and not a promise, so that what follows a reply is drawn in the same render as its update. */
  move(move: Move, onReply?: (reply: Reply) => void): void {
    const id = this.#nextId++;
    if (onReply) this.#waiting.set(id, onReply);
    this.#port.send({ ...move, id, step: this.game.view.step });
  }

  set(setting: Setting): void {
    this.#port.send({ ...setting, id: this.#nextId++ });
  }

  /** Any other hand is forgotten at once, without waiting for the host. */
  showHands(seats: Seat[]): void {
    if (seats.join() === this.#wanted.join()) return;
    this.#wanted = seats;
    this.#game = { ...this.game, hands: this.#wantedOf(this.game.hands) };
    this.set({ type: "show-hands", seats });
  }

  close(): void {
    this.#port.close();
  }

  #wantedOf(hands: Hands): Hands {
    return Object.fromEntries(this.#wanted.map((seat) => [seat, hands[seat]]));
  }

  #receive(message: HostMessage): void {
    switch (message.type) {
      case "update": {
        const { view, kept, events, undoSeat } = message.update;
        const log = [...(this.#game?.log.slice(0, kept) ?? []), ...events];
        const bots = this.#game?.bots ?? { held: false, dice: null, quotes: {} };
        this.#take({ view, log, undoSeat, bots, hands: this.#wantedOf(message.hands) }, message.update);
        break;
      }
      case "hands":
        this.#take({ ...this.game, hands: this.#wantedOf(message.hands) });
        break;
      case "bots":
        this.#take({ ...this.game, bots: message.bots });
        break;
      case "reply":
        this.#waiting.get(message.id)?.(message.reply);
        this.#waiting.delete(message.id);
    }
  }

  #take(game: GameState, update?: Update): void {
    this.#game = game;
    this.#listener(game, update);
  }
}
