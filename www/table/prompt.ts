import type { Seat } from "../engine/index.ts";
import { isHuman, playerAt } from "../engine/players.ts";
import { mechanicPrompt, openVote } from "../mechanics/index.ts";
import type { Context } from "./context.ts";
import { owedBy } from "./discards.ts";
import { isSecondPart } from "./pairs.ts";

/** What a human must do now, or null if the game is not waiting for them. */
export function taskOf({ game, view, words, trays }: Context, seat: Seat): string | null {
  if (!isHuman(view, seat)) return null;
  const open = game.bots.held && openVote(view);
  if (open) return open.vote.task(words);
  if (!view.waitingFor.includes(seat)) return null;
  const { prompt } = view;
  switch (prompt.phase) {
    case "setup":
      if (prompt.piece === "settlement") return words.table.placeSettlement(prompt.round);
      if (view.places.ship.length === 0) return words.table.placeRoad;
      return view.places.road.length === 0 ? words.table.placeShip : words.table.placeRoute;
    case "roll":
      return words.table.rollNow;
    case "main": {
      const { buildMode } = trays;
      const shown = trays.shownOffer(seat);
      if (shown?.role === "maker") return shown.pressing ? words.table.chooseTaker : words.table.awaitAnswers;
      if (shown) return words.table.answerOffer;
      if (trays.ship) return words.table.sailShip;
      if (!buildMode) return isSecondPart(view) ? words.table.secondPart : words.table.mainPhase;
      return "piece" in buildMode
        ? words.table.placePiece(words.terms.piece[buildMode.piece])
        : words.table.placeHarbor(words.terms.harbor(buildMode.harbor));
    }
    case "discard":
      return words.table.discardCards(owedBy(view, seat));
    case "pick":
      return words.table.pickCards(prompt.count, prompt.reason);
    case "move-robber":
      if (prompt.pirate.length === 0) return words.table.moveRobber;
      return prompt.robber.length === 0 ? words.table.movePirate : words.table.moveEither;
    case "steal":
      return words.table.chooseVictim;
    case "road-building":
      return words.table.freeRoutes(prompt.left);
    case "place-harbor":
      return words.table.placeHarbor(words.terms.harbor(prompt.kind));
    case "over":
      return null;
    default:
      return mechanicPrompt(prompt).task(words);
  }
}

/** What the table is waiting for, told to someone with nothing to do. */
export function waitingText({ view, words }: Context): string {
  if (view.phase === "over") return words.table.gameOver;
  const others = view.waitingFor.filter((seat) => seat !== view.active);
  const playing = isSecondPart(view) ? words.table.partOf : words.table.turnOf;
  if (others.length === 0) return playing(playerAt(view, view.active).name);
  return words.table.waitingFor(words.terms.list(others.map((seat) => playerAt(view, seat).name)));
}
