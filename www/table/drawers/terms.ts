/** What the bots have answered to a draft: the trades that each would make, or why it would make none. */

import { html, nothing } from "lit";
import { icon } from "../../art/index.ts";
import { type Cards, covers, kindsIn, total } from "../../engine/cards.ts";
import type { Seat, Terms } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Answer } from "../../protocol/messages.ts";
import { button } from "../../ui/buttons.ts";
import { nameTag } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { cardIcons } from "../parts/offer.ts";
import { isComplete, sendOffer } from "../trading.ts";
import type { TradeDraft } from "../tray-state.ts";

/** In one bot's terms. More would be a price list, and take a second line. */
const MOST_PICTURES = 4;

const SURCHARGES: Answer["objection"][] = ["ahead", "grudge", "profiteer"];

/** The heading names the side that was asked about, so an answer shows only the other. */
const sidesOf = (draft: TradeDraft, { give, get }: Terms): Cards[] =>
  isComplete(draft) ? [give, get] : [total(draft.get) > 0 ? give : get];

function fitting(draft: TradeDraft, all: Terms[]): Terms[] {
  let pictures = 0;
  return all.filter((terms, index) => {
    pictures += sidesOf(draft, terms).flatMap(kindsIn).length;
    return index === 0 || pictures <= MOST_PICTURES;
  });
}

function heading({ words: { table, terms } }: Context, draft: TradeDraft) {
  if (isComplete(draft)) return html`<p role="alert">${table.nobodyAccepted}</p>`;
  const text =
    total(draft.get) > 0 ? table.theyAsk(terms.cards(draft.get)) : table.theyGive(terms.cards(draft.give));
  return html`<p>${text}</p>`;
}

function inOwnWords({ view, words, settings }: Context, bot: Seat, objection: Answer["objection"]): string {
  const { captain } = playerAt(view, bot);
  return captain && settings.reactions && (objection === "ahead" || objection === "grudge")
    ? words.captains.cast[captain][objection]
    : words.table.objections[objection];
}

function row(context: Context, seat: Seat, draft: TradeDraft, bot: Seat, { terms, objection }: Answer) {
  const { view, words, hands, shared } = context;
  // On a shared screen all terms look alike, or they would tell what the hand holds.
  const hand = shared ? undefined : hands[seat]?.player.hand;
  const payable = terms.filter(({ give }) => !hand || covers(hand, give));
  const choice = ({ give, get }: Terms) =>
    button(
      {
        action: "accept",
        value: bot,
        label: words.table.takeTerms(
          playerAt(view, bot).name,
          words.terms.cards(give),
          words.terms.cards(get),
        ),
        press: () => sendOffer(context, seat, { give, get }, [bot]),
      },
      sidesOf(draft, { give, get }).map((cards, index) => [
        index > 0 ? icon("arrow") : nothing,
        cardIcons(cards),
      ]),
    );
  const [unpaid] = payable.length > 0 ? [] : terms;
  const price = unpaid && words.table.wouldTake(words.terms.cards(unpaid.give));
  // A bot that has raised its prices says so even when it names some.
  const why =
    terms.length === 0 || SURCHARGES.includes(objection) ? inOwnWords(context, bot, objection) : undefined;
  return html`<li data-answer=${bot}>${nameTag(view, bot)}
    ${payable.length > 0 ? html`<div>${fitting(draft, payable).map(choice)}</div>` : nothing}
    ${[price, why].map((text) => (text ? html`<q>${text}</q>` : nothing))}
  </li>`;
}

export function botTerms(context: Context, seat: Seat) {
  const { game, words, trays } = context;
  const { drawer } = trays.of(seat);
  if (drawer?.kind !== "trade" || !drawer.asked) return nothing;
  const rows = drawer.asked.flatMap((bot) => {
    const quote = game.bots.quotes[bot];
    return quote ? row(context, seat, drawer.draft, bot, quote) : [];
  });
  // Their word has lapsed.
  if (rows.length < drawer.asked.length) return nothing;
  return html`<div class="drawer panel" data-drawer="terms" role="group" aria-label=${words.table.theirTerms} tabindex="0">
    ${rows.length > 0 ? heading(context, drawer.draft) : html`<p class="muted">${words.table.thinking}</p>`}
    <div aria-live="polite"><ul>${rows}</ul></div>
  </div>`;
}
