import { isRefusal } from "../engine/errors.ts";
import type { Action, Game, GameEvent, Level, Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Grant } from "../protocol/grant.ts";
import type { Update } from "../protocol/messages.ts";
import { localTransport, type Transport } from "../protocol/transport.ts";
import { Access } from "./access.ts";
import { BotDriver } from "./bots.ts";
import { type Duty, TurnClock } from "./clock.ts";
import { Connection } from "./connection.ts";
import { LiveGame } from "./live-game.ts";
import { answer, type Controls } from "./requests.ts";
import type { HostOptions, HostSettings } from "./settings.ts";
import { moveFor, refusalOfOffer, rollDice, wishesFor } from "./stand-in.ts";

/** Gets an onlooker's events for each step, and none for an undo or a takeover. */
type Listener = (events: GameEvent[]) => void;

/** What leaves no trace in the save. A takeover is any change of who plays a seat. */
export type Help = { type: "hint" | "takeover" | "timed-out"; seat: Seat };

/**
 * Owns one game: makes its changes, runs its bots, and tells the tables.
 * Tables reach it only through `connect`. The other members are for its owner.
 */
export class Host {
  readonly #game: LiveGame;
  readonly #options: HostOptions;
  readonly #bots: BotDriver;
  readonly #clock: TurnClock;
  readonly #controls: Controls;
  readonly #connections = new Set<Connection>();
  readonly #listeners = new Set<Listener>();
  readonly #helpListeners = new Set<(help: Help) => void>();
  readonly #inbox: (() => void)[] = [];
  #settings: HostSettings = {
    pace: "normal",
    clock: 0,
    clockHeld: false,
    paused: false,
    muteBotOffers: false,
    openHands: false,
    alone: false,
  };
  #closed = false;

  constructor(game: Game, options: HostOptions) {
    this.#game = new LiveGame(game);
    this.#options = options;
    this.#bots = new BotDriver(this.#game, options, {
      play: (seat, action, dice) => this.#apply(seat, [action], dice),
      statusChanged: () => {
        for (const connection of this.#connections) connection.sendBots(this.#bots.status);
      },
    });
    this.#clock = new TurnClock(this.#game, {
      ranOut: (seat, duty, isDue) => this.#standIn(seat, duty, isDue),
      statusChanged: () => {
        for (const connection of this.#connections) connection.sendClocks(this.#clock.status);
      },
    });
    this.#controls = {
      game: this.#game,
      bots: this.#bots,
      apply: (seat, actions, dice) => this.#apply(seat, actions, dice),
      undo: (seat) => this.#undo(seat),
      setPlayer: (seat, bot) => this.setPlayer(seat, bot),
      hint: (seat) => {
        this.#tellOfHelp({ type: "hint", seat });
        return this.#bots.advise(seat);
      },
      releaseBots: () => {
        this.#bots.release();
        this.#runBots();
      },
      takeBack: (seat) => this.#clock.takeBack(seat),
    };
  }

  /** An onlooker's, like `log`. */
  get view(): TableView {
    return this.#game.view;
  }

  get log(): readonly GameEvent[] {
    return this.#game.log;
  }

  /** Lends the game, which `reader` must not change. It holds every move that has been sent, even a moment ago. */
  read<Result>(reader: (game: Game) => Result): Result {
    this.#readInbox();
    return reader(this.#game.engine);
  }

  subscribe(listener: Listener): void {
    this.#listeners.add(listener);
  }

  /** The listener hears of help just before it is given. */
  onHelp(listener: (help: Help) => void): void {
    this.#helpListeners.add(listener);
  }

  configure(change: Partial<HostSettings>): void {
    const before = this.#settings;
    this.#settings = { ...before, ...change };
    if (before.openHands !== this.#settings.openHands) {
      for (const connection of this.#connections) connection.sendHands();
    }
    this.#runBots();
  }

  /** Opens a connection for one table. The bots play and the clock runs only while one is open. */
  connect(grant: Grant): Transport {
    const { transport, deliver } = localTransport({
      receive: (message) =>
        this.#post(() => this.#connections.has(connection) && connection.receive(message)),
      closed: () =>
        this.#post(() => {
          this.#connections.delete(connection);
          this.#runBots();
        }),
    });
    const connection: Connection = new Connection(
      new Access(grant, this.#game, () => this.#settings.openHands),
      {
        state: () => ({
          update: this.#game.updateFrom(0),
          bots: this.#bots.status,
          clocks: this.#clock.status,
        }),
        answer: (request) => answer(request, this.#controls),
        deliver: (message) => this.#closed || deliver(message),
      },
    );
    this.#post(() => {
      this.#connections.add(connection);
      connection.sendState();
      this.#runBots();
    });
    return transport;
  }

  /** Frees the game. Only `view` and `log` can be read afterwards. */
  close(): void {
    this.#closed = true;
    this.#inbox.length = 0;
    this.#connections.clear();
    this.#listeners.clear();
    this.#bots.stop();
    this.#clock.stop();
    this.#game.engine.free();
  }

  #post(job: () => void): void {
    if (this.#closed) return;
    this.#inbox.push(job);
    queueMicrotask(() => this.#readInbox());
  }

  #readInbox(): void {
    for (let job = this.#inbox.shift(); job; job = this.#inbox.shift()) job();
  }

  #apply(seat: Seat, actions: Action[], dice: number[] | undefined): void {
    const [first] = actions;
    const rolled = dice && this.view.diceKind === "manual" ? { dice } : undefined;
    this.#announce(this.#game.apply(seat, actions, rolled ?? (first && this.#options.chance?.(first, seat))));
  }

  #undo(seat: Seat): boolean {
    const update = this.#game.undo(seat);
    if (update) this.#announce(update);
    return update !== undefined;
  }

  setPlayer(seat: Seat, bot: Level | null): void {
    if (playerAt(this.view, seat).bot === bot) return;
    this.#tellOfHelp({ type: "takeover", seat });
    for (const { access } of this.#connections) access.cover(seat);
    this.#announce(this.#game.setPlayer(seat, bot));
  }

  /** Makes one move for a person whose time has run out. To decline an offer or to keep a map is no help. */
  async #standIn(seat: Seat, duty: Duty, isDue: () => boolean): Promise<void> {
    if (duty === "vote") return this.#controls.releaseBots();
    if (duty === "answer") return this.#playFor(seat, refusalOfOffer(this.view, seat));
    const wishes = await wishesFor(this.#game, seat, this.#options);
    if (!isDue()) return;
    this.#tellOfHelp({ type: "timed-out", seat });
    this.#playFor(seat, moveFor(this.#game, seat, wishes));
  }

  #playFor(seat: Seat, action: Action | undefined): void {
    if (!action) return;
    try {
      this.#apply(seat, [action], undefined);
    } catch (error) {
      if (!isRefusal(error) || error.code !== "dice-needed") throw error;
      this.#apply(seat, [action], rollDice(error.count));
    }
  }

  #tellOfHelp(help: Help): void {
    for (const listener of this.#helpListeners) listener(help);
  }

  #runBots(): void {
    // Anyone may be watching at a second table.
    const alone = this.#settings.alone && this.#connections.size === 1;
    if (this.#connections.size > 0) this.#bots.follow({ ...this.#settings, alone });
    else this.#bots.stop();
    this.#clock.follow({
      seconds: this.#settings.clock,
      stopped: this.#settings.paused || this.#settings.clockHeld || this.#connections.size === 0,
      voting: this.#bots.status.held,
      tables: [...this.#connections].map(({ access }) => access.grant.seats),
    });
  }

  /** The listeners come last, because one of them may close the game. */
  #announce(update: Update): void {
    for (const connection of this.#connections) connection.sendUpdate(update);
    this.#runBots();
    const steps = [...new Set(update.events.map(({ step }) => step))];
    const batches = steps.map((step) => update.events.filter((event) => event.step === step));
    for (const events of batches.length > 0 ? batches : [[]]) {
      for (const listener of this.#listeners) listener(events);
    }
  }
}
