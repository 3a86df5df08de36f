import type { Action, Piece, View } from "../engine.ts";
import { isHuman } from "./seating.ts";
import type { Session } from "./session.ts";
import type { Tool } from "./tray-state.ts";

export const piecesOf = ({ scenario }: View): Piece[] =>
  scenario.ships ? ["road", "ship", "settlement", "city"] : ["road", "settlement", "city"];

const build = (piece: Piece, at: string): Action => ({ type: `build-${piece}`, at });

const builds = (view: View, pieces: Piece[]): Action[] =>
  pieces.flatMap((piece) => view.places[piece].map((at) => build(piece, at)));

const shipMoves = (view: View): Action[] =>
  view.shipMoves.flatMap(({ from, to }) => to.map((to): Action => ({ type: "move-ship", from, to })));

/** What the active seat could place, whatever it holds. */
function publicChoices(view: View, tool: Tool | null): Action[] {
  const { prompt } = view;
  switch (prompt.phase) {
    case "setup":
      return builds(view, prompt.piece === "settlement" ? ["settlement"] : ["road", "ship"]);
    case "road-building":
      return builds(view, ["road", "ship"]);
    case "place-harbor":
      return view.harborSites.map((at) => ({ type: "place-harbor", at }));
    case "move-robber":
      return [
        ...prompt.robber.map((to): Action => ({ type: "move-robber", to })),
        ...prompt.pirate.map((to): Action => ({ type: "move-pirate", to })),
      ];
    case "main":
      if (!tool) return [...builds(view, piecesOf(view)), ...shipMoves(view)];
      if ("piece" in tool) return builds(view, [tool.piece]);
      return view.harborSites.map((at) => ({ type: "place-harbor", at, kind: tool.harbor }));
    default:
      return [];
  }
}

/** What the board offers. On a shared screen it must not show what the player can afford. */
export function boardChoices(session: Session): Action[] {
  const { view, game, tool, shared } = session;
  if (!isHuman(view, view.active)) return [];
  const choices = publicChoices(view, tool).filter((action) => session.allows(view.active, action));
  if (shared || tool || view.phase !== "main") return choices;
  const affordable = new Set(game.actions(view.active).map(({ type }) => type));
  return choices.filter(({ type }) => affordable.has(type));
}

/** What a player most likely meant by tapping a place that was not offered. */
export function intendedAt(view: View, tool: Tool | null, at: string): Action | null {
  const isCorner = at.includes(":");
  const isSide = at.includes("/");
  const own = view.pieces.find((piece) => piece.at === at && piece.seat === view.active);
  if (view.phase === "move-robber") {
    if (isCorner || isSide) return null;
    const isLand = view.board.hexes.some((hex) => hex.at === at && hex.terrain !== "sea");
    return { type: isLand ? "move-robber" : "move-pirate", to: at };
  }
  if (isCorner) return build(own && view.phase === "main" ? "city" : "settlement", at);
  if (!isSide) return null;
  if (view.phase === "place-harbor") return { type: "place-harbor", at };
  if (tool && "harbor" in tool) return { type: "place-harbor", at, kind: tool.harbor };
  if (own?.kind === "ship" || own?.kind === "warship") return { type: "move-ship", from: at, to: at };
  return build(tool?.piece === "ship" ? "ship" : "road", at);
}

/** Asks the engine why a tapped place was not offered, and says so in the active player's tray. */
export function explainMiss(session: Session, at: string): void {
  const { view, game, tool } = session;
  const seat = view.active;
  const action = isHuman(view, seat) ? intendedAt(view, tool, at) : null;
  if (!action) return;
  let refusal = game.refusal(seat, action);
  if (action.type === "build-road" && refusal?.code === "needs-land" && view.scenario.ships) {
    refusal = game.refusal(seat, build("ship", at));
  }
  if (!refusal) {
    if (!session.allows(seat, action)) session.tell(seat, (words) => words.notInLesson);
  } else if (refusal.code !== "cannot-afford" || !session.shared) {
    // A stray tap on a shared screen must not tell the table what the player lacks.
    session.refuse(seat, refusal);
  }
}
