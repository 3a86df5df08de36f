import { html, nothing } from "lit";
import { emblem, icon, vars } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import { nameTag } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { scoreParts } from "./scores.ts";

const RIBBONS = 36;

/** Spread by the golden ratio, so that they look scattered and are the same at every render. */
const ribbons = Array.from(
  { length: RIBBONS },
  (_, index) => html`<i ${vars({ "--x": (index * 0.618) % 1, "--late": (index * 0.382 * 7) % 1.3 })}></i>`,
);

/** With their unit, because on a plaque the same pictures count pieces. */
const pointSources = (context: Context, seat: Seat) =>
  html`<span class="sources">${scoreParts(context, seat).map(({ picture, label, count }) => {
    const worth = context.words.table.worth(count);
    return html`<span class="fact" role="img" title=${label} aria-label="${label} ${worth}">${picture}${worth}</span>`;
  })}</span>`;

export function ending(context: Context) {
  const { view, words, trays } = context;
  const { winners, ending } = view;
  if (!ending || trays.overlay !== null) return nothing;
  const rank = (seat: number) =>
    winners.includes(seat) ? Number.MAX_SAFE_INTEGER : playerAt(view, seat).points;
  const standings = seatsOf(view).sort((a, b) => rank(b) - rank(a));
  const champions = winners.map((seat) => playerAt(view, seat));
  const title = words.table.wins(words.terms.list(champions.map(({ name }) => name)), winners.length);
  return html`<div class="ending" data-color=${champions[0]?.color ?? ""}>
    <div class="ribbons">${ribbons}</div>
    <section class="sheet panel" role="dialog" aria-label=${title} tabindex="-1">
      <header>
        <div class="crest">${champions.map(({ color }) => emblem(color))}</div>
        <h2>${title}</h2>
        <p class="muted">${words.terms.endings[ending].why}</p>
      </header>
      <ol>
        ${standings.map(
          (seat) => html`<li class=${winners.includes(seat) ? "winner" : ""}>
            <div>${nameTag(view, seat)}${pointSources(context, seat)}</div><b>${playerAt(view, seat).points}</b>
          </li>`,
        )}
      </ol>
      <footer>
        <slot name="ending"></slot>
        ${button({ action: "see-board", press: () => trays.set({ overlay: "board" }) }, [icon("map"), words.table.seeBoard])}
      </footer>
    </section>
  </div>`;
}
