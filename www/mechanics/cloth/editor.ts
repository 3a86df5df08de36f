import { numberBrush } from "../../draft/brushes.ts";
import { samePlace } from "../../draft/places.ts";
import type { Sketch } from "../../draft/sketch.ts";
import { limits } from "../../engine/limits.ts";
import type { EditorHooks } from "../editor-hooks.ts";
import { clothIcon } from "./art.ts";

function toggleVillage({ scenario }: Sketch, corner: string, number: number): void {
  const { cloth } = scenario.mechanics;
  if (!cloth) return;
  const there = cloth.villages.find((village) => samePlace(village.corner, corner));
  cloth.villages = cloth.villages.filter((village) => village !== there);
  if (there?.number !== number) cloth.villages.push({ corner, number });
}

const ranges = limits.mechanics.cloth;

export const editor: EditorHooks = {
  table: "cloth",
  switch: { picture: clothIcon(), text: ({ mechanics }) => mechanics.cloth },
  brushes: limits.tokens.map((number) => ({
    ...numberBrush(number),
    id: `village-${number}`,
    places: "corner",
    hint: ({ mechanics }) => mechanics.cloth.brushHint,
    apply: (sketch, at) => toggleVillage(sketch, at, number),
  })),
  amounts: [
    { key: "per_village", label: ({ mechanics }) => mechanics.cloth.perVillage, range: ranges.per_village },
    { key: "store", label: ({ mechanics }) => mechanics.cloth.store, range: ranges.store },
    {
      key: "ends_at_empty",
      label: ({ mechanics }) => mechanics.cloth.emptyToEnd,
      range: ({ cloth }) => ({ min: 1, max: cloth?.villages.length || 1 }),
    },
  ],
  preview: ({ cloth }) => ({
    cloth: cloth && {
      store: cloth.store,
      endsAtEmpty: 0,
      villages: cloth.villages.map(({ corner, number }) => ({
        at: corner,
        number,
        cloth: cloth.per_village,
        partners: [],
      })),
    },
  }),
};
