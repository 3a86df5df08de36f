import { html, nothing } from "lit";
import { icon } from "../../art/index.ts";
import type { Offer, Seat } from "../../engine.ts";
import { bundle, button, type Content, muteSwitch, nameTag, toolButton } from "../parts/bits.ts";
import { hasToAnswer } from "../prompt.ts";
import type { Scene } from "../scene.ts";
import { isHuman, playerAt } from "../seating.ts";
import { startCounter } from "../trading.ts";
import type { Panel } from "./drawer.ts";

/** Whether this tray has a seat's buttons. The only tray has every human's, so answers need no hand-over. */
const speaksFor = ({ session, view }: Scene, tray: Seat, seat: Seat): boolean =>
  isHuman(view, seat) && session.trayFor(seat) === tray;

function answerButtons({ session, words }: Scene, offer: Offer, seat: Seat): Content {
  const answer = (type: "accept" | "decline") => ({
    action: type,
    press: () => session.act(seat, { type, offer: offer.id }),
  });
  // On a shared screen Accept is always enabled, or it would tell what the hand holds.
  const unable = !session.shared && session.game.refusal(seat, { type: "accept", offer: offer.id }) !== null;
  return [
    button({ ...answer("accept"), look: "primary", disabled: unable }, words.accept),
    toolButton(answer("decline"), "close", words.decline),
    toolButton({ action: "counter", press: () => startCounter(session, seat, offer) }, "edit", words.counter),
  ];
}

function answerOf(scene: Scene, tray: Seat, offer: Offer, seat: Seat): Content {
  const { session, view, words } = scene;
  if (view.offers.some(({ from, replyTo }) => from === seat && replyTo === offer.id))
    return html`<span class="state">${icon("edit")}${words.countered}</span>`;
  if (offer.declined.includes(seat))
    return html`<span class="state no">${icon("close")}${words.declined}</span>`;
  if (hasToAnswer(offer, seat)) {
    return speaksFor(scene, tray, seat)
      ? answerButtons(scene, offer, seat)
      : html`<span class="state">${words.thinking}</span>`;
  }
  if (!speaksFor(scene, tray, offer.from))
    return html`<span class="state yes">${icon("check")}${words.accepted}</span>`;
  const press = () => session.act(offer.from, { type: "confirm", offer: offer.id, with: seat });
  return button(
    { action: "confirm", look: "primary", label: words.tradeWith(playerAt(view, seat).name), press },
    [icon("check"), words.trade],
  );
}

function answerCell(scene: Scene, tray: Seat, offer: Offer, seat: Seat) {
  const { session, words } = scene;
  // A seat that does not hold the only tray is told here why its answer was refused.
  const note = seat !== tray && speaksFor(scene, tray, seat) ? session.tray(seat).note : null;
  return html`<div class="answer" data-answer=${seat}>
    ${nameTag(scene, seat)}<div>${answerOf(scene, tray, offer, seat)}</div>
    ${note ? html`<p class="refusal" role="alert">${note(words)}</p>` : nothing}
  </div>`;
}

function offerCard(scene: Scene, tray: Seat, offer: Offer) {
  const { session, words } = scene;
  const withdraw = () => session.act(offer.from, { type: "withdraw", offer: offer.id });
  // A tray that speaks for one player puts the terms their way round.
  const received = session.mode !== "pass" && offer.from !== tray;
  const answering = received ? [tray] : offer.to;
  return html`<div class="offer" data-offer=${offer.id}>
    <div class="terms">
      ${nameTag(scene, offer.from)}
      <span class="lot"><small>${received ? words.youGet : words.gives}</small>${bundle(offer.give, words)}</span>
      ${icon("trade")}
      <span class="lot"><small>${received ? words.youGive : words.wants}</small>${bundle(offer.get, words)}</span>
      ${speaksFor(scene, tray, offer.from) ? button({ action: "withdraw", look: "quiet round", label: words.withdraw, press: withdraw }, icon("trash")) : nothing}
    </div>
    <div class="answers ${received ? "own" : ""}">${answering.map((seat) => answerCell(scene, tray, offer, seat))}</div>
  </div>`;
}

export function offersPanel(scene: Scene, tray: Seat): Panel | null {
  const { session, view, words } = scene;
  const isMuted = ({ from, replyTo }: Offer) =>
    session.settings.muteBotOffers && !isHuman(view, from) && replyTo === null;
  const concerns = ({ from, to, declined }: Offer) =>
    [from, ...to].some((seat) => speaksFor(scene, tray, seat) && !declined.includes(seat));
  const offers = view.offers.filter((offer) => concerns(offer) && !isMuted(offer));
  if (offers.length === 0) return null;
  const unasked = offers.some(({ from, replyTo }) => !isHuman(view, from) && replyTo === null);
  return {
    name: "offers",
    title: words.offers,
    tools: unasked ? muteSwitch(scene) : nothing,
    body: offers.map((offer) => offerCard(scene, tray, offer)),
  };
}
