/** Everything that can be put on the map by pointing at it. */
import {
  developmentCard,
  harborIcon,
  icon,
  markerIcon,
  numberIcon,
  pieceIcon,
  wonderPicture,
} from "../art/index.ts";
import type { PlaceKind } from "../board/geometry.ts";
import type { Color, Role } from "../engine.ts";
import { connected, setRole } from "./edits/areas.ts";
import {
  type Ground,
  landOf,
  numberNewLand,
  paint,
  setNumber,
  swapNumbers,
  swapTiles,
} from "./edits/cells.ts";
import { harborKinds, toggleHarbor } from "./edits/harbors.ts";
import * as mechanics from "./edits/mechanics.ts";
import { clearPlace } from "./edits/places.ts";
import { groundPicture, linePicture, rolePicture } from "./pictures.ts";
import type { Sketch } from "./sketch.ts";
import type { Words } from "./text/index.ts";
import type { Workbench } from "./workbench.ts";

export type Brush = {
  id: string;
  places: PlaceKind;
  picture: unknown;
  label(words: Words): string;
  /** Its picture says it all, so the label is for screen readers only. */
  wordless?: boolean;
  hint(words: Words): string;
  apply(sketch: Sketch, at: string, how: { bench: Workbench; dragging?: boolean; first?: string }): void;
  /** It acts on every place that a drag passes. */
  drags?: boolean;
  /** It reaches outside the frame. */
  paints?: boolean;
  /** It acts on two places. */
  pairs?: boolean;
  /** Runs when a tap or a drag ends. */
  finish?(sketch: Sketch, before: Sketch): void;
  /** The brush to take up after it. */
  next?(): Brush | undefined;
};

const hint = (name: keyof Words["hints"]) => (words: Words) => words.hints[name];

export const tiles = ["forest", "hills", "pasture", "fields", "mountains", "gold", "desert", "sea"] as const;
export const tokens = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

const swap = (id: string, change: typeof swapTiles): Brush => ({
  id,
  places: "hex",
  picture: icon("trade"),
  label: (words) => words.swap,
  hint: hint("swap"),
  pairs: true,
  apply: (sketch, at, { first = at }) => change(sketch, first, at),
});

const ground = (terrain: Ground): Brush => ({
  id: terrain,
  places: "hex",
  picture: groundPicture(terrain),
  label: (words) =>
    terrain === "dealt" ? words.random : terrain === "blank" ? words.erase : words.terms.terrain[terrain],
  hint: hint(terrain === "fog" || terrain === "dealt" || terrain === "blank" ? terrain : "paint"),
  drags: true,
  paints: true,
  apply: (sketch, at) => paint(sketch, at, terrain),
  finish: numberNewLand,
});

export const fogBrush = ground("fog");
export const swapBrush = swap("swap-tiles", swapTiles);

export const terrainBrushes = [...tiles.map(ground), fogBrush, ground("dealt"), ground("blank"), swapBrush];

const token = (number: number | null): Brush => ({
  id: `number-${number ?? "none"}`,
  places: "hex",
  picture: number ? numberIcon(number) : icon("erase"),
  label: (words) => `${number ?? words.erase}`,
  wordless: number !== null,
  hint: hint(number ? "number" : "erase"),
  apply: (sketch, at) => setNumber(sketch, at, number),
});

export const numberBrushes = [...tokens.map(token), token(null), swap("swap-numbers", swapNumbers)];

export const harborBrushes = [
  ...[...harborKinds, "dealt" as const].map(
    (kind): Brush => ({
      id: `harbor-${kind}`,
      places: "side",
      picture: kind === "dealt" ? icon("shuffle") : harborIcon(kind),
      label: ({ random, terms }) =>
        kind === "dealt" ? random : kind === "any" ? "3:1" : terms.resource[kind],
      hint: hint("harbor"),
      apply: (sketch, at) => toggleHarbor(sketch, at, kind),
    }),
  ),
  {
    id: "harbor-none",
    places: "side",
    picture: icon("erase"),
    label: (words) => words.erase,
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
    label: (words) => words.roles[role],
    hint: (words) => words.roleNotes[role],
    drags: true,
    apply(sketch, at, { bench }) {
      const land = landOf(sketch);
      const hexes = bench.wholeIslands ? connected(at, land) : [at];
      if (land.includes(at)) for (const hex of hexes) setRole(sketch, hex, role);
    },
  }),
);

const gifts = [
  ["chips", "chip", markerIcon("chip")],
  ["cards", "card", developmentCard(null)],
  ["harbors", "harbor", harborIcon("any")],
] as const;

export const giftBrushes = gifts.map(
  ([kind, name, picture]): Brush => ({
    id: `gift-${name}`,
    places: "side",
    picture,
    label: ({ terms }) => terms.marker[name],
    hint: hint("gift"),
    apply: (sketch, at) => mechanics.toggleGift(sketch, at, kind),
  }),
);

export const villageBrushes = tokens.map(
  (number): Brush => ({
    ...token(number),
    id: `village-${number}`,
    places: "corner",
    hint: hint("village"),
    apply: (sketch, at) => mechanics.toggleVillage(sketch, at, number),
  }),
);

export const fleetBrush: Brush = {
  id: "fleet",
  places: "hex",
  picture: markerIcon("fleet"),
  label: (words) => words.fleetPath,
  hint: hint("fleet"),
  drags: true,
  apply: (sketch, at, { dragging = false }) => mechanics.extendFleetPath(sketch, at, dragging),
};

export const colors: Color[] = ["red", "blue", "white", "orange"];

/** Each leads to the next, so that sixteen taps on the map lay out every line. */
export const lineBrushes: Brush[] = colors
  .flatMap((color) => mechanics.lineParts.map((part) => ({ color, part })))
  .map(({ color, part }, index) => ({
    id: `${color}-${part}`,
    places: part === "ship" ? "side" : "corner",
    picture: part === "settlement" || part === "ship" ? pieceIcon(part, color) : linePicture(part, color),
    label: ({ terms }) => ({ ...terms.piece, ...terms.marker })[part],
    hint: (words) => words.lineHints[part](words.terms.color[color]),
    apply: (sketch, at) => mechanics.placeLinePart(sketch, at, color, part),
    next: () => lineBrushes[index + 1],
  }));

const wonderCorners = [
  ["wall", "great-wall"],
  ["bridge", "great-bridge"],
  ["no_start", null],
] as const;

export const wonderBrushes = wonderCorners.map(
  ([kind, wonder]): Brush => ({
    id: kind,
    places: "corner",
    picture: wonder ? wonderPicture(wonder) : icon("warning"),
    label: (words) => (wonder ? words.terms.wonder[wonder] : words.noStart),
    hint: hint(wonder ? "wonder" : "noStart"),
    apply: (sketch, at) => mechanics.toggleWonderCorner(sketch, at, kind),
  }),
);
