/** The one tray of a player alone, or of a device that is passed. */

import { html, nothing } from "lit";
import { emblem } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { taskOf, waitingText } from "../prompt.ts";
import { hasManyKinds, isBroad } from "../shape.ts";
import { recentThefts, theftTexts } from "../thefts.ts";
import { above } from "./above.ts";
import { costs } from "./costs.ts";
import { hand } from "./hand.ts";
import { offerButtons, terms } from "./offer.ts";
import * as tools from "./tools.ts";

/** Says what the small figure on a card means, since a finger gets no tooltip. */
function theftNote({ game, hands, words }: Context, seat: Seat) {
  const secrets = hands[seat];
  const texts = secrets ? theftTexts(recentThefts(game, secrets, seat), game.view, words) : [];
  return texts.length > 0
    ? html`<small class="stolen" aria-hidden="true">${texts.join(words.terms.comma)}</small>`
    : nothing;
}

function heading(context: Context, seat: Seat, task: string | null) {
  const { view, words } = context;
  const { color, atRisk } = playerAt(view, seat);
  const isInDanger = atRisk > 0 && view.phase !== "discard" && view.phase !== "over";
  const warning = isInDanger ? html`<small class="warning">${words.table.atRisk(atRisk)}</small>` : nothing;
  return html`<div class="heading">
    ${emblem(color)}
    <p role="status"><span class="holder">${playerName(view, seat)}${warning}${theftNote(context, seat)}</span><span class="task">${task ?? waitingText(context)}</span></p>
  </div>`;
}

const turnButtons = (context: Context, seat: Seat) =>
  html`<div class="openers">
      ${tools.cardsButton(context, seat)}${tools.tradeButton(context, seat)}
      ${tools.cancelButton(context, seat) ?? (context.compact || context.face === "cards" ? tools.buildButton(context, seat) : nothing)}${tools.mechanicButtons(context, seat)}
    </div>
    <div class="turn ${context.trays.turnButtonsSwapped ? "swapped" : ""}">${tools.rollButton(context, seat)}${tools.hurryButton(context) ?? tools.endButton(context, seat)}</div>`;

export function onlyTray(context: Context, seat: Seat) {
  const { view, words, settings, compact } = context;
  const { name, color } = playerAt(view, seat);
  const task = taskOf(context, seat);
  const isTrading = context.trays.of(seat).drawer?.kind === "trade";
  // Then an offer has a sheet of its own, beyond the trade.
  const shown = isTrading ? undefined : context.trays.shownOffer(seat);
  const vote = tools.voteButtons(context, seat);
  // At other screens an offer is not heard, so it shows to those who have no part in it too.
  const [overheard] = context.trays.isPartial && !task && !isTrading ? view.offers : [];
  const offered = shown ?? (overheard && { offer: overheard });
  // Nothing is held, bought or rolled in the set-up, and an upright screen needs the room for the board.
  const isFolded = view.turn === 0 && context.shape === "tall";
  const isNarrow = context.face === "cards" || (context.shape === "tall" && !isBroad(context.size));
  const stacksTrade = isNarrow && hasManyKinds(view);
  const unfolded = () => [
    hand(context, seat),
    compact ? nothing : offered ? terms(context, offered) : costs(context, seat),
    shown ? offerButtons(context, shown) : (vote ?? turnButtons(context, seat)),
  ];
  return html`<section class="tray only ${task ? "asked" : ""} ${isTrading ? "trading" : ""} ${stacksTrade ? "stacks-trade" : ""} ${offered && compact ? "bargaining" : ""}" data-seat=${seat} data-color=${color}
    data-point=${settings.guide?.control ?? ""} tabindex="-1" aria-label=${words.table.trayOf(name)}>
    <div class="body">
      ${offered && compact ? terms(context, offered) : heading(context, seat, task)}
      ${isFolded ? vote : unfolded()}
      <div class="aids">${isFolded ? tools.mechanicButtons(context, seat) : nothing}${tools.hintButton(context, seat)}${tools.undoButton(context, seat)}</div>
    </div>
    ${above(context, seat)}
  </section>`;
}
