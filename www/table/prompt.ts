import type { Offer, Seat } from "../engine.ts";
import { awaitsMapAgreement } from "./bots.ts";
import { owedBy } from "./hand-taps.ts";
import type { Scene } from "./scene.ts";
import { isHuman, playerAt } from "./seating.ts";

export const hasToAnswer = ({ to, accepted, declined }: Offer, seat: Seat): boolean =>
  to.includes(seat) && !accepted.includes(seat) && !declined.includes(seat);

/** What a human must do now, or null if the game is not waiting for them. */
export function taskOf({ session, view, words }: Scene, seat: Seat): string | null {
  if (!isHuman(view, seat)) return null;
  if (awaitsMapAgreement(session)) return words.agreeOnMap;
  if (!view.waitingFor.includes(seat)) return null;
  const { prompt } = view;
  switch (prompt.phase) {
    case "setup":
      if (prompt.piece === "settlement") return words.placeSettlement(prompt.round);
      if (view.places.ship.length === 0) return words.placeRoad;
      return view.places.road.length === 0 ? words.placeShip : words.placeRoute;
    case "roll":
      return words.rollNow;
    case "main": {
      const { tool } = session;
      if (view.offers.some((offer) => hasToAnswer(offer, seat))) return words.answerOffer;
      if (!tool) return words.mainPhase;
      return "piece" in tool
        ? words.placePiece(words.terms.piece[tool.piece])
        : words.placeHarbor(words.terms.harbor(tool.harbor));
    }
    case "discard":
      return words.discardCards(owedBy(view, seat));
    case "pick":
      return words.pickCards(prompt.count, prompt.reason);
    case "move-robber":
      if (prompt.pirate.length === 0) return words.moveRobber;
      return prompt.robber.length === 0 ? words.movePirate : words.moveEither;
    case "steal":
      return words.chooseVictim;
    case "choose-raided":
      return words.chooseRaided;
    case "road-building":
      return words.freeRoutes(prompt.left);
    case "place-harbor":
      return words.placeHarbor(words.terms.harbor(prompt.kind));
    case "over":
      return null;
  }
}

/** What the table is waiting for, told to someone with nothing to do. */
export function standstill({ view, words }: Scene): string {
  if (view.phase === "over") return words.gameOver;
  const others = view.waitingFor.filter((seat) => seat !== view.active);
  if (others.length === 0) return words.turnOf(playerAt(view, view.active).name);
  return words.waitingFor(words.terms.list(others.map((seat) => playerAt(view, seat).name)));
}
