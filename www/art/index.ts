/** The art as elements for the page. The board places the same drawings on its map. */

import type { TemplateResult } from "lit";
import type { Card, Color, Good, HarborKind, PieceView, Terrain } from "../engine/index.ts";
import { cardMotif, developmentCardDrawing, resourceCardDrawing } from "./cards.ts";
import { groundDrawing } from "./ground.ts";
import { logoDrawing } from "./logo.ts";
import * as markers from "./markers.ts";
import { cream, ground } from "./palette.ts";
import { type Drawing, hexPath, layers, picture, put, shape, tone } from "./picture.ts";
import { pieceDrawing, shield } from "./pieces.ts";
import { resourceDrawing } from "./resources.ts";
import { waterMarks } from "./sea-life.ts";
import { fogMark, sceneryDrawing, TOKEN_Y } from "./terrain.ts";

export { die, throwDice } from "./dice.ts";
export { type IconName, icon } from "./icons.ts";
export { centerOf, fly, type Point, reducedMotion } from "./motion.ts";
export { vars } from "./vars.ts";

export const resourceIcon = (resource: Good): TemplateResult =>
  picture(resource, () => resourceDrawing[resource]);

/** `null` is a card's back. */
export const resourceCard = (resource: Good | null): TemplateResult =>
  picture(`resource card ${resource}`, () => resourceCardDrawing(resource), 100, 140);

/** `null` is a card's back. */
export const developmentCard = (card: Card | null): TemplateResult =>
  picture(`development card ${card}`, () => developmentCardDrawing(card), 100, 140);

export const developmentCardIcon = (card: Card): TemplateResult =>
  picture(`development motif ${card}`, () => cardMotif(card), 92);

export const pieceIcon = (kind: PieceView["kind"], color: Color): TemplateResult =>
  picture(
    `${color} ${kind}`,
    () => put(pieceDrawing(kind, color), -1, kind === "road" ? 0 : 6),
    kind === "settlement" ? 66 : 78,
  );

export const emblem = (color: Color): TemplateResult => picture(`${color} emblem`, () => shield(color), 46);

const markerDrawings = {
  robber: put(markers.robber, -4, 3),
  pirate: put(markers.pirate, 0, 8),
  chip: put(markers.chip, 0, -4, 1.6),
  knight: put(markers.helmet, -3, 3),
  point: put(markers.star, 0, 2, 2.1),
  "longest-route": markers.longRoute,
  "largest-army": markers.army,
};

export type Marker = keyof typeof markerDrawings;

export const markerIcon = (marker: Marker): TemplateResult => picture(marker, () => markerDrawings[marker]);

export const harborIcon = (kind: HarborKind): TemplateResult =>
  picture(`harbor ${kind}`, () => markers.harborSign(kind), 64);

export const numberIcon = (total: number): TemplateResult =>
  picture(`number ${total}`, () => markers.numberToken(total), 70);

function tileDrawing(terrain: Terrain, numbered: boolean): Drawing {
  if (terrain !== "sea" && terrain !== "fog")
    return layers(groundDrawing(terrain), sceneryDrawing(terrain, 0, numbered));
  return layers(
    tone(ground[terrain], hexPath({ x: 0, y: 0 }, 93)),
    terrain === "fog"
      ? fogMark(0)
      : put(
          waterMarks("breeze", cream, [
            [-14, -16],
            [14, 20],
          ]),
          0,
          0,
          1.8,
        ),
  );
}

export const terrainIcon = (terrain: Terrain): TemplateResult =>
  picture(terrain, () => tileDrawing(terrain, false), 180, 204);

/** A tile as it lies on the board, with a number large enough to read in a line of text. */
export const tileIcon = (terrain: Terrain, total: number): TemplateResult =>
  picture(
    `${terrain} ${total}`,
    () => layers(tileDrawing(terrain, true), put(markers.numberToken(total), 0, TOKEN_Y + 8, 1.6)),
    170,
    190,
  );

export const logo = (): TemplateResult => picture("logo", () => logoDrawing);

export const fogIcon = (): TemplateResult =>
  picture("fog tile", () => layers(shape(ground.fog, hexPath({ x: 0, y: 0 }, 94)), fogMark(0)), 180, 204);
