import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { inked, put } from "../art/picture.ts";
import { ocean, seas } from "../art/seas.ts";
import { vars } from "../art/vars.ts";
import { Layout } from "../board/layout.ts";
import { mapLayer } from "../board/map-layer.ts";
import { pieces, standingOutlaws } from "../board/pieces.ts";
import { sceneOf } from "../mechanics/index.ts";
import "../board/thumbnail.ts";
import type { Preview } from "../engine/previews.ts";

/** Without a view, a picture is open sea: it waits for its turn to be drawn. */
type Subject = Preview | false | undefined;

/** A map in broad strokes, for small sizes. */
export const mapPicture = (view: Subject) =>
  html`<span class="map">${view ? html`<hexshore-map .view=${guard([view], () => sceneOf(view))}></hexshore-map>` : nothing}</span>`;

function drawn(view: Preview) {
  const [scene, layout] = [sceneOf(view), new Layout(view.board)];
  const { x, y, width, height } = layout.box;
  const outlaws = standingOutlaws(scene, layout).map(({ drawing, point }) => put(drawing, point.x, point.y));
  return html`<svg aria-hidden="true" ${vars(ocean(seas[scene.sea]))} viewBox="${x} ${y} ${width} ${height}">${inked([mapLayer(scene, layout), pieces(scene, layout), outlaws])}</svg>`;
}

/** A map as it lies on the table, with its numbers and pieces. */
export const boardPicture = (view: Subject) =>
  html`<span class="map">${guard([view], () => (view ? drawn(view) : nothing))}</span>`;
