import { unsafeCSS } from "lit";
import { mechanics } from "../../mechanics/index.ts";
import captains from "./captains.css?inline";
import devices from "./devices.css?inline";
import drawers from "./drawers.css?inline";
import edgeTray from "./edge-tray.css?inline";
import ending from "./ending.css?inline";
import hand from "./hand.css?inline";
import layout from "./layout.css?inline";
import around from "./layout-around.css?inline";
import beside from "./layout-beside.css?inline";
import publicBoard from "./layout-board.css?inline";
import crowded from "./layout-crowded.css?inline";
import folded from "./layout-folded.css?inline";
import phone from "./layout-hand.css?inline";
import sheets from "./layout-sheets.css?inline";
import tall from "./layout-tall.css?inline";
import log from "./log.css?inline";
import manyKinds from "./many-kinds.css?inline";
import needs from "./needs.css?inline";
import offers from "./offers.css?inline";
import overlays from "./overlays.css?inline";
import roles from "./roles.css?inline";
import scores from "./scores.css?inline";
import standings from "./standings.css?inline";
import surroundings from "./surroundings.css?inline";
import terms from "./terms.css?inline";
import threeDice from "./three-dice.css?inline";
import tray from "./tray.css?inline";

/** A later sheet outranks an earlier one, so the layouts come last. */
export const styles = [
  [ending, scores, roles, log, hand, tray, drawers, offers, terms, needs, captains, devices].map(unsafeCSS),
  mechanics.flatMap((mechanic) => mechanic.styles ?? []),
  [surroundings, overlays, layout, tall, beside, sheets, around, crowded, folded].map(unsafeCSS),
  [edgeTray, standings, publicBoard, phone, manyKinds, threeDice].map(unsafeCSS),
];
