import { nothing, svg } from "lit";
import { cream, ink } from "../art/palette.ts";
import { type Drawing, layers, line, tone } from "../art/picture.ts";
import { pointOf } from "./geometry.ts";
import { stand } from "./map-layer.ts";

const ARROW = "M0-46-38-92h21v-46h34v46h21z";

/** Points at a place that the player is told to find. A ring alone is lost on a small board. */
export const arrowAt = (at: string | undefined): Drawing | typeof nothing =>
  at && at !== "frame"
    ? svg`<g data-arrow=${at}>${stand(layers(line(cream, 18, ARROW), line(ink, 10, ARROW), tone("#e0218a", ARROW)), pointOf(at))}</g>`
    : nothing;
