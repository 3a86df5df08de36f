import { isSameCards } from "../engine/cards.ts";
import type {
  Action,
  GameEvent,
  Offer,
  Quote,
  Reason,
  Seat,
  Suggestion,
  SuggestOptions,
  Terms,
} from "../engine/index.ts";
import { hasToAnswer } from "../engine/offers.ts";
import { isHuman } from "../engine/players.ts";
import type { Quotes } from "../protocol/messages.ts";
import type { LiveGame } from "./live-game.ts";
import type { HostOptions } from "./settings.ts";

const isHaggling = ({ type }: GameEvent) => type.startsWith("offer");

const objectionOf = ({ code, cost }: Reason): Quote["objection"] =>
  code === "feeds-leader" ? "close-to-winning" : cost ? "lacks" : "keeps";

/** What the bots have told people about trades, and holding them to it. */
export class Haggling {
  readonly #game: LiveGame;
  readonly #options: HostOptions;
  /** Each with the last event before it that was no haggling. */
  readonly #given = new Map<Seat, { quote: Quote; since: GameEvent | undefined }>();

  constructor(game: LiveGame, options: HostOptions) {
    this.#game = game;
    this.#options = options;
  }

  get quotes(): Quotes {
    const standing = [...this.#given].filter(
      ([seat, { since }]) => since === this.#lastChange() && !isHuman(this.#game.view, seat),
    );
    return Object.fromEntries(standing.map(([seat, { quote }]) => [seat, quote]));
  }

  async ask(seat: Seat, question: Terms, options: SuggestOptions): Promise<void> {
    const since = this.#lastChange();
    const quote = await this.#options.quote(this.#game.engine.view(seat), question, options);
    this.#given.set(seat, { quote, since });
  }

  /** A bot's acceptance of terms that it named itself. */
  promised(seat: Seat): Action | undefined {
    const { offers, active } = this.#game.view;
    const isPromised = ({ give, get }: Offer) =>
      this.quotes[seat]?.terms.some((terms) => isSameCards(terms.give, give) && isSameCards(terms.get, get));
    const offer = offers.find((each) => each.from === active && hasToAnswer(each, seat) && isPromised(each));
    return offer && { type: "accept", offer: offer.id };
  }

  /**
   * The move to make for a suggestion. A bot that turns down the person on turn names its terms in place of a
   * counter-offer, which they would have to decline.
   */
  async answer(seat: Seat, { action, reason }: Suggestion, options: SuggestOptions): Promise<Action> {
    const { view } = this.#game;
    const refused = action.type === "decline" ? action.offer : action.type === "offer" && action.replyTo;
    const offer = view.offers.find(({ id, from }) => id === refused && isHuman(view, from));
    if (!offer) return action;
    if (offer.from !== view.active) {
      this.#given.set(seat, {
        quote: { terms: [], objection: objectionOf(reason) },
        since: this.#lastChange(),
      });
      return action;
    }
    await this.ask(seat, { give: offer.give, get: offer.get }, options);
    return { type: "decline", offer: offer.id };
  }

  #lastChange(): GameEvent | undefined {
    return this.#game.log.findLast((event) => !isHaggling(event));
  }
}
