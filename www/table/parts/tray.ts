/** The one tray of a player alone, or of a device that is passed. */

import { html, nothing } from "lit";
import { emblem } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { standstill, taskOf } from "../prompt.ts";
import { above } from "./above.ts";
import { costs } from "./costs.ts";
import { dealButtons, terms } from "./deal.ts";
import { hand } from "./hand.ts";
import * as tools from "./tools.ts";

const heading = (context: Context, seat: Seat, task: string | null) =>
  html`<div class="heading">
    ${emblem(playerAt(context.view, seat).color)}
    <p role="status">${playerName(context.view, seat)}<span class="task">${task ?? standstill(context)}</span></p>
  </div>`;

const turnButtons = (context: Context, seat: Seat) =>
  html`<div class="openers">
      ${tools.cardsButton(context, seat)}${tools.tradeButton(context, seat)}
      ${context.compact ? tools.buildButton(context, seat) : nothing}${tools.mechanicButtons(context, seat)}
    </div>
    <div class="turn">${tools.rollButton(context, seat)}${tools.endButton(context, seat)}</div>`;

export function onlyTray(context: Context, seat: Seat) {
  const { view, words, settings, compact } = context;
  const { name, color } = playerAt(view, seat);
  const [task, deal] = [taskOf(context, seat), context.trays.shownDeal(seat)];
  return html`<section class="tray only ${task ? "asked" : ""}" data-seat=${seat} data-color=${color}
    data-point=${settings.guide?.control ?? ""} tabindex="-1" aria-label=${words.table.trayOf(name)}>
    <div class="body">
      ${deal && compact ? terms(context, deal) : heading(context, seat, task)}
      ${hand(context, seat)}
      ${compact ? nothing : deal ? terms(context, deal) : costs(context, seat)}
      ${deal ? dealButtons(context, deal) : (tools.voteButtons(context, seat) ?? turnButtons(context, seat))}
      <div class="aids">${tools.hintButton(context, seat)}${tools.undoButton(context, seat)}</div>
    </div>
    ${above(context, seat)}
  </section>`;
}
