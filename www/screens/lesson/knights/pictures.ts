/** Each step of the lesson of Cities & Knights in pictures. */

import { redDie } from "../../../art/dice.ts";
import { die, markerIcon, pieceIcon, resourceCard } from "../../../art/index.ts";
import { eventFaceIcon, yellowDie } from "../../../art/knights/dice.ts";
import {
  barbarianIcon,
  defenderIcon,
  knightIcon,
  metropolisIcon,
  wallIcon,
} from "../../../art/knights/pieces.ts";
import { progressBack, progressCard, trackIcon } from "../../../art/knights/progress.ts";
import { spread } from "../../../engine/cards.ts";
import type { KnightsCosts, TableView } from "../../../engine/index.ts";
import type { Course } from "../course.ts";
import { type Name, rolls } from "./script.ts";

const knight = (strength: number, active: boolean) => knightIcon(strength, active, "red");

const price = (view: TableView, purchase: keyof KnightsCosts) =>
  spread(view.citiesAndKnights?.costs[purchase] ?? {}).map(resourceCard);

const [[red, yellow], , , [luckyRed]] = rolls;

export const pictures: Course<Name>["pictures"] = {
  roll: () => [[die(red, redDie), die(yellow, yellowDie), eventFaceIcon("ship")]],
  improve: () => [[resourceCard("paper")], [trackIcon("science")]],
  recruit: (view) => [price(view, "knight"), [knight(1, false)]],
  activate: (view) => [price(view, "activation"), [knight(1, true)]],
  pass: () => [[eventFaceIcon("ship")], [barbarianIcon()]],
  gate: () => [[eventFaceIcon("science"), die(luckyRed, redDie)], [progressBack("science")]],
  play: () => [[progressCard("irrigation")], [resourceCard("grain")]],
  chase: () => [[knight(1, true)], [markerIcon("robber")]],
  steal: () => [[markerIcon("robber")], [resourceCard(null)]],
  promote: (view) => [price(view, "promotion"), [knight(2, false)]],
  reactivate: (view) => [price(view, "activation"), [knight(2, true)]],
  wall: (view) => [price(view, "wall"), [wallIcon("red")]],
  brace: () => [[barbarianIcon()], [pieceIcon("city", "red")]],
  attack: () => [[knight(2, true), knightIcon(1, true, "blue")], [barbarianIcon()]],
  excel: () => [[defenderIcon()], [resourceCard("cloth"), trackIcon("trade")]],
  metropolis: () => [[pieceIcon("city", "red")], [metropolisIcon("trade", "red")]],
};
