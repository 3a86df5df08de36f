import type { Action, Piece, TableView } from "../engine/index.ts";
import { isHuman } from "../engine/players.ts";
import type { Context } from "./context.ts";
import type { BuildMode } from "./tray-state.ts";
import type { Trays } from "./trays.ts";

export const piecesOf = ({ scenario }: TableView): Piece[] =>
  scenario.ships ? ["road", "ship", "settlement", "city"] : ["road", "settlement", "city"];

const build = (piece: Piece, at: string): Action => ({ type: `build-${piece}`, at });

const builds = (view: TableView, pieces: Piece[]): Action[] =>
  pieces.flatMap((piece) => view.places[piece].map((at) => build(piece, at)));

const shipMoves = (view: TableView): Action[] =>
  view.shipMoves.flatMap(({ from, to }) => to.map((to): Action => ({ type: "move-ship", from, to })));

/** What the active seat could place, whatever it holds. */
function publicChoices(view: TableView, buildMode: BuildMode | null): Action[] {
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
      if (!buildMode) return [...builds(view, piecesOf(view)), ...shipMoves(view)];
      if ("piece" in buildMode) return builds(view, [buildMode.piece]);
      return view.harborSites.map((at) => ({ type: "place-harbor", at, kind: buildMode.harbor }));
    default:
      return [];
  }
}

/** What the board offers. On a shared screen it must not show what the player can afford. */
export function boardChoices({ hands, view, trays: { buildMode }, commands, shared }: Context): Action[] {
  if (!isHuman(view, view.active)) return [];
  const choices = publicChoices(view, buildMode).filter((action) => commands.allows(view.active, action));
  if (shared || buildMode || view.phase !== "main") return choices;
  const affordable = new Set(hands[view.active]?.actions.map(({ type }) => type));
  return choices.filter(({ type }) => affordable.has(type));
}

/** What a player most likely meant by tapping a place that was not offered. */
function intendedAt(view: TableView, { buildMode, ship }: Trays, at: string): Action | null {
  if (ship) return { type: "move-ship", from: ship, to: at };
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
  if (buildMode && "harbor" in buildMode) return { type: "place-harbor", at, kind: buildMode.harbor };
  if (own?.kind === "ship" || own?.kind === "warship") return { type: "move-ship", from: at, to: at };
  const fitsOnlyShip = view.places.ship.includes(at) && !view.places.road.includes(at);
  return build(buildMode?.piece === "ship" || (!buildMode && fitsOnlyShip) ? "ship" : "road", at);
}

/** Asks the engine why a tapped place was not offered, and says so in the active player's tray. */
export function explainMiss({ view, trays, commands, shared }: Context, at: string): void {
  const seat = view.active;
  const explain = (action: Action): void =>
    commands.whyNot(seat, action, (refusal) => {
      if (!refusal) {
        if (!commands.allows(seat, action)) trays.tell(seat, ({ table }) => table.notInLesson);
      } else if (action.type === "build-road" && refusal.code === "needs-land" && view.scenario.ships) {
        explain(build("ship", at));
      } else if (refusal.code !== "cannot-afford" || !shared) {
        // A stray tap on a shared screen must not tell the table what the player lacks.
        commands.refuse(seat, refusal);
      }
    });
  const intended = isHuman(view, seat) ? intendedAt(view, trays, at) : null;
  if (intended) explain(intended);
}
