/** A player's tray on an edge of the tablet. It is their plaque too. */

import { html, nothing } from "lit";
import { vars } from "../../art/index.ts";
import { goodsOf } from "../../engine/cards.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { askMechanics } from "../../mechanics/index.ts";
import { toolButton } from "../../ui/buttons.ts";
import { factRow, playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { choosesInTray } from "../drawers/demands.ts";
import { reachOf, TRAY_DEPTH, type TrayPosition } from "../edges.ts";
import { taskOf, waitingText } from "../prompt.ts";
import { hasManyKinds } from "../shape.ts";
import { planTray, type TrayPlan, type TrayUse } from "../tray-plan.ts";
import { above } from "./above.ts";
import { headlineBanner } from "./board-notes.ts";
import { clockFace } from "./clock.ts";
import { peekButton } from "./cover.ts";
import { edgeChoice } from "./edge-choices.ts";
import { smallHand } from "./hand.ts";
import { latestNews } from "./log.ts";
import { needsStrip, stripDepth } from "./needs.ts";
import { offerButtons, terms } from "./offer.ts";
import { payout } from "./payout.ts";
import { peek } from "./peek.ts";
import { isNext, roleBadge } from "./roles.ts";
import { railSeats } from "./scores.ts";
import { scoreLine, standings, tokens } from "./standings.ts";
import * as tools from "./tools.ts";

const DEEPEST_DRAWER = 440;

const isOnTurn = ({ view }: Context, seat: Seat): boolean =>
  view.active === seat && view.turn > 0 && view.phase !== "over";

/** Between a player's turns, what the last roll paid them lies where End turn will be. */
function turnButtons(context: Context, seat: Seat, narrow: boolean) {
  const { view, words, trays } = context;
  const isToRoll = isOnTurn(context, seat) && view.phase === "roll";
  const more = { action: "more", press: () => trays.toggle(seat, "more") };
  return html`<div class="turn">
    ${isToRoll ? tools.rollButton(context, seat) : tools.tradeButton(context, seat)}
    ${narrow ? (tools.cancelButton(context, seat) ?? toolButton(more, "menu", words.table.more)) : tools.foldedButtons(context, seat)}
    ${tools.undoButton(context, seat)}${isOnTurn(context, seat) && !isToRoll ? tools.endButton(context, seat) : payout(context, seat)}
  </div>`;
}

/** With nothing to do, the latest line of the log, the right way up for this player. */
function heading(
  context: Context,
  seat: Seat,
  task: string | null,
  { size, race }: TrayPlan,
  hasPayout: boolean,
) {
  const { view } = context;
  const isWaiting = view.turn === 0 || isOnTurn(context, seat) || view.phase === "discard";
  const line = task ?? (isWaiting ? waitingText(context) : latestNews(context, seat));
  return html`<div class="heading">${playerName(view, seat)}${clockFace(context, seat)}<span class="task">${line}</span>${race > 0 ? factRow(tokens(context, seat)) : scoreLine(context, seat)}
    ${roleBadge(context, seat, size !== "narrow")}${hasPayout ? payout(context, seat) : nothing}</div>`;
}

/** A discard shows the hand in its own buttons. */
function standing(context: Context, seat: Seat, { race, hand }: TrayPlan, use: TrayUse) {
  const open = context.hands[seat];
  const covered = () => [peekButton(context, seat), use === "discard" ? nothing : peek(context, seat)];
  return html`<div class="standing">
    ${race > 0 ? standings(context, seat, race) : nothing}${hand === 0 ? nothing : open ? smallHand(context, seat, open) : covered()}
  </div>`;
}

function useOf(context: Context, seat: Seat): TrayUse {
  const { view, trays } = context;
  const shown = trays.shownOffer(seat);
  if (choosesInTray(context, seat)) return view.phase === "discard" ? "discard" : "pick";
  if (!shown) return "turn";
  const turning = trays.offersOf(seat).length > 1 ? 1 : 0;
  return { answers: shown.role === "maker" ? 1 + shown.offer.to.length + turning : 4 };
}

export function edgeTray(context: Context, seat: Seat, position: TrayPosition) {
  const { view, words, trays, hands, ring, size } = context;
  const { x, y, length, angle, across, inward } = position;
  const { name, color, place } = playerAt(view, seat);
  const [task, shown] = [taskOf(context, seat), trays.shownOffer(seat)];
  const use = trays.of(seat).drawer?.kind === "trade" ? "trade" : useOf(context, seat);
  const strip = stripDepth(context);
  const kinds = goodsOf(view).length;
  // A trade unfolds within its tray.
  const hasTrack = use !== "trade" && askMechanics(view, ({ track }) => track).length > 0;
  const reach = reachOf(position, ring, size, {
    hasPlaques: railSeats(context).length > 0,
    hasTrack,
    strip,
    kinds,
  });
  const plan = planTray({
    length,
    reach,
    use,
    kinds,
    players: view.players.length,
    openHand: hands[seat] !== undefined,
    extraTools: askMechanics(view, ({ drawer }) => drawer?.picture).length,
  });
  const isChoosing = use === "discard" || use === "pick";
  const isComposing = plan.tradeRows > 0;
  const switches = {
    asked: task,
    questioned: task !== null && view.phase !== "roll" && view.phase !== "main",
    lit: view.phase === "over" ? place === 1 : task !== null || view.active === seat,
    playing: view.active === seat && view.phase !== "over",
    next: isNext(view, seat),
    front: trays.front === seat,
    composing: isComposing,
    "stacks-trade": hasManyKinds(view) && !isComposing,
    deep: use === "discard" && ring.depth > TRAY_DEPTH,
    "two-rows": plan.tradeRows === 2,
  };
  const classes = Object.entries(switches).flatMap(([name, on]) => (on ? name : []));
  const lengths = {
    "--length": length,
    "--depth": ring.depth,
    "--drawer-room": Math.min(across - reach.lift - strip - 12, DEEPEST_DRAWER),
    "--race": plan.race,
    "--hand": plan.hand,
    "--start": reach.start,
    "--end": reach.end,
    "--lift": reach.lift,
  };
  const measures = vars({
    "--place": `translate(${x - length / 2}px, ${y - ring.depth / 2}px) rotate(${angle}deg)`,
    ...Object.fromEntries(Object.entries(lengths).map(([name, pixels]) => [name, `${pixels}px`])),
  });
  const buttons = () => {
    if (isChoosing) return edgeChoice(context, seat, task ?? "", plan.hint && !switches.deep);
    if (shown) return offerButtons(context, shown);
    return tools.voteButtons(context, seat) ?? turnButtons(context, seat, plan.size === "narrow");
  };
  const hasPayoutAbove = !isChoosing && (isComposing || (isOnTurn(context, seat) && view.phase !== "roll"));
  const line = () =>
    shown && !isComposing
      ? [terms(context, shown), clockFace(context, seat)]
      : heading(context, seat, task, plan, hasPayoutAbove);
  return html`<section class="tray edge ${plan.size} ${classes.join(" ")}" data-inward=${inward} data-seat=${seat} data-color=${color} tabindex="-1"
    aria-label=${words.table.trayOf(name)} ${measures}>
    <div class="body">${line()}${standing(context, seat, plan, use)}${isComposing ? nothing : buttons()}</div>
    ${context.face === "board" ? nothing : headlineBanner(context)}
    ${strip > 0 ? needsStrip(context, seat) : nothing}${above(context, seat)}
  </section>`;
}
