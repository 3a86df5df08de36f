import { goodsOf } from "../engine/cards.ts";
import type { TableView } from "../engine/index.ts";
import { DEEP_TRAY, type Ring, ringOf } from "./edges.ts";
import { hasManyKinds, type Size } from "./shape.ts";
import { spareInDiscard } from "./tray-plan.ts";

/** Where a tray is too short for a discard in one row, all grow by a row until everyone has discarded. */
export function ringFor(view: TableView, count: number, size: Size, stands: boolean): Ring {
  const ring = ringOf(count, size, stands);
  const isCramped =
    view.phase === "discard" &&
    hasManyKinds(view) &&
    ring.positions.some(({ length }) => spareInDiscard(length, goodsOf(view).length) < 0);
  return isCramped ? ringOf(count, size, stands, DEEP_TRAY) : ring;
}
