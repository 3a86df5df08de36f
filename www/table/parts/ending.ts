import { html, nothing } from "lit";
import { developmentCard, emblem, vars } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import { iconButton } from "../../ui/buttons.ts";
import { nameTag } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { verdict } from "../verdict.ts";
import { scoreParts } from "./scores.ts";

const RIBBONS = 24;

/** Spread by the golden ratio, so that they look scattered and are the same at every render. */
const ribbons = Array.from(
  { length: RIBBONS },
  (_, index) => html`<i ${vars({ "--x": (index * 0.618) % 1, "--late": (index * 0.382 * 7) % 1.3 })}></i>`,
);

/** A player's hidden points as cards. `first` is how many of the others' are turned over before them. */
const turningCards = (count: number, first: number) =>
  Array.from(
    { length: count },
    (_, index) =>
      html`<span class="turning" ${vars({ "--order": first + index })}>${developmentCard("victory-point")}${developmentCard(null)}</span>`,
  );

function standing(context: Context, seat: Seat, first: number) {
  const { view, words } = context;
  const { points, score, target, place } = playerAt(view, seat);
  // With their unit, because on a plaque the same pictures count pieces.
  const sources = scoreParts(context, seat).map(({ picture, label, count }) => {
    const worth = words.table.worth(count);
    const shown = label === words.table.scoreParts.cards ? turningCards(count, first) : picture;
    return html`<span class="fact" role="img" title=${label} aria-label="${label} ${worth}">${shown}${worth}</span>`;
  });
  // Each lower score covers the next until its card has turned.
  const countUp = Array.from(
    { length: score.cards },
    (_, left) =>
      html`<i aria-hidden="true" data-points=${points - left - 1} ${vars({ "--order": first + score.cards - left - 1 })}></i>`,
  );
  return html`<li class=${view.winners.includes(seat) ? "winner" : ""}>
    <span class="place" role="img" aria-label=${words.ending.place(place ?? 0)}>${place}</span>
    <div>${nameTag(view, seat)}<span class="sources">${sources}</span></div><b data-score=${seat}>${points}${countUp}</b><small class="own-goal" role="img" aria-label=${words.table.target(target)}>/${target}</small>
  </li>`;
}

export function ending(context: Context) {
  const { view, words, trays } = context;
  const { winners, ending } = view;
  if (!ending || trays.overlay !== null) return nothing;
  const placeOf = (seat: Seat) => playerAt(view, seat).place ?? 0;
  const standings = seatsOf(view).sort((a, b) => placeOf(a) - placeOf(b));
  const champions = winners.map((seat) => playerAt(view, seat));
  const title = words.table.wins(words.terms.list(champions.map(({ name }) => name)), winners.length);
  // From last place up, so that the winner's cards are turned over last.
  const cardsBelow = (row: number) =>
    standings.slice(row + 1).reduce((sum, seat) => sum + playerAt(view, seat).score.cards, 0);
  return html`<div class="ending" data-color=${champions[0]?.color ?? ""}>
    <div class="ribbons">${ribbons}</div>
    <section class="sheet panel" role="dialog" aria-label=${title} tabindex="-1">
      <header>
        <div class="crest">${champions.map(({ color }) => emblem(color))}</div>
        <h2>${title}</h2>
        ${iconButton("see-board", "map", words.table.seeBoard, () => trays.set({ overlay: "board" }))}
      </header>
      <div class="account" tabindex="0" role="group" aria-label=${words.ending.story}>
        <div class="verdict">${verdict(view, ending, words).map((line) => html`<p>${line}</p>`)}</div>
        <ol>${standings.map((seat, row) => standing(context, seat, cardsBelow(row)))}</ol>
        <slot name="story"></slot>
      </div>
      <footer><slot name="ending"></slot></footer>
    </section>
  </div>`;
}
