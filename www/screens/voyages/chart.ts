/** What lies under the landfalls: the sea as far as it is known, the courses and the ornaments. */
import { html, svg } from "lit";
import { compassRose } from "../../art/cards.ts";
import { picture, put, tone } from "../../art/picture.ts";
import { rhumbs } from "../../art/rhumbs.ts";
import { creatureDrawing, waterMarks } from "../../art/sea-life.ts";
import { vars } from "../../art/vars.ts";
import type { Progress } from "../../records/voyages.ts";
import type { Voyage } from "../../storage/settings.ts";
import { ragged } from "./islands.ts";
import { bearings, landfalls, legsOf, type Point } from "./routes.ts";

/** Stretched to the chart, as the bearings are. */
const stretched = (name: string, content: unknown) =>
  html`<svg class="stretched ${name}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><g>${content}</g></svg>`;

const swell = () =>
  picture(
    "swell",
    () =>
      waterMarks("breeze", "#d9f3ec", [
        [-14, -4],
        [12, 10],
      ]),
    70,
    36,
  );

const SWELLS = [7, 14, 34, 43, 51, 60, 68, 79, 86, 94].map(
  (along, index): Point => [along, [52, 6, 92][index % 3] ?? 0],
);

/** `share` is its width beside an island's. */
const ornament = (art: unknown, [along, across]: Point, share: number) =>
  html`<li ${vars({ "--along": `${along}%`, "--across": `${across}%`, "--drift": 0, "--share": share })}>${art}</li>`;

/** Each landfall brings a wash of sea. They run together, and all ten leave no paper bare. */
export function chart(voyage: Voyage, progress: Progress, fresh: string | undefined) {
  const washes = (fill: string, spread: number) =>
    landfalls.map((port) => {
      const look = !progress[port] ? "dry" : port === fresh ? "fresh" : "";
      return svg`<g class=${look}>${tone(fill, ragged(...bearings[port], 15.5 * spread, 36 * spread, 26, 0.06))}</g>`;
    });
  const legs = legsOf(voyage).map(
    ({ to, path }) => svg`<path class=${progress[to] ? "sailed" : ""} d=${path} />`,
  );
  return html`${stretched("washes", [washes("#cfe3d6", 1.09), washes("#a3cdc9", 1.04), washes("#6fb2bb", 1)])}
    ${rhumbs([50, 50])}
    <ul class="ornaments" aria-hidden="true">
      ${SWELLS.map((at) => ornament(swell(), at, 0.32))}
      ${ornament(
        picture("serpent", () => put(creatureDrawing("serpent", "#b5e0dc", "#3a8498"), -8, 4), 160, 104),
        [21, 51],
        0.52,
      )}
      ${ornament(
        picture("chart rose", () => compassRose("#ecd08a", "#7d5a26")),
        [50, 50],
        0.52,
      )}
    </ul>
    ${stretched("courses", legs)}`;
}
