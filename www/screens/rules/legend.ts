import { css, html, nothing } from "lit";
import { harborIcon, icon, markerIcon, pieceIcon, resourceCard, terrainIcon } from "../../art/index.ts";
import { beachheadIcon, cornerIcon, fogIcon, giftIcon, noStartIcon } from "../../board/key.ts";
import type { Resource, Terrain, View } from "../../engine.ts";
import type { Language } from "../../text/language.ts";
import { terms } from "../../text/terms.ts";
import { rulesText } from "./text/index.ts";

const lands: [Terrain, Resource][] = [
  ["forest", "lumber"],
  ["hills", "brick"],
  ["pasture", "wool"],
  ["fields", "grain"],
  ["mountains", "ore"],
];

/** Which land gives which card. */
function landKey(language: Language) {
  const words = terms[language];
  return html`<ul class="legend lands">
    ${lands.map(
      ([terrain, resource]) => html`<li>
        ${terrainIcon(terrain)}${words.terrain[terrain]}${icon("down")}${resourceCard(resource)}${words.resource[resource]}
      </li>`,
    )}
  </ul>`;
}

/** What the things on this game's map are. */
export function legend({ board, mechanics }: View, language: Language) {
  const { marker, terrain, harbor, piece, wonder } = terms[language];
  const text = rulesText[language];
  const entry = (shown: unknown, picture: unknown, name: string) =>
    shown ? html`<li>${picture}${name}</li>` : nothing;
  const has = (kind: Terrain) => board.hexes.some((hex) => hex.terrain === kind);
  return html`<section>
    <h3>${text.legend}</h3>
    ${landKey(language)}
    <ul class="legend">
      ${entry(has("gold") || has("fog"), terrainIcon("gold"), terrain.gold)}
      ${entry(has("desert"), terrainIcon("desert"), terrain.desert)}
      ${entry(mechanics.fog, fogIcon(), terrain.fog)}
      ${entry(true, harborIcon("any"), harbor("any"))}
      ${entry(true, harborIcon("wool"), harbor("wool"))}
      ${entry(board.robber, markerIcon("robber"), marker.robber)}
      ${entry(board.pirate, markerIcon("pirate"), mechanics.fleet ? marker.fleet : marker.pirate)}
      ${entry(mechanics.islandBonus ?? mechanics.gifts, markerIcon("chip"), marker.chip)}
      ${entry(mechanics.gifts, giftIcon(), marker.gift)}
      ${entry(mechanics.cloth, markerIcon("village"), marker.village)}
      ${entry(mechanics.cloth, markerIcon("cloth"), marker.cloth)}
      ${entry(mechanics.fortresses, markerIcon("fortress"), marker.fortress)}
      ${entry(mechanics.fortresses, beachheadIcon(), marker.beachhead)}
      ${entry(mechanics.fortresses, pieceIcon("warship", "white"), piece.warship)}
      ${mechanics.wonders?.list.map(({ id, corners }) => entry(corners.length, cornerIcon(id), text.cornerFor(wonder[id])))}
      ${entry(mechanics.wonders?.noStart.length, noStartIcon(), text.noStart)}
    </ul>
  </section>`;
}

export const legendStyles = css`
  .legend { display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); gap: 8px 2px; margin-top: 8px; font-size: 12px; line-height: 1.15; }
  .legend li { display: flex; flex-direction: column; align-items: center; gap: 2px; text-align: center; overflow-wrap: normal; word-break: keep-all; }
  .legend .art { height: 42px; }
  .lands .art:nth-of-type(2) { height: 12px; color: var(--ink-soft); }
  .lands + .legend { padding-top: 8px; border-top: 1px dotted var(--line); }
`;
