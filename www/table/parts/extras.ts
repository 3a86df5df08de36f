/** Buttons that a tray has only at some moments. */

import { nothing } from "lit";
import { icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { isHuman, playerAt } from "../../engine/players.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { trayOf } from "../context.ts";
import { nextHolder } from "../seating.ts";

export function extras(context: Context, seat: Seat): Content {
  const { view, words, trays } = context;
  if (view.phase === "over") {
    const press = () => trays.set({ overlay: null });
    return trays.overlay === "board"
      ? button({ action: "result", look: "primary", press }, [icon("trophy"), words.table.seeResult])
      : nothing;
  }
  const due = nextHolder(view);
  if (trays.mode === "pass" && seat !== due) {
    const label = words.table.takeDevice(playerAt(view, due).name);
    return button({ action: "give-back", look: "primary", press: () => trays.passTo(due) }, label);
  }
  const building = view.phase === "main" && view.active === seat && isHuman(view, seat);
  return building
    ? askMechanics(view, (mechanic, state) => mechanic.actions?.(state, trayOf(context, seat)))
    : nothing;
}
