import { markerIcon } from "../../art/index.ts";
import { limits } from "../../engine/limits.ts";
import type { Mechanic } from "../mechanic.ts";
import { board } from "./board.ts";

export const islandBonus = {
  name: "islandBonus",
  events: {
    "island-settled": {
      text: ({ seat, chips }, { name, words }) => words.mechanics.islandBonus.settled(name(seat), chips),
      headline: true,
      sound: () => "bell",
    },
  },
  help: ({ points }, { mechanics, terms }) => ({
    topic: mechanics.islandBonus.topic(points),
    legend: [[markerIcon("chip"), terms.marker.chip]],
  }),
  board,
  editor: {
    table: "island-bonus",
    switch: { picture: markerIcon("chip"), text: ({ mechanics }) => mechanics.islandBonus },
    amounts: [
      {
        key: "points",
        label: ({ mechanics }) => mechanics.islandBonus.points,
        range: limits.mechanics["island-bonus"].points,
      },
    ],
  },
} satisfies Mechanic<"islandBonus">;
