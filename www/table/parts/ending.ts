import { html, nothing } from "lit";
import { emblem, icon, vars } from "../../art/index.ts";
import type { Seat } from "../../engine.ts";
import type { Scene } from "../scene.ts";
import { playerAt, seatsOf } from "../seating.ts";
import { button, nameTag } from "./bits.ts";
import { scoreParts } from "./scores.ts";

const RIBBONS = 36;

/** Spread by the golden ratio, so that they look scattered and are the same at every render. */
const ribbons = Array.from(
  { length: RIBBONS },
  (_, index) => html`<i ${vars({ "--x": (index * 0.618) % 1, "--late": (index * 0.382 * 7) % 1.3 })}></i>`,
);

/** With their unit, because on a plaque the same pictures count pieces. */
const pointSources = (scene: Scene, seat: Seat) =>
  html`<span class="sources">${scoreParts(scene, seat).map(({ picture, label, count }) => {
    const worth = scene.words.worth(count);
    return html`<span class="fact" role="img" title=${label} aria-label="${label} ${worth}">${picture}${worth}</span>`;
  })}</span>`;

export function ending(scene: Scene) {
  const { session, view, words } = scene;
  const { winners, ending } = view;
  if (!ending || session.overlay !== null) return nothing;
  const rank = (seat: number) =>
    winners.includes(seat) ? Number.MAX_SAFE_INTEGER : playerAt(view, seat).points;
  const standings = seatsOf(view).sort((a, b) => rank(b) - rank(a));
  const champions = winners.map((seat) => playerAt(view, seat));
  const title = words.wins(words.terms.list(champions.map(({ name }) => name)), winners.length);
  return html`<div class="ending" data-color=${champions[0]?.color ?? ""}>
    <div class="ribbons">${ribbons}</div>
    <section class="sheet panel" role="dialog" aria-label=${title} tabindex="-1">
      <header>
        <div class="crest">${champions.map(({ color }) => emblem(color))}</div>
        <h2>${title}</h2>
        <p class="muted">${words.endings[ending]}</p>
      </header>
      <ol>
        ${standings.map(
          (seat) => html`<li class=${winners.includes(seat) ? "winner" : ""}>
            <div>${nameTag(scene, seat)}${pointSources(scene, seat)}</div><b>${playerAt(view, seat).points}</b>
          </li>`,
        )}
      </ol>
      <footer>
        <slot name="ending"></slot>
        ${button({ action: "see-board", press: () => session.set({ overlay: "board" }) }, [icon("map"), words.seeBoard])}
      </footer>
    </section>
  </div>`;
}
