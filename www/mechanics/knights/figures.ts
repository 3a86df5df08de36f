/** What the expansion stands on the board. */
import {
  cityDrawing,
  fallenCityDrawing,
  knightDrawing,
  merchantDrawing,
  padlock,
} from "../../art/knights/pieces.ts";
import { type Drawing, layers, put } from "../../art/picture.ts";
import type { Feature, Figure, Label } from "../../board/feature.ts";
import { upright } from "../../board/pieces.ts";
import { colorOf } from "../../board/scene.ts";
import type { Color, KnightsView, KnightView } from "../../engine/index.ts";
import type { Message } from "../../text/words.ts";
import type { BoardSource } from "../mechanic.ts";
import { ASIDE, animate } from "./motion.ts";

type Knight = Pick<KnightView, "strength" | "active">;

export const knightName =
  ({ strength, active }: Knight): Message =>
  ({ knights: { board, terms } }) =>
    board.knight(terms.knight(strength), active ? terms.active : terms.inactive);

/** It keeps clear of its hex's number, and of the robber. */
export const merchantFigure = (color: Color): Drawing => put(merchantDrawing(color), 30, -36, 0.82);

type Piece = Figure & { labels: Message[]; seat: number };

function citiesOf({ players }: KnightsView, source: BoardSource): Piece[] {
  return players.flatMap(({ walls, metropolises, fallenCities }, seat) => {
    const color = colorOf(source, seat);
    const improved = [...new Set([...walls, ...metropolises.map(({ at }) => at)])].map((at): Piece => {
      const [wall, track] = [walls.includes(at), metropolises.find((each) => each.at === at)?.track];
      const labels: Message[] = [];
      if (track) labels.push(({ knights }) => knights.board.metropolis(knights.terms.track[track]));
      if (wall) labels.push(({ knights }) => knights.terms.piece.wall);
      return {
        at,
        seat,
        labels,
        name: `${color} city ${wall} ${track}`,
        draw: () => cityDrawing(color, wall, track),
      };
    });
    const fallen = fallenCities.map(
      (at): Piece => ({
        at,
        seat,
        labels: [({ knights }) => knights.board.fallenCity],
        name: `${color} fallen city on the board`,
        draw: () => fallenCityDrawing(color),
      }),
    );
    return [...improved, ...fallen];
  });
}

function piecesOf(state: KnightsView, source: BoardSource): Piece[] {
  const knights = state.knights.map(({ at, seat, strength, active }): Piece => {
    const color = colorOf(source, seat);
    return {
      at,
      seat,
      labels: [knightName({ strength, active })],
      name: `${color} knight ${strength} ${active}`,
      draw: () => knightDrawing(strength, active, color),
      numbered: true,
    };
  });
  const merchants = (state.merchant ? [state.merchant] : []).map(
    ({ at, seat }): Piece => ({
      at,
      seat,
      labels: [({ knights }) => knights.terms.piece.merchant],
      name: `${colorOf(source, seat)} merchant`,
      draw: () => merchantFigure(colorOf(source, seat)),
    }),
  );
  return [...citiesOf(state, source), ...knights, ...merchants];
}

export function board(state: KnightsView, source: BoardSource): Feature {
  const { prompt, waitingFor: [asked = 0] = [], players } = source;
  const pieces = piecesOf(state, source);
  // A displaced knight is on no corner until it has retreated, so it is shown thrown aside.
  const routed = prompt?.phase === "retreat" ? prompt : undefined;
  const locks = state.robberLocked ? new Set([source.board.robber, source.board.pirate]) : [];
  return {
    key: routed,
    figures: pieces,
    above(layout) {
      if (!routed) return layers();
      const knight = knightDrawing(routed.strength, routed.active, colorOf(source, asked));
      return upright(put(knight, ASIDE.x, ASIDE.y, ASIDE.scale, ASIDE.degrees), layout.pointOf(routed.from));
    },
    labels: [
      ...pieces.flatMap(({ at, seat, labels }) => labels.map((name) => ({ at, name, owner: players[seat] }))),
      ...[...locks].flatMap((at): Label[] =>
        at ? [{ at, name: ({ knights }) => knights.board.locked }] : [],
      ),
    ],
    ...(state.robberLocked && { outlawBadge: put(padlock, 20, 18, 0.95) }),
    animate: (event, effects) => animate(event, effects, state, source),
  };
}
