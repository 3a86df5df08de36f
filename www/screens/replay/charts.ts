import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { emblem, icon, markerIcon, vars } from "../../art/index.ts";
import type { PlayerView, Statistics, TableView } from "../../engine/index.ts";
import type { Chronicle, Honor, Tally } from "../../mechanics/chronicle.ts";
import { goalRange, hasOwnGoals } from "../../table/goals.ts";
import type { Words } from "../../text/words.ts";
import styles from "./charts.css?inline";
import { landmarkKey, landmarkSigns } from "./landmarks.ts";
import { lineChart, type Scales } from "./line-chart.ts";
import { chroniclesOf, type Lap, type Merits, type Story } from "./story.ts";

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

export function pointsChart(turns: Lap[], chronicles: Chronicle[], view: TableView, words: Words) {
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
  const notes = [
    text.pointsNote,
    ...(view.scenario.supplies.deck["victory-point"] > 0 ? [text.hiddenNote] : []),
  ];
  const marks = (scales: Scales) =>
    chronicles.map(({ landmarks }) => landmarkSigns(landmarks, turns, scales));
  return html`${lineChart({ label: text.points, turns, most, levels, path, keyText, marks }, view, words)}
    ${chronicles.map(({ landmarks }) => landmarkKey(landmarks))}
    <p class="chart-note">${words.rules.paragraph(notes)}</p>`;
}

const meritPictures: Record<keyof Merits, TemplateResult> = {
  luckiest: icon("dice"),
  mostRobbed: markerIcon("robber"),
  bestTrader: icon("trade"),
};

/** An honour that nobody earned, or that everybody shares, is left out. */
function honorItem({ id, label, picture, counts, deed }: Honor, view: TableView, { terms }: Words) {
  const best = Math.max(...counts);
  const names = view.players.filter((_, seat) => counts[seat] === best).map(({ name }) => name);
  return best > 0 && names.length < counts.length
    ? html`<li data-honor=${id}>${picture}<span>${label}</span><b>${terms.list(names)}</b><small>${deed(best)}</small></li>`
    : nothing;
}

/** The race and the honours, for the winner's card. */
export function storyCharts(story: Story, view: TableView, words: Words) {
  const { honors: labels, deeds } = words.ending;
  const chronicles = chroniclesOf(story, view, words);
  const honors = [
    ...(Object.keys(story.merits) as (keyof Merits)[]).map((id) => ({
      id,
      label: labels[id],
      picture: meritPictures[id],
      counts: story.merits[id],
      deed: deeds[id],
    })),
    ...chronicles.flatMap((chronicle) => chronicle.honors),
  ];
  return html`${pointsChart(story.race, chronicles, view, words)}
    <ul class="honors">${honors.map((honor) => honorItem(honor, view, words))}</ul>`;
}

type Group = Chronicle["table"]["groups"][number] & { look?: string };

const highest = (rows: Tally[]) => Math.max(1, ...rows.flatMap(({ counts }) => counts));

/** A table whose cells are also bars. Without a `top` for all, each group has a scale of its own. */
export function barTable(groups: Group[], { players }: TableView, top?: number) {
  const body = ({ heading, rows, look = "figures" }: Group) => html`<tbody class=${look}>
    <tr><th scope="rowgroup" colspan=${players.length + 1} class="group">${heading}</th></tr>
    ${rows.map(
      ({ id, label, counts }) => html`<tr data-flow=${id}>
        <th scope="row">${label}</th>
        ${counts.map((count) => html`<td ${vars({ "--share": count / (top ?? highest(rows)) })}>${count}</td>`)}
      </tr>`,
    )}
  </tbody>`;
  return html`<table class="cards-chart">
    <thead>
      <tr><td></td>${players.map(({ name, color }) => html`<th scope="col" class="clipped">${emblem(color)} ${name}</th>`)}</tr>
    </thead>
    ${groups.map(body)}
  </table>`;
}

export function cardsChart({ players }: Statistics, view: TableView, { replay: text }: Words) {
  const rows = (...flows: (keyof typeof text.flows)[]): Tally[] =>
    flows.map((id) => ({ id, label: text.flows[id], counts: players.map((flow) => flow[id]) }));
  const groups: Group[] = [
    { heading: text.gained, rows: rows("produced", "tradedIn", "stolen"), look: "gains" },
    { heading: text.lost, rows: rows("spent", "tradedOut", "discarded", "robbed"), look: "losses" },
  ];
  return barTable(groups, view, highest(groups.flatMap((group) => group.rows)));
}

export const chartStyles = unsafeCSS(styles);
