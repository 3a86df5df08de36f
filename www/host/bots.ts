import { isRefusal } from "../engine/errors.ts";
import {
  type Action,
  botVote,
  type Hint,
  type Seat,
  type SuggestOptions,
  type TableView,
  type Terms,
} from "../engine/index.ts";
import { humansOf, isHuman, playerAt, seatsOf } from "../engine/players.ts";
import type { BotStatus } from "../protocol/messages.ts";
import { type Declining, nextDecline } from "./declines.ts";
import { Haggling } from "./haggling.ts";
import type { LiveGame } from "./live-game.ts";
import { atPace, timeToFollow } from "./pauses.ts";
import type { HostOptions, HostSettings } from "./settings.ts";

/** Keeps a slow device from holding up the game. */
export const THINKING_LIMIT_MS = 1000;

type Turn = { seat: Seat; action: Action };
type Job = { view: TableView; endPause?: () => void };

/** The bot to ask next. An active bot waits until the humans have answered its offers. */
function nextBot(view: TableView): Seat | undefined {
  const bots = view.waitingFor.filter((seat) => !isHuman(view, seat));
  const mayGoOn = view.phase === "discard" || bots.length === view.waitingFor.length;
  return bots.find((seat) => seat !== view.active) ?? (mayGoOn ? bots[0] : undefined);
}

type Listener = {
  /** Throws the engine's refusal. */
  play(seat: Seat, action: Action, dice?: number[]): void;
  statusChanged(): void;
};

/** Plays the bots' seats, one move at a time. */
export class BotDriver {
  readonly #game: LiveGame;
  readonly #options: HostOptions;
  readonly #listener: Listener;
  readonly #haggling: Haggling;
  /** The status as it was last told. */
  #told: string;
  #held = false;
  /** The step at which the humans last had their say. A map that is dealt after it needs another. */
  #releasedAt: number | undefined;
  #hurried = false;
  #declining: Declining = { muted: false, unpayable: false };
  /** The position being thought about. An answer for any other is dropped. */
  #job: Job | undefined;
  /** A move that waits for real dice, and the position that it is for. */
  #rolling: (Turn & { count: number; view: TableView }) | undefined;

  constructor(game: LiveGame, options: HostOptions, listener: Listener) {
    this.#game = game;
    this.#options = options;
    this.#listener = listener;
    this.#haggling = new Haggling(game, options);
    this.#told = JSON.stringify(this.status);
  }

  get status(): BotStatus {
    const rolling = this.#rolling;
    const dice = rolling ? { seat: rolling.seat, count: rolling.count } : null;
    return { held: this.#held, dice, quotes: this.#haggling.quotes };
  }

  /** Call after every change: starts the next move, or drops the one under way if it no longer applies. */
  follow({ pace, paused, muteBotOffers, openHands, alone }: HostSettings): void {
    const { view, engine, log } = this.#game;
    const bot = nextBot(view);
    const mayHold = this.#releasedAt !== view.step && bot !== undefined && humansOf(view).length > 0;
    this.#held = mayHold && this.#options.isVoteOpen(view);
    if (this.#rolling?.view !== view) this.#rolling = undefined;
    if (isHuman(view, view.active)) this.#hurried = false;
    this.#declining = {
      muted: muteBotOffers,
      unpayable: openHands || (alone && humansOf(view).length === 1),
    };
    this.#tellStatus();

    const automatic = nextDecline(this.#game, this.#declining) ?? botVote(engine);
    const seat = automatic?.seat ?? (this.#held ? undefined : bot);
    if (paused || this.#rolling || seat === undefined) this.stop();
    else if (this.#job?.view !== view) {
      const pause = atPace(this.#options.botPauseMs ?? timeToFollow(log), pace, this.#hurried);
      void this.#play(seat, automatic?.action ?? this.#choose(seat), automatic ? 0 : pause);
    }
  }

  async askTerms(question: Terms): Promise<void> {
    const { view } = this.#game;
    const bots = seatsOf(view).filter((seat) => !isHuman(view, seat));
    await Promise.all(bots.map((seat) => this.#haggling.ask(seat, question, this.#optionsFor(seat))));
    this.#tellStatus();
  }

  advise(seat: Seat): Promise<Hint> {
    return this.#options.hint(this.#game.engine.view(seat));
  }

  /** The humans have had their say. */
  release(): void {
    this.#releasedAt = this.#game.view.step;
  }

  /** Until a person's turn comes. */
  hurry(): void {
    this.#hurried = true;
    this.#job?.endPause?.();
  }

  /** Makes the move that was waiting for these dice. */
  roll(dice: number[]): void {
    const rolling = this.#rolling;
    if (rolling) this.#listener.play(rolling.seat, rolling.action, dice);
  }

  stop(): void {
    this.#job = undefined;
  }

  async #play(seat: Seat, choosing: Action | Promise<Action | undefined>, pause: number): Promise<void> {
    const job: Job = { view: this.#game.view };
    this.#job = job;
    const paused = new Promise<void>((resolve) => {
      job.endPause = resolve;
      setTimeout(resolve, pause);
    });
    const [choice] = await Promise.all([choosing, paused]);
    const action = this.#job === job && this.#playable(seat, choice);
    if (!action) return;
    try {
      this.#listener.play(seat, action);
      this.#declineAtOnce();
    } catch (error) {
      if (!isRefusal(error) || error.code !== "dice-needed") throw error;
      this.#rolling = { seat, action, count: error.count, view: job.view };
      this.#tellStatus();
    }
  }

  /** Before a table can draw the offer. Without a job, the game has been paused or closed. */
  #declineAtOnce(): void {
    const decline = this.#job && nextDecline(this.#game, this.#declining);
    if (!decline) return;
    this.#listener.play(decline.seat, decline.action);
    this.#declineAtOnce();
  }

  #tellStatus(): void {
    const before = this.#told;
    this.#told = JSON.stringify(this.status);
    if (this.#told !== before) this.#listener.statusChanged();
  }

  #optionsFor(seat: Seat): SuggestOptions {
    const { view } = this.#game;
    const { bot, captain } = playerAt(view, seat);
    return { level: bot ?? "normal", captain, seed: view.step, maxMs: THINKING_LIMIT_MS };
  }

  async #choose(seat: Seat): Promise<Action | undefined> {
    if (this.#options.botAction) return this.#options.botAction(this.#game.view);
    const promised = this.#haggling.promised(seat);
    if (promised) return promised;
    const [{ view, engine }, options] = [this.#game, this.#optionsFor(seat)];
    try {
      const suggestion = await this.#options.think(engine.view(seat), options);
      // The game may have moved on, or have been freed.
      if (this.#job?.view !== view) return undefined;
      const action = await this.#haggling.answer(seat, suggestion.action, options);
      this.#tellStatus();
      return action;
    } catch (error) {
      reportError(error);
      return undefined;
    }
  }

  /** A bot that fails must not freeze the game: it passes where it can, and the fault is reported. */
  #playable(seat: Seat, choice: Action | undefined): Action | undefined {
    const { engine } = this.#game;
    const refusal = choice && engine.refusal(seat, choice);
    if (choice && !refusal) return choice;
    if (refusal) reportError(new Error(`A bot's move was refused: ${refusal.message}`));
    const actions = engine.actions(seat);
    return actions.find(({ type }) => ["end-turn", "roll", "decline"].includes(type)) ?? actions[0];
  }
}
