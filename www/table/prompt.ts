import type { Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import { mechanicPrompt, openVote } from "../mechanics/index.ts";
import { type Context, trayOf } from "./context.ts";
import { discardCause, owedBy } from "./discards.ts";
import { isSecondPart } from "./pairs.ts";
import { pendingPlacement } from "./placements.ts";

/** What a person at this screen must do now, or null if the game is not waiting for them. */
export function taskOf(context: Context, seat: Seat): string | null {
  const { game, view, words, trays } = context;
  if (!trays.plays(seat)) return null;
  const open = game.bots.held && trays.may("release-bots") && openVote(view);
  return open ? open.vote.task(words) : demandOn(context, seat);
}

/** What the game asks of a seat, wherever it is played. */
export function demandOn(context: Context, seat: Seat): string | null {
  const { view, words, trays, shared } = context;
  if (!view.waitingFor.includes(seat)) return null;
  const { prompt } = view;
  switch (prompt.phase) {
    case "setup":
      if (prompt.piece === "settlement")
        return prompt.city ? words.table.placeCity : words.table.placeSettlement(prompt.round);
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
      if (!buildMode && isSecondPart(view)) return words.table.secondPart;
      // The board of a shared screen has no marks to invite the tap.
      if (!buildMode) return shared && trays.plays(seat) ? words.chairs.tapToBuild : words.table.mainPhase;
      if ("pending" in buildMode) return pendingPlacement(view, buildMode.pending)?.task(words) ?? null;
      return "piece" in buildMode
        ? words.table.placePiece(words.terms.piece[buildMode.piece])
        : words.table.placeHarbor(words.terms.harbor(buildMode.harbor));
    }
    case "discard": {
      const task = words.table.discardCards(owedBy(view, seat));
      const card = discardCause(context.game.log, view, words);
      return card ? words.table.taskFor(card, task) : task;
    }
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
      return mechanicPrompt(prompt).task(words, prompt, trayOf(context, seat));
  }
}

/** Who holds the game up. The player on turn does not, while others have an offer to answer. */
export function awaitedSeats({ waitingFor, active, phase }: TableView): Seat[] {
  const others = waitingFor.filter((seat) => seat !== active);
  return phase === "main" && others.length > 0 ? others : waitingFor;
}

/** What the table is waiting for, told to someone with nothing to do. */
export function waitingText({ game, view, words, settings }: Context): string {
  if (view.phase === "over") return words.table.gameOver;
  if (game.bots.held) return words.table.waitingForMap;
  const awaited = awaitedSeats(view);
  const names = (seats: Seat[]) => words.terms.list(seats.map((seat) => playerAt(view, seat).name));
  const absent = awaited.filter((seat) => settings.away.includes(seat) && !playerAt(view, seat).bot);
  if (absent.length > 0) return words.table.waitingForAway(names(absent), absent.length);
  const playing = isSecondPart(view) ? words.table.partOf : words.table.turnOf;
  if (awaited.every((seat) => seat === view.active)) return playing(playerAt(view, view.active).name);
  return words.table.waitingFor(names(awaited));
}
