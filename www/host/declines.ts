/** The bots' offers that are declined for a person, and so do not stop the game. */
import type { Action, Offer, Seat } from "../engine/index.ts";
import { hasToAnswer, isUnasked } from "../engine/offers.ts";
import { isHuman } from "../engine/players.ts";
import type { LiveGame } from "./live-game.ts";

export type Declining = {
  muted: boolean;
  /** A no that comes at once tells of a hand. Bots see no time pass, so only a person could learn from it. */
  unpayable: boolean;
};

export function nextDecline(
  { view, engine }: LiveGame,
  { muted, unpayable }: Declining,
): { seat: Seat; action: Action } | undefined {
  const isUnwanted = (offer: Offer, seat: Seat) =>
    (muted && isUnasked(view, offer)) ||
    // A counter-offer to the person on turn holds nobody up, and tells them the bot's price.
    (unpayable &&
      seat !== view.active &&
      engine.refusal(seat, { type: "accept", offer: offer.id })?.code === "cannot-afford");
  for (const offer of view.offers.filter(({ from }) => !isHuman(view, from))) {
    const seat = offer.to.find((to) => isHuman(view, to) && hasToAnswer(offer, to) && isUnwanted(offer, to));
    if (seat !== undefined) return { seat, action: { type: "decline", offer: offer.id } };
  }
  return undefined;
}
