/** The turns that a mechanic marks on the chart of points. A ring is a success, and a wedge a setback. */
import { html, nothing, svg } from "lit";
import type { Chronicle } from "../../mechanics/chronicle.ts";
import type { Words } from "../../text/words.ts";
import type { Scales } from "./line-chart.ts";
import type { Lap } from "./story.ts";

type Landmarks = Chronicle["landmarks"];

/** How far below the chart's top a sign's middle is. */
const SIGN_Y = 9;

const sign = (isSetback: boolean) =>
  isSetback ? svg`<path class="setback" d="M-7-6H7L0 7z" />` : svg`<circle class="success" r="5.5" />`;

const signIcon = (isSetback: boolean) =>
  html`<svg width="16" height="16" viewBox="-8 -8 16 16" aria-hidden="true">${sign(isSetback)}</svg>`;

export const landmarkSigns = ({ list }: Landmarks, laps: Lap[], { x, y }: Scales) =>
  list.map(({ turn, isSetback }) => {
    const lap = laps.findIndex((each) => each.turn === turn);
    // A very long game is saved without its earliest turns.
    return lap < 0
      ? nothing
      : svg`<g class="landmark" data-turn=${turn} transform="translate(${x(lap)} ${SIGN_Y})"><path class="rule" d="M0 0V${y(0) - SIGN_Y}" />${sign(isSetback)}</g>`;
  });

export const landmarkKey = ({ list, success, setback }: Landmarks) =>
  list.length > 0
    ? html`<p class="key"><span>${signIcon(false)}${success}</span><span>${signIcon(true)}${setback}</span></p>`
    : nothing;

export const landmarkList = ({ list }: Landmarks, { screens }: Words) =>
  html`<ol class="landmarks">${list.map(
    ({ turn, isSetback, text }) =>
      html`<li>${signIcon(isSetback)}<p><b>${screens.turn(turn)}</b> ${text}</p></li>`,
  )}</ol>`;
