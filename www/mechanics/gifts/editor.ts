import { developmentCard, harborIcon, markerIcon } from "../../art/index.ts";
import { toggleAmong } from "../../draft/places.ts";
import type { EditorHooks } from "../editor-hooks.ts";

/** Each list of the file's table, and the gift that lies on its sides. */
const kinds = [
  { list: "chips", gift: "chip", picture: markerIcon("chip") },
  { list: "cards", gift: "card", picture: developmentCard(null) },
  { list: "harbors", gift: "harbor", picture: harborIcon("any") },
] as const;

export const editor: EditorHooks = {
  table: "gifts",
  switch: { picture: developmentCard(null), text: ({ mechanics }) => mechanics.gifts },
  brushes: kinds.map(({ list, gift, picture }) => ({
    id: `gift-${gift}`,
    places: "side",
    picture,
    label: ({ terms }) => terms.marker[gift],
    hint: ({ mechanics }) => mechanics.gifts.brushHint,
    apply: ({ scenario }, side) => toggleAmong(scenario.mechanics.gifts, list, side),
  })),
  preview: ({ gifts }) => ({
    gifts: gifts && kinds.flatMap(({ list, gift }) => gifts[list].map((at) => ({ at, gift, harbor: null }))),
  }),
  harborsGiven: ({ gifts }) => gifts?.harbors.length ?? 0,
};
