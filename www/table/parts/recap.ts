import { html, nothing } from "lit";
import { icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import { nameTag } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { type Deeds, deedsOf, fortunes } from "../deeds.ts";
import { digestOf } from "../events.ts";
import { isSecondPart } from "../pairs.ts";
import { type Turn, turnsSince } from "../turns.ts";

/** From this height, the log beside the board shows a whole round, unless turns are so long that they need a digest. */
const ROOM_FOR_A_ROUND = 740;

/** What a player missed, until they roll or, in a second part, set to work. Round one board, all have watched. */
export function missedTurns(context: Context, seat: Seat): Turn[] {
  const { view, trays, recent, shape, size, settings } = context;
  const { drawer, recapClosed } = trays.of(seat);
  const isStarting = isSecondPart(view) ? view.phase === "main" && !trays.buildMode : view.phase === "roll";
  const isDue = isStarting && view.active === seat && trays.plays(seat) && !recapClosed;
  const isKnown =
    shape === "around" ||
    settings.showing === "hand" ||
    (shape === "wide" && size.height >= ROOM_FOR_A_ROUND && !digestOf(view));
  if (!isDue || isKnown || drawer || trays.dice || settings.guide) return [];
  return turnsSince(recent.turns, seat).filter(({ lines }) => lines.length > 0);
}

export function recap(context: Context, seat: Seat) {
  const { view, words, trays } = context;
  const missed = missedTurns(context, seat);
  if (missed.length === 0) return nothing;
  const title = words.log.since(playerAt(view, seat).name);
  const press = () => trays.change(seat, { recapClosed: true });
  const row = ({ seat: other, phrases, news }: Deeds) =>
    html`<li>${nameTag(view, other)} ${phrases.join(words.terms.comma)}${news.map((text) => html`<b>${text}</b>`)}</li>`;
  return html`<section class="recap panel" aria-label=${title}>
    ${button({ action: "close-recap", look: "quiet round", label: words.table.close, press }, icon("close"))}
    <div class="lines" tabindex="0">
      <h2>${title}</h2>
      <p>${fortunes(missed, seat, view, words).join(" ")}</p>
      <ul>${deedsOf(missed, view, words).map(row)}</ul>
    </div>
  </section>`;
}
