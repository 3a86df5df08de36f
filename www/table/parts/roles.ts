/** Small badges for what a player is just now: in a part of a paired turn, next for one, or spared by the robber. */

import { html, nothing } from "lit";
import { die, emblem, icon } from "../../art/index.ts";
import type { Seat, TableView } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import type { Context } from "../context.ts";
import { type Part, partsOf } from "../pairs.ts";

const partIcon = ({ kind }: Part) => (kind === "first" ? die(5) : icon("build"));

/** The opponents whom the friendly robber spares, while someone is choosing where or whom to rob. */
export const sparedSeats = (view: TableView): Seat[] =>
  view.phase === "move-robber" || view.phase === "steal"
    ? seatsOf(view).filter((seat) => seat !== view.active && playerAt(view, seat).protected)
    : [];

export const isNext = (view: TableView, seat: Seat): boolean => partsOf(view)[1]?.seat === seat;

/** `worded` puts its words beside it, where there is room. */
export function roleBadge({ view, words: { table } }: Context, seat: Seat, worded = false) {
  const [now, next] = partsOf(view);
  const badge = (role: string, picture: unknown, label: string) =>
    html`<span class="role" data-role=${role} role="img" aria-label=${label} title=${label}>${picture}${worded ? label : nothing}</span>`;
  if (sparedSeats(view).includes(seat)) return badge("spared", icon("lock"), table.spared);
  if (now?.seat === seat) return badge("now", partIcon(now), table.partNow[now.kind]);
  return next?.seat === seat ? badge("next", partIcon(next), table.partNext[next.kind]) : nothing;
}

/** Who plays now and who follows. It has no names, so that its width never moves the board. */
export function pairNote({ view, words: { table } }: Context) {
  const [now, next] = partsOf(view);
  if (!now || !next) return undefined;
  const label = table.partOrder[now.kind](playerAt(view, now.seat).name, playerAt(view, next.seat).name);
  const part = (each: Part) =>
    html`<span class=${each === now ? "now" : ""}>${emblem(playerAt(view, each.seat).color)}${partIcon(each)}${table.partVerb[each.kind]}</span>`;
  return html`<span class="pair" role="img" aria-label=${label} title=${label}>${part(now)}${icon("arrow")}${part(next)}</span>`;
}
