import { NO_CARDS } from "../engine/cards.ts";
import { isRefusal } from "../engine/errors.ts";
import {
  type Action,
  branchSave,
  type Game,
  type GameEvent,
  type PlayerView,
  type Refusal,
  type Seat,
  type Statistics,
  type TableView,
  tableView,
} from "../engine/index.ts";
import { isHuman, playerAt, seatsOf } from "../engine/players.ts";
import { BotDriver, THINKING_LIMIT_MS } from "./bots.ts";
import { LiveGame } from "./live-game.ts";
import type { Hands, HostMessage, Move, Port, Reply, Setting, TableMessage, Update } from "./messages.ts";
import type { HostOptions, HostSettings } from "./settings.ts";

/** A table, as the host knows it. */
type Client = { holds: Seat[]; wants: Seat[]; receive(message: HostMessage): void };

/** Gets an onlooker's events for each step, and none for an undo or a takeover. */
type Listener = (events: GameEvent[]) => void;

/** Hears of a hint or a takeover just before it is given, since neither leaves a trace in the save. */
type HelpListener = (help: "hints" | "takeover") => void;

const DONE: Reply = { type: "done" };
const DROPPED: Reply = { type: "dropped" };

function failed(error: unknown): Reply {
  reportError(error);
  return { type: "failed" };
}

/**
 * Owns one game: applies what tables ask, runs the bots, and tells each table what it may know.
 * Tables reach it only through `connect`. The other members are for the screen that owns it.
 */
export class Host {
  readonly #game: LiveGame;
  readonly #options: HostOptions;
  readonly #bots: BotDriver;
  readonly #clients = new Set<Client>();
  readonly #listeners = new Set<Listener>();
  readonly #helpListeners = new Set<HelpListener>();
  readonly #inbox: (() => void)[] = [];
  #settings: HostSettings = { pace: "normal", paused: false, muteBotOffers: false, openHands: false };
  #closed = false;

