import { html, nothing } from "lit";
import { vars } from "../../art/index.ts";
import { button, segments } from "../../screens/controls.ts";
import { refusalText } from "../../table/refusal.ts";
import { percent } from "../overlays.ts";
import { GAMES_PER_RUN, type Trials } from "../trials.ts";
import { type Desk, note, placeText, section } from "./parts.ts";

const bars = (name: string, rows: [label: string, share: number][]) =>
  html`<ul class="bars" data-report=${name}>${rows.map(
    ([label, share]) =>
      html`<li><span>${label}</span><i ${vars({ "--share": share })}></i><b>${percent(share)}</b></li>`,
  )}</ul>`;

function findings(desk: Desk, trials: Trials, players: number) {
  const { bench, words } = desk;
  const { games } = trials;
  const rounds = games.map((game) => game.rounds).sort((a, b) => a - b);
  const quantile = (share: number) => rounds[Math.round((rounds.length - 1) * share)] ?? 0;
  // A shared win counts for each winner in part.
  const wins = (place: number) =>
    trials.shareOf(({ winners }) => winners.includes(place) && 1 / winners.length);
  // Nineteen times in twenty, luck moves a fair share by less than this.
  const margin = 1.96 * Math.sqrt((players - 1) / players ** 2 / games.length);
  const endings = [...new Set(games.map(({ ending }) => ending))].sort();
  const missed = trials.reaches(bench).filter(({ share }) => share === 0);
  return [
    section(
      words.wins,
      bars(
        "wins",
        words.order.slice(0, players).map((label, place) => [label, wins(place)]),
      ),
      note(words.winsNote(percent(1 / players), Math.round(margin * 100))),
    ),
    section(
      words.length,
      html`<p data-report="length">${words.rounds(quantile(0.5), quantile(0), quantile(1))}</p>`,
    ),
    section(
      words.ends,
      bars(
        "endings",
        endings.map((ending) => [words.endings[ending], trials.shareOf((game) => game.ending === ending)]),
      ),
    ),
    section(
      words.unreached,
      html`<ul class="missed" data-report="unreached">${missed.map(
        ({ kind, hexes }) =>
          html`<li>${words.area(kind === "fog" ? words.terms.terrain.fog : words.roles[kind], placeText(desk, hexes[0] ?? ""), hexes.length)}</li>`,
      )}</ul>`,
      missed.length === 0 ? html`<p>${words.allReached}</p>` : nothing,
    ),
  ];
}

export function reportPanel(desk: Desk, trials: Trials, start: (players?: number) => void) {
  const { bench, words } = desk;
  const { games, goal, running, subject, failure } = trials;
  const counts = bench.sketch.scenario.players;
  const label = games.length > 0 ? words.playMore(GAMES_PER_RUN) : words.test;
  return [
    html`<div class="run">
      <label><span data-report="games">${words.played(games.length)}</span>
        <progress max=${goal || 1} .value=${games.length}></progress></label>
      ${button(
        running ? "cancel" : "test-more",
        running ? "close" : "bot",
        running ? words.screen.cancel : label,
        () => (running ? trials.cancel() : start(subject?.players)),
      )}
    </div>`,
    failure ? html`<p role="alert">${refusalText(failure, words.language)}</p>` : nothing,
    subject && games.length > 0 ? findings(desk, trials, subject.players) : nothing,
    subject && counts.length > 1
      ? segments({
          name: "bots",
          legend: words.screen.crew,
          values: counts,
          chosen: subject.players,
          label: String,
          choose: start,
        })
      : nothing,
  ];
}
