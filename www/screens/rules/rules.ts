import { html, nothing, unsafeCSS } from "lit";
import { developmentCard, markerIcon, pieceIcon, resourceCard } from "../../art/index.ts";
import { spread } from "../../engine/cards.ts";
import type { TableView } from "../../engine/index.ts";
import type { Help, Price } from "../../mechanics/mechanic.ts";
import { piecesOf } from "../../table/choices.ts";
import { goalRange } from "../../table/goals.ts";
import type { Words } from "../../text/words.ts";
import type { SheetContent } from "../../ui/sheet.ts";
import { gameName, scenarioBlurb } from "../catalog.ts";
import { editionNotes } from "./editions.ts";
import { fileRules } from "./file-rules.ts";
import { legend, legendStyles } from "./legend.ts";
import styles from "./rules.css?inline";
import { tableTopics } from "./table-rules.ts";
import { absences, commonTopics, mechanicsHelp } from "./topics.ts";

function priceList(heading: string, items: Price[], { terms }: Words) {
  return html`<section class="prices">
    <h3>${heading}</h3>
    <ul>${items.map(
      ({ picture, name, cost }) => html`<li>
        ${picture}<span class="what">${name}</span>
        <span class="cost" role="img" aria-label=${terms.cards(cost)} title=${terms.cards(cost)}>${spread(cost).map(resourceCard)}</span>
      </li>`,
    )}</ul>
  </section>`;
}

const usualPrices = (view: TableView, { terms, rules }: Words): Price[] => [
  ...piecesOf(view).map((piece) => ({
    picture: pieceIcon(piece, "red"),
    name: terms.piece[piece],
    cost: view.costs[piece],
  })),
  ...(Object.values(view.scenario.supplies.deck).some(Boolean)
    ? [{ picture: developmentCard(null), name: rules.developmentCard, cost: view.costs.card }]
    : []),
];

const topic = ([heading, ...rules]: string[]) =>
  html`<section><h3>${heading}</h3>${rules.map((rule) => html`<p>${rule}</p>`)}</section>`;

const deckList = ({ heading, cards }: Required<Help>["decks"][number]) =>
  html`<section class="deck">
    <h3>${heading}</h3>
    <ul>${cards.map(({ picture, name, effect }) => html`<li>${picture}<p><b>${name}</b> ${effect}</p></li>`)}</ul>
  </section>`;

const chapters = ({ topics, decks }: Help) => [
  topics ? html`<div class="columns">${topics.map(topic)}</div>` : nothing,
  decks ? html`<div class="columns decks">${decks.map(deckList)}</div>` : nothing,
];

/** What holds in this game where the editions differ. How a shuffled map was numbered is of no use in play. */
function finePoints(view: TableView, toml: string, words: Words) {
  const { headings, follows } = words.rules;
  const points = editionNotes(view, toml, "printed", words).map((versions) => versions[view.edition]);
  return points.length > 0 ? topic([headings.finePoints, ...points, follows[view.edition]]) : nothing;
}

/** The rules of one game: first what is special about it, then what every game shares. `toml` is its scenario. */
export function rulesSheet(view: TableView, toml: string, words: Words): SheetContent {
  const text = words.rules;
  const special = mechanicsHelp(view, words);
  const { least, most } = goalRange(view);
  const body = html`<div class="rules">
    <div class="columns">
      <section>
        <h3>${markerIcon("point")} ${least < most ? words.table.targets(least, most) : text.goal(least)}</h3>
        <p>${scenarioBlurb(view.scenario, words)}</p>
        ${absences(view, special, words).map((absence) => html`<p><strong>${absence}</strong></p>`)}
      </section>
      ${tableTopics(view, special, words).map(topic)} ${special.toReversed().map((help) => topic(help.topic))} ${legend(view, special, words)}
      ${priceList(text.costs, usualPrices(view, words), words)}
      ${special.map(({ prices }) => (prices ? priceList(prices.heading, prices.items, words) : nothing))}
    </div>
    ${special.map(chapters)}
    <div class="columns">
      ${commonTopics(view, fileRules(toml, view.edition), special, words).map(topic)} ${finePoints(view, toml, words)}
    </div>
  </div>`;
  return { heading: gameName(view.scenario, words), body, wide: true };
}

export const rulesStyles = [legendStyles, unsafeCSS(styles)];
