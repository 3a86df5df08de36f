import { isRefusal } from "../engine/errors.ts";
import {
  type Action,
  botVote,
  type Seat,
  type Suggestion,
  type SuggestOptions,
  type TableView,
  type Terms,
} from "../engine/index.ts";
import { hasToAnswer, isUnasked } from "../engine/offers.ts";
import { humansOf, isHuman, playerAt, seatsOf } from "../engine/players.ts";
import type { BotStatus } from "../protocol/messages.ts";
import type { Pace } from "../protocol/pace.ts";
import { Haggling } from "./haggling.ts";
import type { LiveGame } from "./live-game.ts";
import type { HostOptions, HostSettings } from "./settings.ts";

/** Keeps a slow device from holding up the game. */
export const THINKING_LIMIT_MS = 1000;

const PAUSE_MS: Record<Pace, number> = { normal: 1000, fast: 300, instant: 0 };

type Turn = { seat: Seat; action: Action };

/** Discards and picks come a card at a time, and nobody needs to watch each one. */
const pauseFor = ({ phase }: TableView, pace: Pace): number =>
  PAUSE_MS[pace] / (phase === "discard" || phase === "pick" ? 5 : 1);

/** The bot to ask next. An active bot waits until the humans have answered its offers. */
function nextBot(view: TableView): Seat | undefined {
  const bots = view.waitingFor.filter((seat) => !isHuman(view, seat));
  const mayGoOn = view.phase === "discard" || bots.length === view.waitingFor.length;
  return bots.find((seat) => seat !== view.active) ?? (mayGoOn ? bots[0] : undefined);
}

/** The refusal of a muted offer, made for a human who has yet to answer it. */
function mutedAnswer(view: TableView): Turn | undefined {
  for (const offer of view.offers.filter((each) => isUnasked(view, each))) {
    const seat = offer.to.find((to) => isHuman(view, to) && hasToAnswer(offer, to));
    if (seat !== undefined) return { seat, action: { type: "decline", offer: offer.id } };
  }
  return undefined;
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
  #released = false;
  /** The position being thought about. An answer for any other is dropped. */
  #job: { view: TableView } | undefined;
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
  follow({ pace, paused, muteBotOffers }: HostSettings): void {
    const { view, engine } = this.#game;
    const bot = nextBot(view);
    const mayHold = !this.#released && bot !== undefined && humansOf(view).length > 0;
    this.#held = mayHold && this.#options.isVoteOpen(view);
    if (this.#rolling?.view !== view) this.#rolling = undefined;
    this.#tellStatus();

    const automatic = (muteBotOffers ? mutedAnswer(view) : undefined) ?? botVote(engine);
    const seat = automatic?.seat ?? (this.#held ? undefined : bot);
    if (paused || this.#rolling || seat === undefined) this.stop();
    else if (this.#job?.view !== view) {
      void this.#play(seat, automatic?.action ?? this.#choose(seat), automatic ? 0 : pauseFor(view, pace));
    }
  }

  async askTerms(question: Terms): Promise<void> {
    const { view } = this.#game;
    const bots = seatsOf(view).filter((seat) => !isHuman(view, seat));
    await Promise.all(bots.map((seat) => this.#haggling.ask(seat, question, this.#optionsFor(seat))));
    this.#tellStatus();
  }

  advise(seat: Seat): Promise<Suggestion> {
    return this.#options.hint(this.#game.engine.view(seat));
  }

  /** The humans have had their say. */
  release(): void {
    this.#released = true;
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
    const job = { view: this.#game.view };
    this.#job = job;
    const [choice] = await Promise.all([choosing, new Promise((resolve) => setTimeout(resolve, pause))]);
    const action = this.#job === job && this.#playable(seat, choice);
    if (!action) return;
    try {
      this.#listener.play(seat, action);
    } catch (error) {
      if (!isRefusal(error) || error.code !== "dice-needed") throw error;
      this.#rolling = { seat, action, count: error.count, view: job.view };
      this.#tellStatus();
    }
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
