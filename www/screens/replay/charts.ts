import { html, unsafeCSS } from "lit";
import { emblem, icon, markerIcon, vars } from "../../art/index.ts";
import type { PlayerView, Statistics, TableView } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { goalRange, hasOwnGoals } from "../../table/goals.ts";
import type { Words } from "../../text/words.ts";
import styles from "./charts.css?inline";
import { lineChart, type Scales } from "./line-chart.ts";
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

export function pointsChart(turns: Lap[], view: TableView, words: Words) {
  const { players } = view;
  const text = words.replay;
  const most = Math.max(goalRange(view).most, ...turns.flatMap(({ points }) => points));
  const levels = Array.from({ length: Math.floor(most / 2) + 1 }, (_, half) => half * 2);
  // Lines are set a little apart, or equal scores would hide each other.
  const apart = Math.min(3, 10 / (players.length - 1));
  const path = (seat: number, { x, y }: Scales) =>
    turns
      .map(({ points }, index) => {
        const height = (y(points[seat] ?? 0) + (seat - (players.length - 1) / 2) * apart).toFixed(1);
        return index === 0 ? `M${x(0)} ${height}` : `H${x(index).toFixed(1)}V${height}`;
      })
      .join("");
  const keyText = ({ name, points, target }: PlayerView) =>
    hasOwnGoals(view) ? words.table.pointsOf(name, points, target) : text.finalPoints(name, points);
  return html`${lineChart({ label: text.points, turns, most, levels, path, keyText }, view, words)}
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
