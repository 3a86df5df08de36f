import type { TableView } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Drawer } from "../tray-state.ts";

/** Whether a drawer is a mechanic's long sheet, which can be read through other people's turns. */
export const isReference = (open: Drawer | null, view: TableView): boolean =>
  askMechanics(view, ({ name, drawer, cards }) =>
    open?.kind === "cards" ? cards : open?.kind === name && drawer?.isReference,
  ).some(Boolean);
