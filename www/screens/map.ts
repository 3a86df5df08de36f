import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { inked } from "../art/picture.ts";
import { chart } from "../board/chart.ts";
import { pieces } from "../board/pieces.ts";
import { Layout } from "../board/scene.ts";
import "../board/thumbnail.ts";
import type { View } from "../engine.ts";

/** Without a view, a picture is open sea: it waits for its turn to be drawn. */
type Subject = View | false | undefined;

/** A map in broad strokes, for small sizes. */
export const mapPicture = (view: Subject) =>
  html`<span class="map">${view ? html`<hexshore-map .view=${view}></hexshore-map>` : nothing}</span>`;

function drawn(view: View) {
  const layout = new Layout(view.board);
  const { x, y, width, height } = layout.box;
  return html`<svg aria-hidden="true" viewBox="${x} ${y} ${width} ${height}">${inked([chart(view, layout), pieces(view, layout)])}</svg>`;
}

/** A map as it lies on the table, with its numbers and pieces. */
export const boardPicture = (view: Subject) =>
  html`<span class="map">${guard([view], () => (view ? drawn(view) : nothing))}</span>`;
