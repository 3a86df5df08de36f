import { markerIcon } from "../../art/index.ts";
import { toggled } from "../../draft/places.ts";
import type { Sketch } from "../../draft/sketch.ts";
import type { EditorHooks } from "../editor-hooks.ts";
import { fortressIcon } from "../fortresses/art.ts";
import { calmIcon } from "./art.ts";

/** A drag only adds, so that crossing the path does not break it. */
function extendPath({ scenario }: Sketch, at: string, dragging: boolean): void {
  const { fleet } = scenario.mechanics;
  if (!fleet || (dragging && fleet.path.includes(at))) return;
  fleet.path = toggled(fleet.path, at);
  if (!fleet.path.includes(scenario.pirate ?? "")) scenario.pirate = null;
  if (!fleet.path.includes(fleet.calm ?? "")) delete fleet.calm;
}

/** Only a stop of the fleet's can be calm. */
function toggleCalm({ scenario }: Sketch, at: string): void {
  const { fleet } = scenario.mechanics;
  if (fleet?.calm === at) delete fleet.calm;
  else if (fleet?.path.includes(at)) fleet.calm = at;
}

export const editor: EditorHooks = {
  table: "fleet",
  required: "path = []",
  switch: { picture: fortressIcon(), text: ({ mechanics }) => mechanics.fleet },
  brushes: [
    {
      id: "fleet",
      places: "hex",
      picture: markerIcon("pirate"),
      label: ({ mechanics }) => mechanics.fleet.path,
      hint: ({ mechanics }) => mechanics.fleet.brushHint,
      drags: true,
      apply: (sketch, at, { dragging = false }) => extendPath(sketch, at, dragging),
    },
    {
      id: "calm",
      places: "hex",
      picture: calmIcon(),
      label: ({ mechanics }) => mechanics.fleet.calm,
      hint: ({ mechanics }) => mechanics.fleet.calmHint,
      apply: toggleCalm,
    },
  ],
  preview: ({ fleet }) => ({ fleet }),
  afterSwitch({ scenario }) {
    // Their defaults suit a game with the fleet and one without.
    scenario.robber = scenario.pirate = null;
  },
};
