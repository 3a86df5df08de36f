import { developmentCardDrawing } from "../../art/cards.ts";
import { chip, harborSign } from "../../art/markers.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, put, softly } from "../../art/picture.ts";
import type { Feature, Label } from "../../board/feature.ts";
import type { Layout } from "../../board/layout.ts";
import { stand } from "../../board/map-layer.ts";
import type { GiftView } from "../../engine/index.ts";
import { wrapped } from "./art.ts";

function drawGift({ at, gift, harbor }: GiftView, layout: Layout): Drawing {
  const present = {
    chip: () => put(chip, 0, -2, 0.9),
    card: () => put(developmentCardDrawing(null), 0, 0, 0.42, -8),
    harbor: () => put(harborSign(harbor ?? "any"), 0, 0, 0.9),
  }[gift]();
  return stand(softly(wrapped(present)), layout.offshore(at, 4), 0.95);
}

const label = ({ at, gift, harbor }: GiftView): Label => ({
  at,
  name: ({ board, mechanics, terms }) =>
    board.option(mechanics.gifts.gift, harbor ? terms.harbor(harbor) : terms.marker[gift]),
});

export const board = (gifts: GiftView[]): Feature => ({
  key: gifts,
  below: (layout) => layers(gifts.map((gift) => drawGift(gift, layout))),
  labels: gifts.map(label),
});