  constructor(game: Game, options: HostOptions) {
    this.#game = new LiveGame(game);
    this.#options = options;
    this.#bots = new BotDriver(this.#game, options, {
      play: (seat, action, dice) => this.#apply(seat, [action], dice),
      statusChanged: () => this.#broadcast(() => ({ type: "bots", bots: this.#bots.status })),
    });
  }

  /** An onlooker's, like `log`. */
  get view(): TableView {
    return this.#game.view;
  }

  get log(): readonly GameEvent[] {
    return this.#game.log;
  }

  viewAt(step: number): TableView {
    return tableView(this.#game.engine, null, step);
  }

  /** The log as a seat saw it. It is no secret once the game is over, and empty until then. */
  logOf(seat: Seat): GameEvent[] {
    return this.view.phase === "over" ? this.#game.engine.history(seat) : [];
  }

  /** Everyone's cards at a step. They too are no secret once the game is over. */
  handsAt(step: number): PlayerView[] {
    const own = (seat: Seat) => playerAt(tableView(this.#game.engine, seat, step), seat);
    return this.view.phase === "over" ? seatsOf(this.view).map(own) : [];
  }

  /** The save of the game as it was at a step, with fresh dice to come. */
  saveAt(step: number): string {
    return branchSave(this.#game.engine, step);
  }

  statistics(): Statistics {
    return this.#game.engine.statistics();
  }

  /** Holds every move that has been sent, so a script may press a button and save in one go. */
  save(): string {
    this.#readInbox();
    return this.#game.engine.save();
  }

  subscribe(listener: Listener): void {
    this.#listeners.add(listener);
  }

  onHelp(listener: HelpListener): void {
    this.#helpListeners.add(listener);
  }

  configure(change: Partial<HostSettings>): void {
    const before = this.#settings;
    this.#settings = { ...before, ...change };
    if (before.openHands !== this.#settings.openHands) {
      this.#broadcast((client) => ({ type: "hands", hands: this.#handsFor(client) }));
    }
    this.#runBots();
  }

  /** Joins a table that holds the given seats, or all of them. The bots play only while one is joined. */
  readonly connect = (receive: Client["receive"], holds = seatsOf(this.view)): Port => {
    const client: Client = { holds, wants: [], receive };
    this.#post(() => {
      this.#clients.add(client);
      receive({ type: "update", update: this.#game.updateFrom(0), hands: {} });
      receive({ type: "bots", bots: this.#bots.status });
      this.#runBots();
    });
    return {
      send: (message) => this.#post(() => this.#answer(client, message)),
      close: () =>
        this.#post(() => {
          this.#clients.delete(client);
          this.#runBots();
        }),
    };
  };

  /** Frees the game. Only `view` and `log` can be read afterwards. */
  close(): void {
    this.#closed = true;
    this.#inbox.length = 0;
    this.#clients.clear();
    this.#listeners.clear();
    this.#bots.stop();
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

  #answer(client: Client, message: TableMessage): void {
    if (!this.#clients.has(client)) return;
    const send = (reply: Reply) => {
      if (this.#clients.has(client)) client.receive({ type: "reply", id: message.id, reply });
    };
    try {
      const reply = "step" in message ? this.#move(client, message) : this.#set(client, message);
      if (reply instanceof Promise) void reply.then(send);
      else send(reply);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // Spread, because cloning an Error drops its code and details.
      send(this.#refused(client, "seat" in message ? message.seat : null, { ...error }));
    }
  }

  #move(client: Client, move: Move & { step: number }): Reply | Promise<Reply> {
    if (move.step !== this.view.step) return DROPPED;
    if (move.type === "roll-for-bot") return this.#bots.roll(move.dice) ? DONE : DROPPED;
    const { seat } = move;
    if (!this.#playsFor(client, seat)) return DROPPED;
    switch (move.type) {
      case "act":
        this.#apply(seat, move.actions, move.dice);
        return DONE;
      case "undo": {
        const update = this.#game.undo(seat);
        if (update) this.#announce(update);
        return update ? DONE : DROPPED;
      }
      case "check": {
        const refusal = this.#game.refusal(seat, move.intent);
        return refusal ? this.#refused(client, seat, refusal) : DONE;
      }
      case "hint":
        // Advice tells of the hand that it is based on. Set-up has no secrets.
        return this.view.turn === 0 || this.#showsHand(client, seat) ? this.#hint(seat) : DROPPED;
      case "ask-terms": {
        const refusal = this.#game.refusal(seat, { type: "trade" });
        if (refusal) return this.#refused(client, seat, refusal);
        return seat === this.view.active
          ? this.#bots.askTerms(move.question).then(() => DONE, failed)
          : DROPPED;
      }
    }
  }

  #set(client: Client, setting: Setting): Reply {
    switch (setting.type) {
      case "show-hands":
        client.wants = setting.seats;
        client.receive({ type: "hands", hands: this.#handsFor(client) });
        return DONE;
      case "set-player":
        if (!client.holds.includes(setting.seat)) return DROPPED;
        if (playerAt(this.view, setting.seat).bot !== setting.bot) this.#tellOfHelp("takeover");
        this.#announce(this.#game.setPlayer(setting.seat, setting.bot));
        return DONE;
      case "release-bots":
        this.#bots.release();
        this.#runBots();
        return DONE;
    }
  }

  #apply(seat: Seat, actions: Action[], dice: number[] | undefined): void {
    const [first] = actions;
    if (!first) return;
    const rolled = dice && this.view.diceKind === "manual" ? { dice } : undefined;
    this.#announce(this.#game.apply(seat, actions, rolled ?? this.#options.chance?.(first, seat)));
  }

  #tellOfHelp(help: Parameters<HelpListener>[0]): void {
    for (const listener of this.#helpListeners) listener(help);
  }

  #hint(seat: Seat): Promise<Reply> {
    this.#tellOfHelp("hints");
    const options = { level: "hard", maxMs: THINKING_LIMIT_MS } as const;
    const thinking = this.#options.think(this.#game.engine.view(seat), options);
    return thinking.then((suggestion) => ({ type: "hint", suggestion }), failed);
  }

  /** What a hand lacks tells of the hand, so only a table that has it learns which cards. */
  #refused(client: Client, seat: Seat | null, refusal: Refusal): Reply {
    const isSecret = refusal.code === "cannot-afford" && (seat === null || !this.#showsHand(client, seat));
    return { type: "refused", refusal: isSecret ? { code: refusal.code, missing: NO_CARDS } : refusal };
  }

  #playsFor(client: Client, seat: Seat): boolean {
    return client.holds.includes(seat) && isHuman(this.view, seat);
  }

  #showsHand(client: Client, seat: Seat): boolean {
    return client.wants.includes(seat) && (this.#settings.openHands || this.#playsFor(client, seat));
  }

  #handsFor(client: Client): Hands {
    const shown = seatsOf(this.view).filter((seat) => this.#showsHand(client, seat));
    return Object.fromEntries(shown.map((seat) => [seat, this.#game.secretsOf(seat)]));
  }

  #broadcast(messageFor: (client: Client) => HostMessage): void {
    for (const client of this.#clients) client.receive(messageFor(client));
  }

  #runBots(): void {
    if (this.#clients.size > 0) this.#bots.follow(this.#settings);
    else this.#bots.stop();
  }

  /** The listeners come last, because one of them may close the game. */
  #announce(update: Update): void {
    this.#broadcast((client) => ({ type: "update", update, hands: this.#handsFor(client) }));
    this.#runBots();
    const steps = [...new Set(update.events.map(({ step }) => step))];
    const batches = steps.map((step) => update.events.filter((event) => event.step === step));
    for (const events of batches.length > 0 ? batches : [[]]) {
      for (const listener of this.#listeners) listener(events);
    }
  }
}
