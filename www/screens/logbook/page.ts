/** One person's page of the logbook. */
import { html, nothing } from "lit";
import { icon, vars } from "../../art/index.ts";
import type { Level } from "../../engine/index.ts";
import { levels } from "../../engine/players.ts";
import { scenarioIds } from "../../engine/previews.ts";
import { byScenario, type HeadToHead, type Played, winsIn } from "../../records/figures.ts";
import { levelRatings, type Rating } from "../../records/rating.ts";
import { outcomeOf } from "../../records/result.ts";
import { oneOf } from "../../storage/web-storage.ts";
import type { Words } from "../../text/words.ts";
import { textButton } from "../../ui/buttons.ts";
import type { OnePerFrame } from "../../ui/one-per-frame.ts";
import { preview } from "../catalog.ts";
import { mapPicture } from "../map.ts";
import type { Needs } from "../services/index.ts";
import { shownName } from "./names.ts";
import { markTags, placeBadge } from "./parts.ts";
import { resultTitle } from "./wording.ts";

const section = (name: string, heading: string, body: unknown) =>
  html`<section class="panel ${name}" aria-labelledby=${name}><h3 id=${name}>${heading}</h3>${body}</section>`;

export function totals(games: Played[], rating: Rating | undefined, { logbook }: Words) {
  const figures = { games: games.length, wins: winsIn(games), rating: rating?.rating ?? "–" };
  return html`<dl class="totals">
    ${(["games", "wins", "rating"] as const).map(
      (name) => html`<div><dt>${logbook.totals[name]}</dt><dd data-total=${name}>${figures[name]}</dd></div>`,
    )}
  </dl>`;
}

/** How far the scale runs on past the weakest and the strongest level. */
const SCALE_MARGIN = 130;

function scale(rating: number, { logbook }: Words) {
  const all = Object.values(levelRatings);
  const [low, high] = [Math.min(...all) - SCALE_MARGIN, Math.max(...all) + SCALE_MARGIN];
  const at = (value: number) => vars({ "--at": Math.min(1, Math.max(0, (value - low) / (high - low))) });
  return html`<div class="scale">
    <i ${at(rating)}>${icon("person")}</i>
    ${levels.map((level) => html`<span ${at(levelRatings[level])}>${logbook.levels[level]}<b>${levelRatings[level]}</b></span>`)}
  </div>`;
}

export function ratingSection(rating: Rating | undefined, words: Words, play: (level: Level) => void) {
  const text = words.logbook;
  const body = rating
    ? html`${scale(rating.rating, words)}
        ${textButton("try-level", "anchor", text.tryLevel(words.screens.kinds[rating.suggested]), () => play(rating.suggested), "primary")}
        <p class="muted">${text.ratedGames(rating.games)}</p>`
    : html`<p class="muted">${text.unrated}</p>`;
  return section("rating", text.againstBots, body);
}

export function rivalsSection(records: HeadToHead[], words: Words) {
  const text = words.logbook;
  const row = ({ other, ahead, tied, behind }: HeadToHead) => html`<li>
    <bdi class="clipped">${shownName(other, words)}</bdi>
    <span>${text.record(ahead, tied, behind)}</span>
    <span class="bar">${[ahead, tied, behind].map((count) => html`<i ${vars({ "--share": count })}></i>`)}</span>
  </li>`;
  return records.length > 0
    ? section("rivals", text.headToHead, html`<ul>${records.map(row)}</ul>`)
    : nothing;
}

const outcomeLine = ({ result, own }: Played, { logbook }: Words) =>
  logbook.outcome(outcomeOf(result, own), result.seats.length);

export function bestSection({ words }: Needs, played: Played[], pictures: OnePerFrame) {
  const rows = byScenario(played).map(({ games, best }, order) => {
    const scenario = oneOf(scenarioIds, best.result.scenario.id);
    const view = scenario && pictures.reached(order) && preview({ scenario, players: 4, edition: "korean" });
    return html`<li class="result">
      ${scenario ? mapPicture(view) : html`<span class="map own-map">${icon("map")}</span>`}
      <div>
        <b class="two-lines">${resultTitle(best.result, words)}</b>
        <p>${outcomeLine(best, words)}</p>
        <p class="muted">${words.logbook.wonOf(winsIn(games), games.length)}</p>
        ${markTags(best.result.marks, words)}
      </div>
    </li>`;
  });
  return section("best", words.logbook.best, html`<ul>${rows}</ul>`);
}

export function gamesSection(games: Played[], shown: number, words: Words, showMore: () => void) {
  const text = words.logbook;
  const row = (game: Played) => {
    const { result, own } = game;
    const day = new Date(result.endedAt).toLocaleDateString(words.language, { dateStyle: "medium" });
    return html`<li class="result">
      ${placeBadge(own.place)}
      <div>
        <b class="two-lines">${resultTitle(result, words)}</b>
        <p>${outcomeLine(game, words)}</p>
        <p class="muted">${day}${result.daily ? ` · ${words.challenge.daily}` : nothing}</p>
        ${markTags(result.marks, words)}
      </div>
    </li>`;
  };
  const body = html`<ol>${games.slice(-shown).reverse().map(row)}</ol>
    ${games.length > shown ? textButton("more-games", "down", text.earlier, showMore) : nothing}`;
  return section("latest", text.latest, body);
}
