import { pieceIcon } from "../../art/index.ts";
import { playerPaint } from "../../art/palette.ts";
import { cornerNames, hexOf, sideNames } from "../../board/geometry.ts";
import type { Brush } from "../../draft/brushes.ts";
import { samePlace } from "../../draft/places.ts";
import type { Sketch } from "../../draft/sketch.ts";
import type { Color, Scenario } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import { colors } from "../../engine/players.ts";
import type { EditorHooks } from "../editor-hooks.ts";
import { beachheadIcon, fortressIcon } from "./art.ts";

const lineParts = ["settlement", "ship", "beachhead", "fortress"] as const;

type LinePart = (typeof lineParts)[number];

/** A file has no half-made line, so a new one starts with all its parts in one place. */
function placeLinePart({ scenario }: Sketch, at: string, color: Color, part: LinePart): void {
  const lines = scenario.mechanics.fortresses?.lines ?? [];
  const line = lines.find((each) => each.color === color);
  const index = (part === "ship" ? sideNames : cornerNames).indexOf(at.slice(hexOf(at).length + 1));
  const [corner, ship] = [`${hexOf(at)}:${cornerNames[index]}`, `${hexOf(at)}/${sideNames[index]}`];
  if (line) line[part] = at;
  else lines.push({ color, settlement: corner, ship, beachhead: corner, fortress: corner });
}

const partPicture = (part: LinePart, color: Color) =>
  part === "settlement" || part === "ship"
    ? pieceIcon(part, color)
    : { beachhead: beachheadIcon, fortress: fortressIcon }[part](playerPaint[color].main);

/** Green and purple come with a fifth player, or with a line that they already have. */
const colorsOf = ({ players, mechanics }: Scenario): Color[] =>
  colors.filter(
    (color, index) =>
      index + 1 < limits.extensionPlayers ||
      Math.max(...players) >= limits.extensionPlayers ||
      mechanics.fortresses?.lines.some((line) => line.color === color),
  );

const brushesOf = (color: Color): Brush[] => brushes.filter(({ id }) => id.startsWith(color));

/** Each leads to the next, so that four taps a colour lay out every line. */
const brushes: Brush[] = colors
  .flatMap((color) => lineParts.map((part) => ({ color, part })))
  .map(({ color, part }, index) => ({
    id: `${color}-${part}`,
    places: part === "ship" ? "side" : "corner",
    picture: partPicture(part, color),
    label: ({ terms, mechanics }) =>
      part === "settlement" || part === "ship" ? terms.piece[part] : mechanics.fortresses[part],
    hint: ({ terms, mechanics }) => mechanics.fortresses.brushHints[part](terms.color[color]),
    apply: (sketch, at) => placeLinePart(sketch, at, color, part),
    next({ scenario }) {
      const offered = colorsOf(scenario).flatMap(brushesOf);
      return brushes.slice(index + 1).find((brush) => offered.includes(brush));
    },
  }));

export const editor: EditorHooks = {
  table: "fortresses",
  switch: "fleet",
  rows: (scenario) =>
    colorsOf(scenario).map((color) => ({
      name: ({ terms }) => terms.color[color],
      brushes: brushesOf(color),
    })),
  amounts: [
    {
      key: "chips",
      label: ({ mechanics }) => mechanics.fortresses.strength,
      range: limits.mechanics.fortresses.chips,
    },
  ],
  preview: ({ fortresses }) => ({
    fortresses: fortresses?.lines.map(({ color, settlement, beachhead, fortress }) => ({
      seat: colors.indexOf(color),
      at: fortress,
      beachhead,
      // With no chips it is not drawn, as suits one that is yet to be placed.
      chips: samePlace(fortress, settlement) ? 0 : fortresses.chips,
      ships: 0,
      canAttack: false,
      odds: [],
    })),
  }),
  pieces: ({ fortresses }) =>
    (fortresses?.lines ?? []).flatMap((line) =>
      (["settlement", "ship"] as const).map((kind) => ({
        kind,
        at: line[kind],
        seat: colors.indexOf(line.color),
      })),
    ),
  retell({ code, at, message }, { fortresses }) {
    // A line that is still being laid has its later parts on its settlement, which is no fault of theirs.
    const unplaced = (fortresses?.lines ?? []).flatMap(({ settlement, beachhead, fortress }) =>
      [beachhead, fortress].filter((part) => samePlace(part, settlement)),
    );
    const isEarly = code === "fortress-out-of-reach" && at && unplaced.includes(at);
    return isEarly ? { code: "line-missing", message } : undefined;
  },
};
