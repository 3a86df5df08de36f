import type { Marks } from "../board/choices.ts";
import { kindOf } from "../board/geometry.ts";
import type { Option } from "../board/option.ts";
import type { Action, Piece, Refusal, TableView } from "../engine/index.ts";
import { askMechanics } from "../mechanics/index.ts";
import type { Context } from "./context.ts";
import { asksForPlace, chooserOf, isAllowed, placementOf } from "./placements.ts";
import { tellsOfHand } from "./privacy.ts";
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
      if ("piece" in buildMode)
        return [...builds(view, [buildMode.piece]), ...(buildMode.piece === "ship" ? shipMoves(view) : [])];
      if ("pending" in buildMode) return [];
      return view.harborSites.map((at) => ({ type: "place-harbor", at, kind: buildMode.harbor }));
    default:
      return [];
  }
}

/** Whether the game waits for a place to be chosen at this screen. */
export const needsPlace = ({ view, trays }: Context): boolean =>
  trays.plays(chooserOf(view)) &&
  (["setup", "move-robber", "road-building", "place-harbor"].includes(view.phase) ||
    asksForPlace(view) ||
    trays.buildMode !== null);

/** What the board offers. On a shared screen it must not show what the player can afford. */
export function boardChoices(context: Context): (Action | Option)[] {
  const { hands, view, trays, commands, shared } = context;
  const seat = chooserOf(view);
  if (!trays.plays(seat)) return [];
  const isFree = view.phase === "main" && !trays.buildMode;
  const affordable = new Set(hands[seat]?.actions.map(({ type }) => type));
  const affords = (type: Action["type"]) => shared || !isFree || affordable.has(type);
  const options = isFree
    ? askMechanics(view, ({ places }, state) => places?.options(state, view, affords)).flat()
    : (placementOf(context)?.options ?? []);
  return [
    ...publicChoices(view, trays.buildMode).filter(
      (action) => affords(action.type) && commands.allows(seat, action),
    ),
    ...options.filter((option) => isAllowed(context, seat, option)),
  ];
}

/**
 * The board is calm until a piece is chosen. Where a hand is secret, marks could only promise what it may not be
 * able to pay for, so there are none. A lesson offers one thing at a time, and shows it.
 */
export function boardMarks({ view, trays, shared, settings }: Context): Marks {
  if (view.phase !== "main" || trays.isNarrowed || settings.guide?.allows) return "pieces";
  return shared ? "none" : "specks";
}

/** What a player most likely meant by tapping a place that was not offered. */
function intendedAt(view: TableView, { buildMode, ship }: Trays, at: string): Action | null {
  if (ship) return { type: "move-ship", from: ship, to: at };
  const kind = kindOf(at);
  if (view.phase === "move-robber") {
    if (kind !== "hex") return null;
    const isLand = view.board.hexes.some((hex) => hex.at === at && hex.terrain !== "sea");
    return { type: isLand ? "move-robber" : "move-pirate", to: at };
  }
  const own =
    view.phase === "main" && view.pieces.find((piece) => piece.at === at && piece.seat === view.active);
  const piece = buildMode && "piece" in buildMode ? buildMode.piece : null;
  if (kind === "corner") return build(piece === "city" || (own && !piece) ? "city" : "settlement", at);
  if (kind !== "side") return null;
  if (view.phase === "place-harbor") return { type: "place-harbor", at };
  if (buildMode && "harbor" in buildMode) return { type: "place-harbor", at, kind: buildMode.harbor };
  if (piece === "road") return build("road", at);
  if (own && own.kind !== "road") return { type: "move-ship", from: at, to: at };
  const fitsOnlyShip = view.places.ship.includes(at) && !view.places.road.includes(at);
  return build(piece === "ship" || fitsOnlyShip ? "ship" : "road", at);
}

/** The same, where a mechanic may know better. */
function meantAt(context: Context, at: string): Action | null {
  const { view, trays } = context;
  const isFree = view.phase === "main" && !trays.isNarrowed;
  const [special] = isFree
    ? askMechanics(view, ({ places }, state) => places?.intended(state, view, at))
    : [];
  return placementOf(context)?.actionAt(at) ?? special ?? intendedAt(view, trays, at);
}

/** Says what a tapped piece of a mechanic's is, or asks the engine why the place was not offered. */
export function explainMiss(context: Context, at: string): void {
  const { view, trays, commands, shared } = context;
  const seat = chooserOf(view);
  const [text] =
    needsPlace(context) || trays.ship
      ? []
      : askMechanics(view, ({ places }, state) => places?.describe(state, view, at));
  if (text) trays.change(trays.trayFor(seat), { note: { text, notice: true } });
  const intended = !text && trays.plays(seat) ? meantAt(context, at) : null;
  if (!intended) return;
  // Any reason against a card would tell whether it is held.
  if (shared && intended.type.startsWith("play-")) {
    trays.tell(seat, ({ table }) => table.notThere);
    return;
  }
  const tell = (action: Action, refusal: Refusal | null): void => {
    // A stray tap on a shared screen must do the same whatever the player holds.
    if (!refusal || (shared && tellsOfHand(refusal))) {
      if (!commands.allows(seat, action)) trays.tell(seat, ({ table }) => table.notInLesson);
    } else if (refusal.code === "must-move" && action.type === "move-ship") {
      // The ship is free to move, but was not on offer.
      const canSail = view.shipMoves.some(({ from, to }) => from === at && to.length > 0);
      trays.tell(seat, ({ table }) => (canSail ? table.notInLesson : table.nowhereToSail));
    } else commands.refuse(seat, refusal);
  };
  commands.whyNot(seat, intended, (refusal) => {
    const mayBeShip = intended.type === "build-road" && view.scenario.ships && !trays.buildMode;
    if (!mayBeShip || (refusal?.code !== "needs-land" && refusal?.code !== "not-connected"))
      return tell(intended, refusal);
    // On a coast that no road reaches, the pirate is the likelier puzzle.
    const ship = build("ship", at);
    commands.whyNot(seat, ship, (other) =>
      refusal.code === "needs-land" || other?.code === "pirate-blocks"
        ? tell(ship, other)
        : tell(intended, refusal),
    );
  });
}
