/** The art as elements for the page. The board places the same drawings on its map. */

import type { TemplateResult } from "lit";
import type { Card, Color, HarborKind, PieceView, Resource, Terrain } from "../engine/index.ts";
import { cardMotif, developmentCardDrawing, dieDrawing, resourceCardDrawing } from "./cards.ts";
import { logoDrawing } from "./logo.ts";
import * as markers from "./markers.ts";
import { ground } from "./palette.ts";
import { hexPath, layers, picture, put, shape } from "./picture.ts";
import { pieceDrawing, shield } from "./pieces.ts";
import { resourceDrawing } from "./resources.ts";
import { fogMark, groundDrawing, sceneryDrawing, TOKEN_Y } from "./terrain.ts";

export { type IconName, icon } from "./icons.ts";
export { centerOf, fly, type Point, reducedMotion, throwDice } from "./motion.ts";
export { vars } from "./vars.ts";

export const resourceIcon = (resource: Resource): TemplateResult =>
  picture(resource, () => resourceDrawing[resource]);

/** `null` is a card's back. */
export const resourceCard = (resource: Resource | null): TemplateResult =>
  picture(`resource card ${resource}`, () => resourceCardDrawing(resource), 100, 140);

/** `null` is a card's back. */
export const developmentCard = (card: Card | null): TemplateResult =>
  picture(`development card ${card}`, () => developmentCardDrawing(card), 100, 140);

export const developmentCardIcon = (card: Card): TemplateResult =>
  picture(`development motif ${card}`, () => cardMotif(card), 92);

/** The second die of a pair is red. */
export const die = (value: number, index = 0): TemplateResult =>
  picture(`die ${value} ${index}`, () => dieDrawing(value, index === 1));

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

export const terrainIcon = (terrain: Terrain): TemplateResult =>
  picture(terrain, () => layers(groundDrawing(terrain), sceneryDrawing(terrain)), 180, 204);

/** A tile as it lies on the board, with a number large enough to read in a line of text. */
export const tileIcon = (terrain: Terrain, total: number): TemplateResult =>
  picture(
    `${terrain} ${total}`,
    () =>
      layers(
        groundDrawing(terrain),
        sceneryDrawing(terrain, 0, true),
        put(markers.numberToken(total), 0, TOKEN_Y + 8, 1.6),
      ),
    170,
    190,
  );

export const logo = (): TemplateResult => picture("logo", () => logoDrawing);

export const fogIcon = (): TemplateResult =>
  picture("fog tile", () => layers(shape(ground.fog, hexPath({ x: 0, y: 0 }, 94)), fogMark(0)), 180, 204);
