import { html, nothing } from "lit";
import { vars } from "../../../art/index.ts";
import { textButton } from "../../../ui/buttons.ts";
import { segments } from "../../../ui/controls.ts";
import { errorLines } from "../../errors.ts";
import { percent } from "../overlays.ts";
import { GAMES_PER_RUN, type Trials } from "../trials.ts";
import { expansionSwitches } from "./expansions.ts";
import { type EditorContext, note, placeText, section } from "./parts.ts";

const bars = (name: string, rows: [label: string, share: number][]) =>
  html`<ul class="bars" data-report=${name}>${rows.map(
    ([label, share]) =>
      html`<li><span>${label}</span><i ${vars({ "--share": share })}></i><b>${percent(share)}</b></li>`,
  )}</ul>`;

function findings(context: EditorContext, trials: Trials, players: number) {
  const { state, words } = context;
  const { games } = trials;
  const rounds = games.map((game) => game.rounds).sort((a, b) => a - b);
  const quantile = (share: number) => rounds[Math.round((rounds.length - 1) * share)] ?? 0;
  // A shared win counts for each winner in part.
  const wins = (place: number) =>
    trials.shareOf(({ winners }) => winners.includes(place) && 1 / winners.length);
  // Nineteen times in twenty, luck moves a fair share by less than this.
  const margin = 1.96 * Math.sqrt((players - 1) / players ** 2 / games.length);
  const endings = [...new Set(games.map(({ ending }) => ending))].sort();
  const missed = trials.reaches(state).filter(({ share }) => share === 0);
  return [
    section(
      words.editor.wins,
      bars(
        "wins",
        words.editor.order.slice(0, players).map((label, place) => [label, wins(place)]),
      ),
      note(words.editor.winsNote(percent(1 / players), Math.round(margin * 100))),
    ),
    section(
      words.editor.length,
      html`<p data-report="length">${words.editor.rounds(quantile(0.5), quantile(0), quantile(1))}</p>`,
    ),
    section(
      words.editor.ends,
      bars(
        "endings",
        endings.map((ending) => [
          words.terms.endings[ending].name,
          trials.shareOf((game) => game.ending === ending),
        ]),
      ),
    ),
    section(
      words.editor.unreached,
      html`<ul class="missed" data-report="unreached">${missed.map(
        ({ kind, hexes }) =>
          html`<li>${words.editor.area(kind === "fog" ? words.terms.terrain.fog : words.editor.roles[kind], placeText(context, hexes[0] ?? ""), hexes.length)}</li>`,
      )}</ul>`,
      missed.length === 0 ? html`<p>${words.editor.allReached}</p>` : nothing,
    ),
  ];
}

export function reportPanel(context: EditorContext, trials: Trials, start: (players?: number) => void) {
  const { state, words } = context;
  const { games, goal, running, subject, failure } = trials;
  const counts = state.sketch.scenario.players;
  const label = games.length > 0 ? words.editor.playMore(GAMES_PER_RUN) : words.editor.test;
  return [
    html`<div class="run">
      <label><span data-report="games">${words.editor.played(games.length)}</span>
        <progress max=${goal || 1} .value=${games.length}></progress></label>
      ${textButton(
        running ? "cancel" : "test-more",
        running ? "close" : "bot",
        running ? words.screens.cancel : label,
        () => (running ? trials.cancel() : start(subject?.players)),
      )}
    </div>`,
    failure ? html`<p role="alert">${errorLines(failure, words)[0]}</p>` : nothing,
    subject && games.length > 0 ? findings(context, trials, subject.players) : nothing,
    subject && counts.length > 1
      ? segments({
          name: "bots",
          legend: words.screens.crew,
          values: counts,
          chosen: subject.players,
          label: String,
          choose: start,
        })
      : nothing,
    expansionSwitches(context),
  ];
}
