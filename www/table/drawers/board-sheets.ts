/** The sheets that a mechanic opens from the board: for a piece that was tapped, and for its track. */
import type { Seat } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import { type Context, trayOf } from "../context.ts";
import { narrationOf } from "../events.ts";
import type { Panel } from "./panel.ts";

export function placePanel(context: Context, seat: Seat, at: string): Panel | undefined {
  // Like the costs, it does not show others what can be afforded.
  const tray = { ...trayOf(context, seat), ...(context.shared && { hand: undefined }) };
  const [sheet] = askMechanics(context.view, ({ places }, state) => places?.sheet(state, at, tray));
  return sheet && { name: "place", ...sheet };
}

export function trackPanel({ view, words }: Context): Panel | undefined {
  const [sheet] = askMechanics(view, ({ track }, state) => track?.sheet(state, narrationOf(view, words)));
  return sheet && { name: "track", ...sheet };
}
