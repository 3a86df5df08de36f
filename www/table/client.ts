import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import type { Grant } from "../protocol/grant.ts";
import type {
  BotStatus,
  Clocks,
  Hands,
  HostMessage,
  Reply,
  TableRequest,
  Update,
  Without,
} from "../protocol/messages.ts";
import type { Connect, Transport } from "../protocol/transport.ts";

/** A person's time, and when by this device's clock the host told it. */
export type Countdown = NonNullable<Clocks[Seat]> & { at: number };

function timing(clocks: Clocks, wasTimed = false): Pick<GameState, "clocks" | "isTimed"> {
  const told = Object.entries(clocks).map(([seat, clock]) => [seat, { ...clock, at: performance.now() }]);
  return { clocks: Object.fromEntries(told), isTimed: wasTimed || told.length > 0 };
}

/** The game as the host last told it. */
export type GameState = Readonly<{
  view: TableView;
  /** An onlooker's. */
  log: readonly GameEvent[];
  /** Only those that may be on the screen: what the table does not have, it cannot leak. */
  hands: Hands;
  /** The seat for which this table may take back the last step. */
  undoSeat: Seat | null;
  bots: BotStatus;
  clocks: Partial<Record<Seat, Countdown>>;
  /** Whether the host has told of any clock. */
  isTimed: boolean;
  grant: Grant;
}>;

/** `update` is given when the game itself has changed. */
type Listener = (game: GameState, update?: Update) => void;

/** The table's end of the line to the host. When a message goes missing, it asks for the whole state and goes on. */
export class HostClient {
  #game: GameState | undefined;
  #wanted: Seat[] = [];
  #version = 0;
  #serial = 0;
  #nextId = 0;
  #closed = false;
  readonly #transport: Transport;
  readonly #listener: Listener;
  readonly #unanswered = new Map<number, { request: TableRequest; onReply: ((reply: Reply) => void)[] }>();

  constructor(connect: Connect, listener: Listener) {
    this.#listener = listener;
    this.#transport = connect();
    this.#transport.onMessage((message) => this.#receive(message));
  }

  /** Not to be read before the listener's first call. */
  get game(): GameState {
    if (!this.#game) throw new Error("The host has not sent the game yet");
    return this.#game;
  }

  /** A callback and not a promise, so that what follows a reply is drawn in the same render as its update. */
  request(content: Without<TableRequest, "id" | "version">, onReply?: (reply: Reply) => void): void {
    if (this.#closed) return;
    const request = { ...content, id: this.#nextId++, version: this.#version };
    this.#unanswered.set(request.id, { request, onReply: onReply ? [onReply] : [] });
    this.#transport.send(request);
  }

  /** The id that the next request will have. */
  get nextId(): number {
    return this.#nextId;
  }

  /** Adds a listener to a request, and says whether its reply is still to come. */
  awaitReply(id: number, onReply: () => void): boolean {
    const waiting = this.#unanswered.get(id);
    waiting?.onReply.push(onReply);
    return waiting !== undefined;
  }

  /** Whether the hands that the table wants are still on their way. */
  get awaitsHands(): boolean {
    return this.#wanted.some((seat) => !this.game.hands[seat]) && this.#unanswered.size > 0;
  }

  /** The unanswered requests or their replies may have been lost. Any that did arrive will not act again. */
  repeat(): void {
    for (const { request } of [...this.#unanswered.values()]) this.#transport.send(request);
  }

  /** Any other hand is forgotten at once, without waiting for the host. */
  showHands(seats: Seat[]): void {
    if (seats.join() === this.#wanted.join()) return;
    this.#wanted = seats;
    this.#game = { ...this.game, hands: this.#wantedOf(this.game.hands) };
    this.request({ type: "show-hands", seats });
  }

  close(): void {
    this.#closed = true;
    this.#unanswered.clear();
    this.#transport.close();
  }

  #wantedOf(hands: Hands): Hands {
    return Object.fromEntries(this.#wanted.map((seat) => [seat, hands[seat]]));
  }

  #receive(message: HostMessage): void {
    const { serial } = message;
    if (this.#closed || serial <= this.#serial) return;
    if (message.type !== "state" && serial > this.#serial + 1) {
      this.#transport.send({ type: "sync", gapAt: serial });
      return;
    }
    this.#serial = serial;
    switch (message.type) {
      case "state":
        this.#startFrom(message);
        break;
      case "update": {
        const { version, view, kept, events, undoSeat } = message.update;
        const log = [...this.game.log.slice(0, kept), ...events];
        this.#version = version;
        this.#take(
          { ...this.game, view, log, undoSeat, hands: this.#wantedOf(message.hands) },
          message.update,
        );
        break;
      }
      case "hands":
        this.#take({ ...this.game, hands: this.#wantedOf(message.hands) });
        break;
      case "bots":
        this.#take({ ...this.game, bots: message.bots });
        break;
      case "clocks":
        this.#take({ ...this.game, ...timing(message.clocks, true) });
        break;
      case "reply":
        if (message.id !== null) this.#conclude(message.id, message.reply);
    }
  }

  #startFrom({ update, hands, bots, clocks, grant }: Extract<HostMessage, { type: "state" }>): void {
    const { version, view, events: log, undoSeat } = update;
    const hasMoved = version !== this.#version;
    this.#version = version;
    this.repeat();
    if (this.#wanted.some((seat) => !hands[seat])) this.request({ type: "show-hands", seats: this.#wanted });
    this.#game = { view, log, undoSeat, bots, grant, hands: this.#wantedOf(hands), ...timing(clocks) };
    // What was missed goes into the log, but is not shown as news.
    if (hasMoved) this.#listener(this.game, { ...update, kept: log.length, events: [] });
    this.#listener(this.game);
  }

  #conclude(id: number, reply: Reply): void {
    const onReply = this.#unanswered.get(id)?.onReply ?? [];
    this.#unanswered.delete(id);
    for (const listener of onReply) listener(reply);
  }

  #take(game: GameState, update?: Update): void {
    this.#game = game;
    this.#listener(game, update);
  }
}
