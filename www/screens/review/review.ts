import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { emblem, icon } from "../../art/index.ts";
import "../../board/board.ts";
import type { PieceView, Seat, TableView } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import { sceneOf } from "../../mechanics/index.ts";
import type { Replay } from "../../session/replay.ts";
import { hintedBy, pieceDue } from "../../table/hint.ts";
import { withGivenNames } from "../../text/given-names.ts";
import { button, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { nameTag } from "../../ui/tags.ts";
import { chartStyles } from "../replay/charts.ts";
import { cardsOf } from "../replay/position.ts";
import { storyOf } from "../replay/story.ts";
import { Screen, screenStyles } from "../screen.ts";
import { Analysis, findingsOf } from "./analysis.ts";
import { chancesChart, luckChart } from "./charts.ts";
import { type Moment, standouts, turningPoints } from "./moments.ts";
import styles from "./review.css?inline";

const percent = (chance: number) => `${Math.round(100 * chance)}%`;

/** The position with the advised pieces on it. */
function advised({ shown, seat, advice }: Moment): TableView {
  const kinds = ["road", "ship", "settlement", "city"] as const;
  const built = advice.flatMap((action): PieceView[] => {
    const kind = kinds.find((piece) => action.type === `build-${piece}`);
    return kind && "at" in action ? [{ seat, kind: pieceDue(kind, shown), at: action.at }] : [];
  });
  const standing = shown.pieces.filter(({ at }) => built.every((piece) => piece.at !== at));
  return { ...shown, pieces: [...standing, ...built] };
}

/** Where a finished game was won and lost: the chances, one player's decisions, and the luck of the dice. */
export class Review extends Screen {
  static override properties = {
    game: { attribute: false },
    playOn: { attribute: false },
    seat: { state: true },
    chosen: { state: true },
  };
  declare game: Replay;
  declare playOn: (step: number) => void;
  /** Whose decisions are shown. */
  declare seat: Seat;
  /** The moment that the board shows. */
  declare chosen: Moment | undefined;

  static override styles = [screenStyles, chartStyles, unsafeCSS(styles)];

  readonly #analysis = new Analysis(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.#lookAt(this.#people()[0] ?? 0);
  }

  /** Everyone, in a game of bots alone. */
  #people(): Seat[] {
    const seats = seatsOf(this.game.view);
    return this.game.lineup.includes(null) ? seats.filter((seat) => this.game.lineup[seat] === null) : seats;
  }

  #lookAt(seat: Seat): void {
    this.seat = seat;
    void this.#analysis.start(this.game, seat);
  }

  protected override render() {
    const { game, chosen, seat } = this;
    const { words } = this.services;
    const [end, text] = [withGivenNames(game.view, words), words.review];
    const { chances, decisions } = findingsOf(game);
    // Each moment replays the game, so they are not worked out again for a step of progress.
    const unless = (changed: unknown[], draw: () => unknown) => guard([words, chosen, ...changed], draw);
    return html`<div class="review">
      ${unless([], () => this.#position())}
      <div class="panel findings" tabindex="0" role="group" aria-label=${words.replay.tabs.review}>
        <section>
          <h3>${text.chances}</h3>
          ${unless([chances], () => {
            const points = chances && turningPoints(game, chances, words);
            return points
              ? [chancesChart(chances, points, end, words), this.#list("turns", points)]
              : nothing;
          })}
        </section>
        <section aria-busy=${this.#analysis.running}>
          <h3>${text.decisions(playerAt(end, seat).name)}</h3>
          ${this.#peopleButtons(end)}
          ${decisions.has(seat) ? unless([seat], () => this.#decisions()) : this.#progress()}
        </section>
        <section><h3>${text.luck}</h3>${luckChart(storyOf(game).statistics.luck, end, words)}</section>
      </div>
    </div>`;
  }

  #position() {
    const { game, chosen } = this;
    const { words } = this.services;
    const own = chosen?.other && game.handsAt(chosen.step)[chosen.seat];
    const caption = chosen
      ? html`<p><b>${words.review.turn(chosen.turn)}</b>${own ? cardsOf(own, this.game.view, words) : nothing}</p>
          ${textButton("play-on", "dice", words.replay.playOn, () => this.playOn(chosen.step), "primary")}`
      : html`<p>${words.review.choose}</p>`;
    return html`<hexshore-board .view=${sceneOf(chosen ? advised(chosen) : withGivenNames(game.view, words))} .language=${words.language}
        .recent=${chosen?.moves ?? []} .marked=${chosen?.advice.flatMap(hintedBy) ?? []}></hexshore-board>
      <div class="panel caption">${caption}</div>`;
  }

  #peopleButtons(end: TableView) {
    const people = this.#people();
    const choice = (seat: Seat) =>
      button(
        { action: "review-seat", value: seat, pressed: seat === this.seat, press: () => this.#lookAt(seat) },
        nameTag(end, seat),
      );
    return people.length > 1 ? html`<div class="people">${people.map(choice)}</div>` : nothing;
  }

  #progress() {
    const { words, text } = this.services;
    const analysis = this.#analysis;
    if (analysis.running) {
      return html`<div class="progress">
        <label>${words.review.working}<progress max=${this.game.view.step} .value=${analysis.step}></progress></label>
        ${textButton("cancel-review", null, text.cancel, () => analysis.cancel())}
      </div>`;
    }
    return html`<div class="progress">
      <p role="status">${analysis.failed ? words.review.failed : words.review.stopped}</p>
      ${textButton("start-review", "again", words.review.start, () => this.#lookAt(this.seat))}
    </div>`;
  }

  #decisions() {
    const { words } = this.services;
    const decisions = findingsOf(this.game).decisions.get(this.seat) ?? [];
    const kind = (name: "costliest" | "best") => {
      const moments = standouts(this.game, decisions, name, words);
      return html`<h4>${words.review[name]}${moments.length > 0 ? html`<small>${words.review.chance}</small>` : nothing}</h4>
        ${moments.length > 0 ? this.#list(name, moments) : html`<p class="none">${words.review.none[name]}</p>`}`;
    };
    return html`${kind("costliest")}${kind("best")}<p class="chart-note">${words.review.note}</p>`;
  }

  #list(kind: "turns" | "costliest" | "best", moments: Moment[]) {
    const { review: text } = this.services.words;
    const item = (moment: Moment, order: number) => {
      const { id, seat, turn, chances, shown, happened, other, why } = moment;
      const reason = why ? html`<small class="why">${why}</small>` : nothing;
      const [{ name, color }, [from, to]] = [playerAt(shown, seat), chances];
      const press = () => {
        this.chosen = moment;
      };
      const content = html`
        <span class="sign" aria-hidden="true">${other ? icon(kind === "best" ? "check" : "warning") : order + 1}</span>
        <b>${text.turn(turn)}</b>
        <span class="chances">${other ? text.instead(percent(to), percent(from)) : [emblem(color), text.swing(name, percent(from), percent(to))]}</span>
        ${happened.map(({ text, gain }) => html`<span class="story">${text}${gain ? html` <b>+${Math.max(1, Math.round(100 * gain))}</b>` : nothing}</span>`)}
        ${kind === "best" ? reason : nothing}
        ${other ? html`<span class="other">${(kind === "best" ? text.nextBest : text.better)(other)}</span>` : nothing}
        ${kind === "costliest" ? reason : nothing}`;
      return html`<li>${button({ action: "moment", value: id, pressed: id === this.chosen?.id, press }, content)}</li>`;
    };
    return html`<ol class="moments" data-kind=${kind}>${moments.map(item)}</ol>`;
  }
}

define("hexshore-review", Review);
