/** What stands in for a tray on a public board, and for someone who only watches: who is awaited, and for what. */

import { html, nothing } from "lit";
import { emblem } from "../../art/index.ts";
import { isHuman, playerAt } from "../../engine/players.ts";
import { openVote } from "../../mechanics/index.ts";
import type { Context } from "../context.ts";
import { discardCause } from "../discards.ts";
import { awaitedSeats, demandOn, waitingText } from "../prompt.ts";
import { above } from "./above.ts";
import { lastRoll } from "./last-roll.ts";
import { openOffers } from "./open-offers.ts";
import { voteButtons } from "./tools.ts";

/** A board speaks to the room. */
function calls(context: Context): string[] {
  const { game, view, words, trays } = context;
  const [seat] = awaitedSeats(view).filter((each) => isHuman(view, each));
  if (view.phase === "discard") {
    const card = discardCause(game.log, view, words);
    return [card ? words.table.discardHalfFor(card) : words.table.discardHalf];
  }
  const task = seat !== undefined && !game.bots.held && demandOn(context, seat);
  if (!task) return [];
  // At first, people reach for the board that they are looking at.
  return view.turn === 0 && !trays.plays(seat) ? [task, words.table.onOwnDevice] : [task];
}

export function onlooker(context: Context) {
  const { view, words, trays, settings, face } = context;
  const [only, another] = awaitedSeats(view);
  const { color } = playerAt(view, only !== undefined && another === undefined ? only : view.active);
  const offers = openOffers(context);
  const lines = face === "board" && !offers ? calls(context) : [];
  // With a tray at this screen, these are there.
  const hasControls = trays.mode === "watch";
  const hasVote = hasControls && openVote(view) && (settings.mayEditMap || trays.may("release-bots"));
  return html`<section class="tray only onlooker ${offers ? "has-offer" : ""}" data-color=${color} tabindex="-1" aria-label=${words.table.now}>
    <div class="body">
      <div class="awaited" role="status">
        <h2>${emblem(color)}<span>${waitingText(context)}</span></h2>${lines.map((line) => html`<p>${line}</p>`)}
      </div>
      ${offers}${hasVote ? voteButtons(context, trays.holder) : nothing}${face === "board" ? lastRoll(context) : nothing}
    </div>
    ${hasControls ? above(context, trays.holder) : nothing}
  </section>`;
}
