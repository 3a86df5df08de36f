/** Each step of the first lesson in pictures. */

import type { TemplateResult } from "lit";
import { redDie, whiteDie } from "../../../art/dice.ts";
import { die, icon, markerIcon, pieceIcon, resourceCard, tileIcon } from "../../../art/index.ts";
import { touching } from "../../../board/geometry.ts";
import { spread } from "../../../engine/cards.ts";
import type { Good, Piece, TableView } from "../../../engine/index.ts";
import type { Course } from "../course.ts";
import { type Name, places, rolls } from "./script.ts";

type Row = TemplateResult[];

const own = (piece: Piece) => pieceIcon(piece, "red");
const cards = (...resources: Good[]) => resources.map(resourceCard);
const dice = (seat: number) =>
  (rolls[seat] ?? []).map((value, index) => die(value, index === 0 ? whiteDie : redDie));

const tilesAt = ({ board }: TableView, corner: string): Row =>
  touching(board.hexes, corner).flatMap(({ terrain, number }) => (number ? tileIcon(terrain, number) : []));

const price = ({ costs }: TableView, piece: Piece): Row[] => [cards(...spread(costs[piece])), [own(piece)]];

export const pictures: Course<Name>["pictures"] = {
  settle: (view) => [[own("settlement")], tilesAt(view, places.inland)],
  firstRoad: () => [[own("settlement"), own("road")]],
  neighbors: () => [[pieceIcon("settlement", "blue")], [pieceIcon("settlement", "orange")]],
  port: (view) => [tilesAt(view, places.port), cards("lumber", "brick")],
  firstShip: () => [[own("settlement"), own("ship")]],
  roll: () => [dice(0), cards("lumber", "brick")],
  road: (view) => price(view, "road"),
  pass: () => [dice(0), [pieceIcon("settlement", "blue")]],
  watch: () => [dice(1), cards("wool")],
  rollAgain: () => [dice(0)],
  trade: () => [cards("brick"), cards("wool")],
  ship: (view) => price(view, "ship"),
  sail: () => [[own("ship")], [icon("anchor")]],
  land: (view) => [cards(...spread(view.costs.settlement)), [own("settlement"), markerIcon("chip")]],
};
