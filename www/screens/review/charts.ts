import { html, svg } from "lit";
import { emblem, vars } from "../../art/index.ts";
import type { Luck, TableView, TurnChances } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { signed } from "../../table/parts/peek.ts";
import type { Words } from "../../text/words.ts";
import { lineChart, type Scales } from "../replay/line-chart.ts";
import { luckOf } from "../replay/story.ts";
import type { Moment } from "./moments.ts";

/** The turning points are numbered as in the list below it. */
export function chancesChart(turns: TurnChances[], points: Moment[], view: TableView, words: Words) {
  const path = (seat: number, { x, y }: Scales) =>
    `M${turns.map(({ chances }, index) => `${x(index).toFixed(1)} ${y(100 * (chances[seat] ?? 0)).toFixed(1)}`).join("L")}`;
  const marks = ({ x, y }: Scales) =>
    points.map(({ turn, chances: [, after] }, order) => {
      const place = `translate(${x(turns.findIndex((each) => each.turn === turn))} ${y(100 * after)})`;
      return svg`<g class="turning-point" transform=${place}><circle r="12" /><text y="6" text-anchor="middle">${order + 1}</text></g>`;
    });
  const lines = { label: words.review.chances, turns, most: 100, levels: [0, 25, 50, 75, 100], path, marks };
  return lineChart({ ...lines, keyText: ({ name }) => name }, view, words);
}

export function luckChart(luck: Luck[], view: TableView, { review: text }: Words) {
  const widest = Math.max(1, ...luck.map((each) => Math.abs(luckOf(each))));
  const row = (own: Luck, seat: number) => {
    const { name, color } = playerAt(view, seat);
    return html`<tr>
      <th scope="row" class="clipped">${emblem(color)} ${name}</th>
      <td>${Math.round(own.expected)}</td><td>${own.rolled - own.blocked}</td><td>${own.blocked}</td>
      <td class=${luckOf(own) < 0 ? "losses" : "gains"} ${vars({ "--share": Math.abs(luckOf(own)) / widest })}><b>${signed(luckOf(own)) || 0}</b></td>
    </tr>`;
  };
  return html`<table class="cards-chart luck-chart">
      <thead><tr><td></td>${Object.values(text.luckColumns).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${luck.map(row)}</tbody>
    </table>
    <p class="chart-note">${text.luckNote}</p>`;
}
