import type { Action, Seat, Suggestion, View } from "../engine.ts";
import { think } from "../worker/client.ts";
import { THINKING_LIMIT_MS } from "./bots.ts";
import { playerAt, seatsOf } from "./seating.ts";
import type { Session } from "./session.ts";
import type { Words } from "./text/words.ts";

/** Advice tells of the hand that it is based on, so it shows only with the hand. Set-up has no secrets. */
export const mayHint = (session: Session, seat: Seat): boolean =>
  session.view.turn === 0 || session.secrets(seat) !== null;

export async function askForHint(session: Session, seat: Seat): Promise<void> {
  const asked = { kind: "hint", suggestion: null } as const;
  session.change(seat, { drawer: asked, note: null });
  const isStillWanted = () => session.tray(seat).drawer === asked;
  try {
    const suggestion = await think(session.ownView(seat), { level: "hard", maxMs: THINKING_LIMIT_MS });
    if (isStillWanted()) session.change(seat, { drawer: { kind: "hint", suggestion } });
  } catch (error) {
    reportError(error);
    if (isStillWanted()) session.change(seat, { drawer: null, note: (words) => words.hints.failed });
  }
}

function placesOf(action: Action): string[] {
  if (action.type === "move-ship") return [action.from, action.to];
  if (action.type === "move-robber" || action.type === "move-pirate") return [action.to];
  return "at" in action ? [action.at] : [];
}

export const hintedPlaces = (session: Session): string[] =>
  seatsOf(session.view).flatMap((seat) => {
    const { drawer } = session.tray(seat);
    return drawer?.kind === "hint" && drawer.suggestion && mayHint(session, seat)
      ? placesOf(drawer.suggestion.action)
      : [];
  });

export function adviceText(action: Action, view: View, words: Words): string {
  const { hints, terms } = words;
  const name = (seat: Seat) => playerAt(view, seat).name;
  switch (action.type) {
    case "roll":
      return words.rollNow;
    case "buy-card":
      return words.buyCard;
    case "end-turn":
      return words.endTurn;
    case "build-wonder":
      return hints.buildWonder;
    case "attack-fortress":
      return words.attack;
    case "redeal":
      return words.redeal;
    case "build-road":
      return hints.build(terms.piece.road);
    case "build-ship":
      return hints.build(terms.piece.ship);
    case "build-settlement":
      return hints.build(terms.piece.settlement);
    case "build-city":
      return hints.build(terms.piece.city);
    case "place-harbor":
      return hints.placeHarbor;
    case "move-ship":
      return hints.moveShip;
    case "move-robber":
      return words.moveRobber;
    case "move-pirate":
      return words.movePirate;
    case "steal":
      if (action.from === null) return words.stealNothing;
      return (action.cloth ? hints.robCloth : hints.rob)(name(action.from));
    case "choose-raided":
      return hints.choose(name(action.seat));
    case "discard":
      return hints.discard(terms.resource[action.resource]);
    case "pick":
      return hints.choose(terms.resource[action.resource]);
    case "play-knight":
      return hints.play(terms.card.knight);
    case "play-road-building":
      return hints.play(terms.card["road-building"]);
    case "play-year-of-plenty":
      return hints.play(terms.card["year-of-plenty"]);
    case "play-monopoly":
      return hints.monopolize(terms.resource[action.resource]);
    case "trade-bank":
      return hints.tradeBank(terms.resource[action.give], terms.resource[action.get]);
    case "offer":
      return hints.offer(terms.cards(action.give), terms.cards(action.get));
    case "accept":
    case "decline": {
      const maker = view.offers.find(({ id }) => id === action.offer)?.from ?? view.active;
      return hints.answer(words[action.type], name(maker));
    }
    case "withdraw":
      return words.withdraw;
    case "confirm":
      return words.tradeWith(name(action.with));
    case "claim-wonder":
      return hints.claim(terms.wonder[action.wonder]);
  }
}

export function reasonText({ reason }: Suggestion, { hints }: Words): string {
  return hints.reasons[reason.code];
}
