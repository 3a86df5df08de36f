import { icon } from "../../art/icons.ts";
import type { Brush } from "../../draft/brushes.ts";
import { toggleAmong } from "../../draft/places.ts";
import { NO_CARDS } from "../../engine/cards.ts";
import type { WondersSpec } from "../../engine/index.ts";
import type { EditorHooks } from "../editor-hooks.ts";
import { wonderPicture } from "./art.ts";

/** The lists of the file's table whose corners earn a wonder. */
const earned = [
  { list: "wall", id: "great-wall" },
  { list: "bridge", id: "great-bridge" },
  { list: "lighthouse", id: "lighthouse" },
] as const;

const cornerBrush = (list: keyof WondersSpec, look: Pick<Brush, "picture" | "label" | "hint">): Brush => ({
  id: list,
  places: "corner",
  ...look,
  apply: ({ scenario }, corner) => toggleAmong(scenario.mechanics.wonders, list, corner),
});

export const editor: EditorHooks = {
  table: "wonders",
  switch: { picture: wonderPicture(), text: ({ mechanics }) => mechanics.wonders },
  brushes: [
    ...earned.map(({ list, id }) =>
      cornerBrush(list, {
        picture: wonderPicture(id),
        label: ({ mechanics }) => mechanics.wonders.names[id],
        hint: ({ mechanics }) => mechanics.wonders.cornerHint,
      }),
    ),
    cornerBrush("no_start", {
      picture: icon("warning"),
      label: ({ mechanics }) => mechanics.wonders.noStartBrush,
      hint: ({ mechanics }) => mechanics.wonders.noStartHint,
    }),
  ],
  preview: ({ wonders }) => ({
    wonders: wonders && {
      levels: 0,
      noStart: wonders.no_start,
      list: earned.map(({ list, id }) => ({
        id,
        corners: wonders[list] ?? [],
        cost: NO_CARDS,
        owner: null,
        level: 0,
      })),
    },
  }),
};
