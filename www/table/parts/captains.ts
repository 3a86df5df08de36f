/** The captains at the table. Their remarks lie in the log, where they cover nothing. */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { portrait } from "../../art/portraits.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Context } from "../context.ts";
import type { Remark } from "../remarks.ts";
import type { Turn } from "../turns.ts";

const remarkOf = ({ recent, settings }: Context, turn: Turn | undefined): Remark | undefined =>
  turn && settings.reactions ? recent.remarks.get(turn.number) : undefined;

const sentence = ({ view, words }: Context, { seat, text }: Remark) =>
  words.captains.says(playerAt(view, seat).name, text);

/** Below its turn's row, for as long as that is in sight. */
export function remarkRow(context: Context, turn: Turn) {
  const remark = remarkOf(context, turn);
  return remark
    ? html`<div class="remark" aria-hidden="true">${portrait(remark.captain)}<span>${sentence(context, remark)}</span></div>`
    : nothing;
}

/** A small screen has one line for news. A remark has it only until something else happens. */
export function freshRemark(context: Context, turn: Turn | undefined) {
  const remark = remarkOf(context, turn);
  if (!remark || remark.step < (turn?.lines.at(-1)?.step ?? 0)) return undefined;
  return html`<span class="remark">${portrait(remark.captain)}<span>${remark.text}</span></span>`;
}

export function spokenRemark(context: Context) {
  const remark = remarkOf(context, context.recent.turns.at(-1));
  return remark ? keyed(remark.step, html`<p>${sentence(context, remark)}</p>`) : nothing;
}

/** Who a bot is, in its sheet. */
export function captainCard({ view, words }: Context, seat: Seat) {
  const { bot, captain } = playerAt(view, seat);
  return bot && captain
    ? html`<p class="captain-card">${portrait(captain)}${words.captains.cast[captain].about}</p>`
    : nothing;
}
