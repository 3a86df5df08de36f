/** On a phone the plaques and the log fold into one row while a sheet is out, so that the map keeps its room. */

import type { Context } from "./context.ts";
import { choosesFromList, demandedPanel } from "./drawers/demands.ts";
import { isReference } from "./drawers/reference.ts";
import { digestOf } from "./events.ts";
import { missedTurns } from "./parts/recap.ts";
import { isBroad, isHand, isShort } from "./shape.ts";
import type { Drawer } from "./tray-state.ts";

const DEEP_DRAWERS: Drawer["kind"][] = ["trade", "cards", "place", "track"];

export function isFolded(context: Context): boolean {
  const { view, shape, size, face, trays, settings } = context;
  const { drawer } = trays.of(trays.holder);
  // A player's sheet is opened from a plaque, which must not move from under the finger.
  if (view.ending || trays.mode === "watch" || isHand(face) || drawer?.kind === "player") return false;
  if (shape === "low") return drawer?.kind === "trade" && isShort(size, shape);
  if (shape !== "tall" || isBroad(size)) return false;
  if ((drawer && DEEP_DRAWERS.includes(drawer.kind)) || isReference(drawer, view)) return true;
  if (choosesFromList(context, trays.holder)) return true;
  if (digestOf(view) && missedTurns(context, trays.holder).length > 0) return true;
  const sheet = () =>
    drawer ?? trays.dice ?? demandedPanel(context, trays.holder) ?? missedTurns(context, trays.holder)[0];
  return isShort(size, shape) && Boolean(settings.guide ?? sheet());
}
