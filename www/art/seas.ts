/** Each scenario's water and light. The land, the numbers and the pieces look the same in all. */

import type { ScenarioId } from "../engine/index.ts";
import type { Creature, Weather } from "./sea-life.ts";

export type Sea = {
  /** The water of the map itself, on which every piece must read. */
  open: string;
  /** The ocean far from the map. */
  deep: string;
  /** From the open water in to the beach. */
  shallows: [string, string, string];
  /** The sun or the moon, on the water in the upper left and on the surf. */
  light: string;
  weather: Weather;
  creature: Creature;
};

export const seas: Record<ScenarioId, Sea> = {
  // A fair noon.
  base: {
    open: "#469fb6",
    deep: "#185a7c",
    shallows: ["#57b0bf", "#72c3c6", "#9cd9cf"],
    light: "#f4fbe6",
    weather: "breeze",
    creature: "serpent",
  },
  // A fresh morning.
  "new-shores": {
    open: "#4c9ccb",
    deep: "#1b4f8c",
    shallows: ["#5eafd3", "#7cc5da", "#a8dfdf"],
    light: "#fff3d2",
    weather: "breeze",
    creature: "whale",
  },
  // Lagoons in the tropics.
  "four-islands": {
    open: "#2fa6cc",
    deep: "#0a5c9c",
    shallows: ["#48bfd9", "#76d7e0", "#b2eee6"],
    light: "#ffffff",
    weather: "glitter",
    creature: "dolphins",
  },
  // Overcast and cold.
  "fog-islands": {
    open: "#7f9ca8",
    deep: "#425b6b",
    shallows: ["#8dabb3", "#a0bcbe", "#b9cfcb"],
    light: "#eef2f0",
    weather: "mist",
    creature: "whale",
  },
  // The heat of the afternoon.
  "through-the-desert": {
    open: "#58a5a6",
    deep: "#246470",
    shallows: ["#74b6ab", "#98c8b0", "#c3dcb6"],
    light: "#ffd27f",
    weather: "calm",
    creature: "dolphins",
  },
  // Jade reefs.
  "forgotten-tribe": {
    open: "#4f9c90",
    deep: "#124f4d",
    shallows: ["#63ad9c", "#83c1a9", "#b0d9bb"],
    light: "#f0f7c0",
    weather: "calm",
    creature: "turtle",
  },
  // A violet dusk.
  "cloth-for-catan": {
    open: "#8593c8",
    deep: "#41417f",
    shallows: ["#95a6d2", "#acbadb", "#cdd0e4"],
    light: "#ffcfc4",
    weather: "calm",
    creature: "dolphins",
  },
  // A gale by moonlight.
  "pirate-islands": {
    open: "#648fa0",
    deep: "#172a3c",
    shallows: ["#729eaa", "#86b0b5", "#a5c6c4"],
    light: "#d5e5f7",
    weather: "gale",
    creature: "serpent",
  },
  // A golden evening.
  wonders: {
    open: "#6899c6",
    deep: "#2c4684",
    shallows: ["#7fabc9", "#a0c0c9", "#cdd7c4"],
    light: "#ffc877",
    weather: "glitter",
    creature: "dolphins",
  },
  // Dawn.
  "new-world": {
    open: "#62a3ba",
    deep: "#34578a",
    shallows: ["#7bb3c2", "#9ec5c8", "#cbd9d0"],
    light: "#ffc2a8",
    weather: "glitter",
    creature: "turtle",
  },
};

/** The style of the element that a map is drawn on. */
export const ocean = ({ open, deep, light, shallows: [far, , near] }: Sea) => ({
  // By way of the shallows' colours, since a warm light straight on deep water is grey.
  background: `radial-gradient(75% 75% at 0 0, ${light}, ${near} 22%, ${far}e6 45%, ${open}00), radial-gradient(farthest-corner, ${open} 25%, ${deep})`,
});
