import { html, nothing } from "lit";
import "../board/thumbnail.ts";
import type { View } from "../engine.ts";

/** A picture of a map, or open sea while it waits for its turn to be drawn. */
export const mapPicture = (view: View | false | undefined) =>
  html`<span class="map">${view ? html`<hexshore-map .view=${view}></hexshore-map>` : nothing}</span>`;
