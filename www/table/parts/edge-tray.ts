/** A player's tray on an edge of the tablet. It is their plaque too. */

import { html, nothing } from "lit";
import { vars } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button, toolButton } from "../../ui/buttons.ts";
import { factRow, playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { TRAY_DEPTH, type TrayPosition } from "../edges.ts";
import { taskOf, waitingText } from "../prompt.ts";
import { above } from "./above.ts";
import { clockFace } from "./clock.ts";
import { peekButton } from "./cover.ts";
import { smallHand } from "./hand.ts";
import { latestNews } from "./log.ts";
import { hasNeedsAround, needsStrip } from "./needs.ts";
import { offerButtons, terms } from "./offer.ts";
import { peek } from "./peek.ts";
import { isNext, roleBadge } from "./roles.ts";
import { developmentCount, holdings, scoreBadge, toggleSheet } from "./scores.ts";
import * as tools from "./tools.ts";

/** The least lengths at which a tray has all of its buttons out, and then the terms of an offer beside them. */
const MEDIUM = 596;
const LONG = 780;
const DEEPEST_DRAWER = 440;

function turnButtons(context: Context, seat: Seat, narrow: boolean) {
  const { view, words, trays } = context;
  const isOnTurn = view.active === seat && view.turn > 0 && view.phase !== "over";
  const isToRoll = isOnTurn && view.phase === "roll";
  const more = { action: "more", press: () => trays.toggle(seat, "more") };
  return html`<div class="turn">
    ${isToRoll ? tools.rollButton(context, seat) : tools.tradeButton(context, seat)}
    ${narrow ? (tools.cancelButton(context, seat) ?? toolButton(more, "menu", words.table.more)) : tools.foldedButtons(context, seat)}
    ${tools.undoButton(context, seat)}${isOnTurn && !isToRoll ? tools.endButton(context, seat) : nothing}
  </div>`;
}

/** With nothing to do, the latest line of the log, the right way up for this player. */
function heading(context: Context, seat: Seat, task: string | null) {
  const news = latestNews(context, seat);
  const line =
    task ?? (context.view.active === seat || context.view.turn === 0 ? waitingText(context) : news);
  return html`<div class="heading">${playerName(context.view, seat)}${clockFace(context, seat)}<span class="task">${line}</span>${roleBadge(context, seat, true)}</div>`;
}

function standing(context: Context, seat: Seat) {
  const open = context.hands[seat];
  const facts = [
    ...developmentCount(context, seat),
    ...holdings(context, seat).filter(({ count }) => count > 0),
  ];
  const score = { action: "player", value: seat, look: "score", press: () => toggleSheet(context, seat) };
  return html`<div class="standing">
    ${button(score, [scoreBadge(context, seat), open ? nothing : factRow(facts)])}
    ${open ? smallHand(context, seat, open) : [peekButton(context, seat), peek(context, seat)]}
  </div>`;
}

export function edgeTray(
  context: Context,
  seat: Seat,
  { x, y, length, angle, across, abuts, inward }: TrayPosition,
) {
  const { view, words, trays } = context;
  const { name, color } = playerAt(view, seat);
  const [task, shown] = [taskOf(context, seat), context.trays.shownOffer(seat)];
  const size = length >= LONG ? "long" : length >= MEDIUM ? "medium" : "narrow";
  // A trade is put together where the buttons were, if the tray is long enough to keep the peek beside it.
  const isComposing = size !== "narrow" && trays.of(seat).drawer?.kind === "trade";
  const switches = {
    asked: task,
    playing: view.active === seat && view.phase !== "over",
    next: isNext(view, seat),
    front: trays.front === seat,
    "has-offer": shown,
    offering: shown?.role === "maker",
    composing: isComposing,
    // Where there is room, the trade stops short of the neighbor's peek.
    yielding: abuts && length >= MEDIUM + TRAY_DEPTH,
  };
  const classes = Object.entries(switches).flatMap(([name, on]) => (on ? name : []));
  const measures = vars({
    "--place": `translate(${x - length / 2}px, ${y - TRAY_DEPTH / 2}px) rotate(${angle}deg)`,
    "--length": `${length}px`,
    "--depth": `${TRAY_DEPTH}px`,
    "--drawer-room": `${Math.min(across - 12, DEEPEST_DRAWER)}px`,
  });
  const buttons = () =>
    shown
      ? offerButtons(context, shown)
      : (tools.voteButtons(context, seat) ?? turnButtons(context, seat, size === "narrow"));
  return html`<section class="tray edge ${size} ${classes.join(" ")}" data-inward=${inward} data-seat=${seat} data-color=${color} tabindex="-1"
    aria-label=${words.table.trayOf(name)} ${measures}>
    <div class="body">
      ${shown && size !== "long" ? clockFace(context, seat) : heading(context, seat, task)}${standing(context, seat)}
      ${shown && !isComposing ? terms(context, shown) : nothing}${isComposing ? nothing : buttons()}
    </div>
    ${hasNeedsAround(context) ? needsStrip(context, seat) : nothing}${above(context, seat)}
  </section>`;
}
