import { html, svg, unsafeCSS } from "lit";
import { emblem, icon, markerIcon, vars } from "../../art/index.ts";
import type { Statistics, TableView } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { goalRange, hasOwnGoals } from "../../table/goals.ts";
import type { Words } from "../../text/words.ts";
import styles from "./charts.css?inline";
import type { Honor, Lap, Story } from "./story.ts";

/** Bars for the totals rolled, with a notch on each where the odds would put it. */
export function diceChart({ rolls }: Statistics, words: Words) {
  const text = words.replay;
  const top = Math.max(1, ...rolls.flatMap(({ count, expected }) => [count, expected]));
  return html`<ol class="dice-chart">
      ${rolls.map(
        ({ total, count, expected }) => html`<li data-total=${total}
          ${vars({ "--count": count / top, "--expected": expected / top })}>
          <span class="visually-hidden">${text.roll(total, count, expected.toFixed(1))}</span>
          <span class="count" aria-hidden="true">${count}</span>
          <span class="bar"></span>
          <span class="total" aria-hidden="true">${total}</span>
        </li>`,
      )}
    </ol>
    <p class="key"><span><i class="rolled"></i>${text.rolled}</span><span><i class="expected"></i>${text.expected}</span></p>`;
}

/** Each player has a dash of their own, so that the lines do not rest on colour alone. */
const dashes = ["none", "9 4", "2 5", "12 4 2 4", "20 5", "5 3 5 10"];

export function pointsChart(turns: Lap[], view: TableView, words: Words) {
  const { players } = view;
  const text = words.replay;
  const box = { left: 26, right: 470, top: 10, bottom: 206 };
  const most = Math.max(goalRange(view).most, ...turns.flatMap(({ points }) => points));
  const x = (index: number) => box.left + ((box.right - box.left) * index) / Math.max(1, turns.length - 1);
  const y = (points: number) => box.bottom - ((box.bottom - box.top) * points) / most;
  const levels = Array.from({ length: Math.floor(most / 2) + 1 }, (_, half) => half * 2);
  const every = Math.ceil(turns.length / 8);
  const isLabelled = (index: number) => index % every === 0;
  // Lines are set a little apart, or equal scores would hide each other.
  const apart = Math.min(3, 10 / (players.length - 1));
  const path = (seat: number) =>
    turns
      .map(({ points }, index) => {
        const height = (y(points[seat] ?? 0) + (seat - (players.length - 1) / 2) * apart).toFixed(1);
        return index === 0 ? `M${x(0)} ${height}` : `H${x(index).toFixed(1)}V${height}`;
      })
      .join("");
  return html`<svg class="points-chart" viewBox="0 0 480 244" role="img" aria-label=${text.points}>
      ${levels.map(
        (points) => svg`<path class="rule" d="M${box.left} ${y(points)}H${box.right}" />
          <text x=${box.left - 6} y=${y(points) + 4} text-anchor="end">${points}</text>`,
      )}
      ${turns.map(({ turn }, index) => (isLabelled(index) ? svg`<text x=${x(index)} y="224" text-anchor="middle">${turn}</text>` : null))}
      <text x=${(box.left + box.right) / 2} y="241" text-anchor="middle">${text.pointsAxis}</text>
      ${players.map(({ color }, seat) => svg`<path class="line" data-color=${color} stroke-dasharray=${dashes[seat]} d=${path(seat)} />`)}
    </svg>
    <ul class="key">
      ${players.map(
        ({ name, color, points, target }, seat) => html`<li>
          <svg width="30" height="6" aria-hidden="true"><path class="line" data-color=${color} stroke-dasharray=${dashes[seat]} d="M0 3h30" /></svg>
          ${emblem(color)}${hasOwnGoals(view) ? words.table.pointsOf(name, points, target) : text.finalPoints(name, points)}
        </li>`,
      )}
    </ul>
    <p class="chart-note">${text.pointsNote}</p>`;
}

const honorPictures: Record<Honor["kind"], unknown> = {
  luckiest: icon("dice"),
  mostRobbed: markerIcon("robber"),
  bestTrader: icon("trade"),
};

/** The race and the honours, for the winner's card. */
export function storyCharts({ race, honors }: Story, view: TableView, words: Words) {
  const text = words.ending;
  const names = (seats: number[]) => words.terms.list(seats.map((seat) => playerAt(view, seat).name));
  return html`${pointsChart(race, view, words)}
    <ul class="honors">${honors.map(
      ({ kind, seats, count }) => html`<li data-honor=${kind}>
        ${honorPictures[kind]}<span>${text.honors[kind]}</span><b>${names(seats)}</b><small>${text.deeds[kind](count)}</small>
      </li>`,
    )}</ul>`;
}

type Flow = keyof Words["replay"]["flows"];

const gains: Flow[] = ["produced", "tradedIn", "stolen"];
const losses: Flow[] = ["spent", "tradedOut", "discarded", "robbed"];

/** A table whose cells are also bars. */
export function cardsChart(statistics: Statistics, { players }: TableView, words: Words) {
  const text = words.replay;
  const top = Math.max(1, ...statistics.players.flatMap((flows) => Object.values(flows)));
  const rows = (heading: string, flows: Flow[], look: string) => html`<tbody class=${look}>
    <tr><th scope="rowgroup" colspan=${players.length + 1} class="group">${heading}</th></tr>
    ${flows.map(
      (flow) => html`<tr data-flow=${flow}>
        <th scope="row">${text.flows[flow]}</th>
        ${statistics.players.map((counts) => html`<td ${vars({ "--share": counts[flow] / top })}>${counts[flow]}</td>`)}
      </tr>`,
    )}
  </tbody>`;
  return html`<table class="cards-chart">
    <thead>
      <tr><td></td>${players.map(({ name, color }) => html`<th scope="col" class="clipped">${emblem(color)} ${name}</th>`)}</tr>
    </thead>
    ${rows(text.gained, gains, "gains")} ${rows(text.lost, losses, "losses")}
  </table>`;
}

export const chartStyles = unsafeCSS(styles);
