import { html, nothing } from "lit";
import { icon } from "../../art/index.ts";
import type { Action, Offer, Seat } from "../../engine/index.ts";
import { hasToAnswer, isUnasked } from "../../engine/offers.ts";
import { isHuman, playerAt } from "../../engine/players.ts";
import type { Content } from "../../ui/buttons.ts";
import { button, toolButton } from "../../ui/buttons.ts";
import { bundle, nameTag } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { startCounter } from "../trading.ts";
import type { Panel } from "./drawer.ts";

/** Whether this tray has a seat's buttons. The only tray has every human's, so answers need no hand-over. */
const speaksFor = ({ view, trays }: Context, tray: Seat, seat: Seat): boolean =>
  isHuman(view, seat) && trays.trayFor(seat) === tray;

export const muteSwitch = ({ settings: { muteBotOffers }, words, muteOffers }: Context) =>
  button(
    { action: "mute-offers", look: "small", pressed: muteBotOffers, press: () => muteOffers(!muteBotOffers) },
    [icon("muted"), words.table.muteOffers],
  );

function answerButtons(context: Context, offer: Offer, seat: Seat): Content {
  const { game, words, commands, shared } = context;
  const answer = (type: "accept" | "decline") => ({
    action: type,
    press: () => commands.act(seat, { type, offer: offer.id }),
  });
  // On a shared screen Accept is always enabled, or it would tell what the hand holds.
  const isAccept = (action: Action) => action.type === "accept" && action.offer === offer.id;
  const unable = !shared && !game.hands[seat]?.actions.some(isAccept);
  return [
    button({ ...answer("accept"), look: "primary", disabled: unable }, words.table.accept),
    toolButton(answer("decline"), "close", words.table.decline),
    toolButton(
      { action: "counter", press: () => startCounter(context, seat, offer) },
      "edit",
      words.table.counter,
    ),
  ];
}

function answerOf(context: Context, tray: Seat, offer: Offer, seat: Seat): Content {
  const { view, words, commands } = context;
  if (view.offers.some(({ from, replyTo }) => from === seat && replyTo === offer.id))
    return html`<span class="state">${icon("edit")}${words.table.countered}</span>`;
  if (offer.declined.includes(seat))
    return html`<span class="state no">${icon("close")}${words.table.declined}</span>`;
  if (hasToAnswer(offer, seat)) {
    return speaksFor(context, tray, seat)
      ? answerButtons(context, offer, seat)
      : html`<span class="state">${words.table.thinking}</span>`;
  }
  if (!speaksFor(context, tray, offer.from))
    return html`<span class="state yes">${icon("check")}${words.table.accepted}</span>`;
  const press = () => commands.act(offer.from, { type: "confirm", offer: offer.id, with: seat });
  return button(
    { action: "confirm", look: "primary", label: words.table.tradeWith(playerAt(view, seat).name), press },
    [icon("check"), words.table.trade],
  );
}

function answerCell(context: Context, tray: Seat, offer: Offer, seat: Seat) {
  const { view, words, trays } = context;
  // A seat that does not hold the only tray is told here why its answer was refused.
  const note = seat !== tray && speaksFor(context, tray, seat) ? trays.of(seat).note : null;
  return html`<div class="answer" data-answer=${seat}>
    ${nameTag(view, seat)}<div>${answerOf(context, tray, offer, seat)}</div>
    ${note ? html`<p class="refusal" role="alert">${note(words)}</p>` : nothing}
  </div>`;
}

function offerCard(context: Context, tray: Seat, offer: Offer) {
  const { view, words, trays, commands } = context;
  const withdraw = () => commands.act(offer.from, { type: "withdraw", offer: offer.id });
  // A tray that speaks for one player puts the terms their way round.
  const received = trays.mode !== "pass" && offer.from !== tray;
  const answering = received ? [tray] : offer.to;
  return html`<div class="offer" data-offer=${offer.id}>
    <div class="terms">
      ${nameTag(view, offer.from)}
      <span class="lot"><small>${received ? words.table.youGet : words.table.gives}</small>${bundle(offer.give, words)}</span>
      ${icon("trade")}
      <span class="lot"><small>${received ? words.table.youGive : words.table.wants}</small>${bundle(offer.get, words)}</span>
      ${speaksFor(context, tray, offer.from) ? button({ action: "withdraw", look: "quiet round", label: words.table.withdraw, press: withdraw }, icon("trash")) : nothing}
    </div>
    <div class="answers ${received ? "own" : ""}">${answering.map((seat) => answerCell(context, tray, offer, seat))}</div>
  </div>`;
}

export function offersPanel(context: Context, tray: Seat): Panel | null {
  const { view, words, settings } = context;
  const isMuted = (offer: Offer) => settings.muteBotOffers && isUnasked(view, offer);
  const concerns = ({ from, to, declined }: Offer) =>
    [from, ...to].some((seat) => speaksFor(context, tray, seat) && !declined.includes(seat));
  const offers = view.offers.filter((offer) => concerns(offer) && !isMuted(offer));
  if (offers.length === 0) return null;
  const unasked = offers.some((offer) => isUnasked(view, offer));
  return {
    name: "offers",
    title: words.table.offers,
    tools: unasked ? muteSwitch(context) : nothing,
    body: offers.map((offer) => offerCard(context, tray, offer)),
  };
}
