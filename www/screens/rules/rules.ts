import { css, html, nothing } from "lit";
import { developmentCard, markerIcon, pieceIcon, resourceCard, wonderPicture } from "../../art/index.ts";
import type { Resource, View } from "../../engine.ts";
import { resources } from "../../table/counts.ts";
import type { Language } from "../../text/language.ts";
import { terms } from "../../text/terms.ts";
import { scenarioBlurb, scenarioName } from "../catalog.ts";
import type { SheetContent } from "../sheet.ts";
import { legend, legendStyles } from "./legend.ts";
import { rulesText } from "./text/index.ts";
import { commonTopics, editionNotes, specialTopics } from "./topics.ts";

type Cost = Record<Resource, number>;

function priced(picture: unknown, name: unknown, cost: Cost, language: Language) {
  const cards = resources.flatMap((resource) => Array<Resource>(cost[resource]).fill(resource));
  const inWords = terms[language].cards(cost);
  return html`<li>
    ${picture}<span class="what">${name}</span>
    <span class="cost" role="img" aria-label=${inWords} title=${inWords}>${cards.map(resourceCard)}</span>
  </li>`;
}

function costs({ costs, scenario, mechanics }: View, language: Language) {
  const text = rulesText[language];
  const words = terms[language];
  const pieces = (["road", "ship", "settlement", "city"] as const).filter(
    (piece) => piece !== "ship" || scenario.ships,
  );
  const wonders = mechanics.wonders?.list.map(({ id, cost }) =>
    priced(
      wonderPicture(id),
      html`${words.wonder[id]}<small>${text.requirements[id]}</small>`,
      cost,
      language,
    ),
  );
  return html`<section class="prices">
      <h3>${text.costs}</h3>
      <ul>
        ${pieces.map((piece) => priced(pieceIcon(piece, "red"), words.piece[piece], costs[piece], language))}
        ${priced(developmentCard(null), text.developmentCard, costs.card, language)}
      </ul>
    </section>
    ${wonders ? html`<section class="prices"><h3>${text.eachLevel}</h3><ul>${wonders}</ul></section>` : nothing}`;
}

const topic = ([heading, ...rules]: string[]) =>
  html`<section><h3>${heading}</h3>${rules.map((rule) => html`<p>${rule}</p>`)}</section>`;

/** The rules of one game: first what is special about it, then what every game shares. */
export function rulesSheet(view: View, language: Language): SheetContent {
  const text = rulesText[language];
  const body = html`<div class="rules">
    <div class="columns">
      <section>
        <h3>${markerIcon("point")} ${text.goal(view.target)}</h3>
        <p>${scenarioBlurb(view.scenario, language)}</p>
      </section>
      ${specialTopics(view, text).map(topic)} ${legend(view, language)} ${costs(view, language)}
    </div>
    <div class="columns">
      ${commonTopics(view, text).map(topic)} ${topic([text.editionHeading[view.edition], ...editionNotes(view, text)])}
    </div>
  </div>`;
  return { heading: scenarioName(view.scenario, language), body, wide: true };
}

export const rulesStyles = css`
  ${legendStyles}
  .rules { font-size: 15px; overflow-wrap: anywhere; }
  .columns { columns: 2 300px; column-gap: 32px; }
  .columns + .columns { padding-top: 16px; border-top: 3px double var(--line); }
  .rules section { padding-bottom: 14px; break-inside: avoid; }
  .rules h3 { color: var(--accent); font-size: 18px; }
  .rules p { margin-top: 5px; }
  .prices li { display: flex; align-items: center; gap: 10px; padding: 4px 0; border-bottom: 1px dotted var(--line); }
  .prices li > .art { width: 34px; height: 34px; }
  .prices .what { flex: 1; font-weight: 600; line-height: 1.2; }
  .prices .what::first-letter { text-transform: uppercase; }
  .prices small { display: block; color: var(--ink-soft); font-size: 12px; font-weight: 400; }
  .cost { display: flex; gap: 2px; }
  .cost .art { height: 36px; }
`;
