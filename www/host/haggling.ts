import { goods, isSameCards } from "../engine/cards.ts";
import type { Action, GameEvent, Offer, Seat, SuggestOptions, Terms } from "../engine/index.ts";
import { hasToAnswer } from "../engine/offers.ts";
import { isHuman } from "../engine/players.ts";
import type { Answer, Quotes } from "../protocol/messages.ts";
import type { LiveGame } from "./live-game.ts";
import type { Asked, HostOptions } from "./settings.ts";

/** How many different questions and offers a bot hears in one turn. Taking its own terms is neither. */
export const PATIENCE = 8;

const isHaggling = ({ type }: GameEvent) => type.startsWith("offer");

const keyOf = ({ give, get }: Terms) =>
  [give, get].flatMap((cards) => goods.map((kind) => cards[kind] ?? 0)).join();

/** What the bots have told people about trades, and holding them to it. */
export class Haggling {
  readonly #game: LiveGame;
  readonly #options: HostOptions;
  /** Each with the last event before it that was no haggling. */
  readonly #given = new Map<Seat, { quote: Answer; since: GameEvent | undefined }>();
  /** It is no part of the game's history, so Undo leaves it as it is. */
  #asked: Asked | undefined;

  constructor(game: LiveGame, options: HostOptions) {
    this.#game = game;
    this.#options = options;
    this.#asked = options.asked;
  }

  get quotes(): Quotes {
    const standing = [...this.#given].filter(
      ([seat, { since }]) => since === this.#lastChange() && !isHuman(this.#game.view, seat),
    );
    return Object.fromEntries(standing.map(([seat, { quote }]) => [seat, quote]));
  }

  /** Notes the bot's terms, and gives its move if the question is an open offer and it is not tired. */
  async ask(seat: Seat, question: Terms, options: SuggestOptions): Promise<Action | null> {
    const since = this.#lastChange();
    // The engine refuses a malformed question, which then costs no patience.
    const { reply, ...quote } = await this.#options.quote(this.#game.engine.view(seat), question, options);
    if (!this.#hears(seat, keyOf(question))) {
      this.#given.set(seat, { quote: { terms: [], objection: "tired" }, since });
      return null;
    }
    if (reply?.type !== "accept") this.#given.set(seat, { quote, since });
    return reply;
  }

  /** A bot's acceptance of terms that it named itself. */
  promised(seat: Seat): Action | undefined {
    const { offers, active } = this.#game.view;
    const isPromised = ({ give, get }: Offer) =>
      this.quotes[seat]?.terms.some((terms) => isSameCards(terms.give, give) && isSameCards(terms.get, get));
    const offer = offers.find((each) => each.from === active && hasToAnswer(each, seat) && isPromised(each));
    return offer && { type: "accept", offer: offer.id };
  }

  /** The move to make for a suggested one. A person's offer is answered as a question is, which tells no secret. */
  async answer(seat: Seat, suggested: Action, options: SuggestOptions): Promise<Action> {
    const { view } = this.#game;
    const isAnswer = suggested.type === "accept" || suggested.type === "decline";
    const answered = isAnswer ? suggested.offer : suggested.type === "offer" && suggested.replyTo;
    const offer = view.offers.find(({ id, from }) => id === answered && isHuman(view, from));
    if (!offer || !hasToAnswer(offer, seat)) return suggested;
    const reply = await this.ask(seat, { give: offer.give, get: offer.get }, options);
    return reply ?? { type: "decline", offer: offer.id };
  }

  /** A question that it has heard before is answered again. */
  #hears(seat: Seat, question: string): boolean {
    const { turn, players } = this.#game.view;
    const questions = this.#asked?.turn === turn ? this.#asked.questions : [];
    const heard = questions[seat] ?? [];
    if (heard.includes(question)) return true;
    if (heard.length >= PATIENCE) return false;
    const ofSeat = (_: unknown, each: Seat) =>
      each === seat ? [...heard, question] : (questions[each] ?? []);
    this.#asked = { turn, questions: players.map(ofSeat) };
    this.#options.onAsked?.(this.#asked);
    return true;
  }

  #lastChange(): GameEvent | undefined {
    return this.#game.log.findLast((event) => !isHaggling(event));
  }
}
