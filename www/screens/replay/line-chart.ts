/** A line for each player, over the turns of a game. */
import { html, nothing, svg } from "lit";
import { emblem } from "../../art/index.ts";
import type { PlayerView, Seat, TableView } from "../../engine/index.ts";
import type { Words } from "../../text/words.ts";

/** From an index into the turns, and from a value, to the chart's units. */
export type Scales = { x(index: number): number; y(value: number): number };

type Lines = {
  label: string;
  turns: { turn: number }[];
  most: number;
  /** The values that get a rule and a label. */
  levels: number[];
  path(seat: Seat, scales: Scales): string;
  keyText(player: PlayerView): string;
  /** Drawn over the lines. */
  marks?(scales: Scales): unknown;
};

/** Each player has a dash of their own, so that the lines do not rest on colour alone. */
const dashes = ["none", "9 4", "2 5", "12 4 2 4", "20 5", "5 3 5 10"];

const box = { left: 36, right: 470, top: 10, bottom: 206 };

export function lineChart(
  { label, turns, most, levels, path, keyText, marks }: Lines,
  { players }: TableView,
  words: Words,
) {
  const x = (index: number) => box.left + ((box.right - box.left) * index) / Math.max(1, turns.length - 1);
  const y = (value: number) => box.bottom - ((box.bottom - box.top) * value) / most;
  const every = Math.ceil(turns.length / 8);
  const line = ({ color }: PlayerView, seat: Seat, d: string) =>
    svg`<path class="line" data-color=${color} stroke-dasharray=${dashes[seat]} d=${d} />`;
  return html`<svg class="points-chart" viewBox="0 0 480 244" role="img" aria-label=${label}>
      ${levels.map(
        (value) => svg`<path class="rule" d="M${box.left} ${y(value)}H${box.right}" />
          <text x=${box.left - 6} y=${y(value) + 4} text-anchor="end">${value}</text>`,
      )}
      ${turns.map(({ turn }, index) => (index % every === 0 ? svg`<text x=${x(index)} y="224" text-anchor="middle">${turn}</text>` : nothing))}
      <text x=${(box.left + box.right) / 2} y="241" text-anchor="middle">${words.replay.pointsAxis}</text>
      ${players.map((player, seat) => line(player, seat, path(seat, { x, y })))}${marks?.({ x, y })}
    </svg>
    <ul class="key">
      ${players.map(
        (player, seat) => html`<li>
          <svg width="30" height="6" aria-hidden="true">${line(player, seat, "M0 3h30")}</svg>
          ${emblem(player.color)}${keyText(player)}
        </li>`,
      )}
    </ul>`;
}
