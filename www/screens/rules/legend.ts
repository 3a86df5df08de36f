import { html, unsafeCSS } from "lit";
import { harborIcon, icon, markerIcon, resourceCard, terrainIcon } from "../../art/index.ts";
import type { Resource, TableView, Terrain } from "../../engine/index.ts";
import type { Caption, Help } from "../../mechanics/mechanic.ts";
import type { Words } from "../../text/words.ts";
import styles from "./legend.css?inline";
import { hasUsualPirate } from "./topics.ts";

const lands: [Terrain, Resource][] = [
  ["forest", "lumber"],
  ["hills", "brick"],
  ["pasture", "wool"],
  ["fields", "grain"],
  ["mountains", "ore"],
];

/** Which land gives which card. */
function landKey({ terms }: Words) {
  return html`<ul class="legend lands">
    ${lands.map(
      ([terrain, resource]) => html`<li>
        ${terrainIcon(terrain)}${terms.terrain[terrain]}${icon("down")}${resourceCard(resource)}${terms.resource[resource]}
      </li>`,
    )}
  </ul>`;
}

/** What the things on this game's map are. */
export function legend(view: TableView, special: Help[], words: Words) {
  const { marker, terrain, harbor } = words.terms;
  const { hexes, robber } = view.board;
  const entries: (Caption | false)[] = [
    hexes.some((hex) => hex.terrain === "gold" || hex.terrain === "fog") && [
      terrainIcon("gold"),
      terrain.gold,
    ],
    hexes.some((hex) => hex.terrain === "desert") && [terrainIcon("desert"), terrain.desert],
    [harborIcon("any"), harbor("any")],
    [harborIcon("wool"), harbor("wool")],
    robber !== null && [markerIcon("robber"), marker.robber],
    hasUsualPirate(view, special) && [markerIcon("pirate"), marker.pirate],
    ...special.flatMap((help) => help.legend ?? []),
  ];
  // By name, because two mechanics may use the same thing.
  const pictures = new Map(entries.flatMap((entry) => (entry ? [[entry[1], entry[0]]] : [])));
  return html`<section>
    <h3>${words.rules.legend}</h3>
    ${landKey(words)}
    <ul class="legend">${[...pictures].map(([name, picture]) => html`<li>${picture}${name}</li>`)}</ul>
  </section>`;
}

export const legendStyles = unsafeCSS(styles);
