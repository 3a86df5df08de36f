import { html, nothing } from "lit";
import { icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { isSecondPart } from "../pairs.ts";
import { turnsSince } from "../turns.ts";
import { sentences } from "./log.ts";
import { turnRow } from "./turn-row.ts";

/** From this height, the log beside the board shows a whole round. */
const ROOM_FOR_A_ROUND = 740;

/** What a player missed, until they roll or, in a second part, set to work. Round one board, all have watched. */
export function recap(context: Context, seat: Seat) {
  const { view, words, trays, recent, shape, size, settings } = context;
  const { drawer, recapClosed } = trays.of(seat);
  const isStarting = isSecondPart(view) ? view.phase === "main" && !trays.buildMode : view.phase === "roll";
  const isDue = isStarting && view.active === seat && trays.plays(seat) && !recapClosed;
  const isKnown =
    shape === "around" ||
    settings.showing === "hand" ||
    (shape === "wide" && size.height >= ROOM_FOR_A_ROUND);
  if (!isDue || isKnown || drawer || trays.dice || settings.guide) return nothing;
  const missed = turnsSince(recent.turns, seat).filter(({ lines }) => lines.length > 0);
  if (missed.length === 0) return nothing;
  const title = words.log.since(playerAt(view, seat).name);
  const press = () => trays.change(seat, { recapClosed: true });
  return html`<section class="recap panel ${isSecondPart(view) ? "brief" : ""}" aria-label=${title}>
    <h2>${title}</h2>${button({ action: "close-recap", look: "quiet round", label: words.table.close, press }, icon("close"))}
    ${missed.map((turn) => turnRow(context, turn))}
    <div class="visually-hidden">${sentences(missed.flatMap(({ lines }) => lines))}</div>
  </section>`;
}
