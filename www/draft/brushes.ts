/** What can be put on the map by pointing at it. The mechanics add brushes of their own. */

import { harborIcon, icon, markerIcon, numberIcon } from "../art/index.ts";
import type { PlaceKind } from "../board/geometry.ts";
import type { Role } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import type { Words } from "../text/words.ts";
import { connected, setRole } from "./areas.ts";
import { type Ground, landOf, numberNewLand, paint, setNumber, swapNumbers, swapTiles } from "./cells.ts";
import { harborKinds, toggleHarbor } from "./harbors.ts";
import { groundPicture, rolePicture } from "./pictures.ts";
import { clearPlace } from "./places.ts";
import type { Sketch } from "./sketch.ts";

export type Brush = {
  id: string;
  places: PlaceKind;
  picture: unknown;
  label(words: Words): string;
  /** Its picture says it all, so the label is for screen readers only. */
  wordless?: boolean;
  hint(words: Words): string;
  apply(
    sketch: Sketch,
    at: string,
    how: { wholeIslands?: boolean; dragging?: boolean; first?: string },
  ): void;
  /** It acts on every place that a drag passes. */
  drags?: boolean;
  /** It reaches outside the frame. */
  paints?: boolean;
  /** It acts on two places. */
  pairs?: boolean;
  /** Runs when a tap or a drag ends. */
  finish?(sketch: Sketch, before: Sketch): void;
  /** The brush to take up after it. */
  next?(sketch: Sketch): Brush | undefined;
};

const hint = (name: keyof Words["editor"]["hints"]) => (words: Words) => words.editor.hints[name];

export const tiles = ["forest", "hills", "pasture", "fields", "mountains", "gold", "desert", "sea"] as const;

const swap = (id: string, change: typeof swapTiles): Brush => ({
  id,
  places: "hex",
  picture: icon("trade"),
  label: (words) => words.editor.swap,
  hint: hint("swap"),
  pairs: true,
  apply: (sketch, at, { first = at }) => change(sketch, first, at),
});

const ground = (terrain: Ground): Brush => ({
  id: terrain,
  places: "hex",
  picture: groundPicture(terrain),
  label: (words) =>
    terrain === "dealt"
      ? words.editor.random
      : terrain === "blank"
        ? words.editor.erase
        : words.terms.terrain[terrain],
  hint: hint(terrain === "fog" || terrain === "dealt" || terrain === "blank" ? terrain : "paint"),
  drags: true,
  paints: true,
  apply: (sketch, at) => paint(sketch, at, terrain),
  finish: numberNewLand,
});

export const fogBrush = ground("fog");
export const swapBrush = swap("swap-tiles", swapTiles);

export const terrainBrushes = [...tiles.map(ground), fogBrush, ground("dealt"), ground("blank"), swapBrush];

export const numberBrush = (number: number | null): Brush => ({
  id: `number-${number ?? "none"}`,
  places: "hex",
  picture: number ? numberIcon(number) : icon("erase"),
  label: (words) => `${number ?? words.editor.erase}`,
  wordless: number !== null,
  hint: hint(number ? "number" : "erase"),
  apply: (sketch, at) => setNumber(sketch, at, number),
});

export const numberBrushes = [
  ...limits.tokens.map(numberBrush),
  numberBrush(null),
  swap("swap-numbers", swapNumbers),
];

export const harborBrushes = [
  ...[...harborKinds, "dealt" as const].map(
    (kind): Brush => ({
      id: `harbor-${kind}`,
      places: "side",
      picture: kind === "dealt" ? icon("shuffle") : harborIcon(kind),
      label: ({ editor, terms }) =>
        kind === "dealt" ? editor.random : kind === "any" ? "3:1" : terms.resource[kind],
      hint: hint("harbor"),
      apply: (sketch, at) => toggleHarbor(sketch, at, kind),
    }),
  ),
  {
    id: "harbor-none",
    places: "side",
    picture: icon("erase"),
    label: (words) => words.editor.erase,
    hint: hint("erase"),
    apply: clearPlace,
  } satisfies Brush,
];

export const outlawBrush = (who: "robber" | "pirate"): Brush => ({
  id: who,
  places: "hex",
  picture: markerIcon(who),
  label: ({ terms }) => terms.marker[who],
  hint: hint(who),
  apply: (sketch, at) => Object.assign(sketch.scenario, { [who]: at }),
});

const roles: Role[] = ["start", "foreign", "start-or-foreign", "neutral", "closed"];

export const roleBrushes = roles.map(
  (role): Brush => ({
    id: role,
    places: "hex",
    picture: rolePicture(role),
    label: (words) => words.editor.roles[role],
    hint: (words) => words.editor.roleNotes[role],
    drags: true,
    apply(sketch, at, { wholeIslands }) {
      const land = landOf(sketch);
      const hexes = wholeIslands ? connected(at, land) : [at];
      if (land.includes(at)) for (const hex of hexes) setRole(sketch, hex, role);
    },
  }),
);
