import { html, nothing, type PropertyValues, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { emblem, icon } from "../../art/index.ts";
import { sceneOf } from "../../mechanics/index.ts";
import type { Replay } from "../../session/replay.ts";
import { button, iconButton, stepButton } from "../../ui/buttons.ts";
import styles from "./replay.css?inline";
import "../../board/board.ts";
import "../review/review.ts";
import "./tracks.ts";
import type { PlayerView, Seat, TableView } from "../../engine/index.ts";
import { hasOwnGoals } from "../../table/goals.ts";
import { logLines } from "../../table/log-lines.ts";
import { withGivenNames } from "../../text/given-names.ts";
import { define } from "../../ui/define.ts";
import { gameName } from "../catalog.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { type ReplayTab, replayTabs } from "../services/tab.ts";
import { barTable, cardsChart, chartStyles, diceChart, pointsChart } from "./charts.ts";
import { landmarkList } from "./landmarks.ts";
import { cardsOf, moveOf, standingOf } from "./position.ts";
import { chroniclesOf, storyOf } from "./story.ts";

const beatMs = 450;
/** How many moves back the log reaches. */
const recentSteps = 24;

/** A finished game: a replay to scrub through, its review and its charts. */
export class ReplayScreen extends Screen<"tab"> {
  static override properties = {
    game: { attribute: false },
    close: { attribute: false },
    playOn: { attribute: false },
    showsHands: { state: true },
    tab: { state: true },
    shown: { state: true },
    timer: { state: true },
  };
  declare game: Replay;
  declare close: () => void;
  declare playOn: (step: number) => void;
  declare showsHands: boolean;
  declare tab: ReplayTab;
  /** The game at the step that is being looked at. */
  declare shown: TableView;
  /** Set while the replay runs by itself. */
  declare timer: number | undefined;

  static override styles = [screenStyles, chartStyles, unsafeCSS(styles)];

  override connectedCallback(): void {
    super.connectedCallback();
    this.tab ??= this.services.tab.replayTab;
    if (!this.shown) this.#goTo(this.services.tab.replayStep);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("button")?.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    if (changed.has("shown")) this.services.tab.replayStep = this.shown.step;
    if (changed.has("tab")) this.services.tab.replayTab = this.tab;
  }

  #goTo(step: number): void {
    this.#pause();
    this.shown = this.game.viewAt(Math.min(Math.max(step, 0), this.game.view.step));
  }

  #goToTurn(direction: "earlier" | "later"): void {
    const { step } = this.shown;
    const starts = this.game.log.flatMap((event) => (event.type === "turn-started" ? event.step : []));
    if (direction === "earlier") this.#goTo(starts.findLast((start) => start < step) ?? 0);
    else this.#goTo(starts.find((start) => start > step) ?? this.game.view.step);
  }

  #pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  #play(): void {
    const last = this.game.view.step;
    if (this.shown.step === last) this.#goTo(0);
    this.timer = window.setInterval(() => {
      this.shown = this.game.viewAt(Math.min(this.shown.step + 1, last));
      if (this.shown.step === last) this.#pause();
    }, beatMs);
  }

  protected override render() {
    const { words } = this.services;
    const tab = (name: ReplayTab) => {
      const choose = () => {
        this.#pause();
        this.tab = name;
      };
      return html`<button class="on-night" data-action=${name} aria-pressed=${name === this.tab} @click=${choose}
        >${words.replay.tabs[name]}</button>`;
    };
    return html`${backdrop}<div class="page">
      ${this.titleBar(gameName(this.game.view.scenario, words), this.close, html`<div class="tabs">${replayTabs.map(tab)}</div>`)}
      ${{ replay: () => this.#replay(), review: () => this.#review(), charts: () => this.#charts() }[this.tab]()}
    </div>`;
  }

  #replay() {
    const { timer } = this;
    const { words } = this.services;
    const view = withGivenNames(this.shown, words);
    const { step } = view;
    const { view: end, log: events } = this.game;
    const text = words.replay;
    const recent = events.filter((event) => event.step <= step && event.step > step - recentSteps);
    const lines = logLines(recent, view, words);
    const moves = recent.filter((event) => event.step === step).flatMap(moveOf);
    const hands = this.showsHands ? this.game.handsAt(step) : [];
    const score = ({ name, color, points, target }: PlayerView, seat: Seat) => {
      const own = hands[seat];
      return html`<li>${emblem(color)}<span class="clipped">${name}</span>
        <b><span data-score=${seat}>${own?.points ?? points}</span>${hasOwnGoals(view) ? html`<small>/${target}</small>` : nothing}</b>${own ? [cardsOf(own, view, words), standingOf(seat, view, words)] : nothing}</li>`;
    };
    const toggleHands = () => {
      this.showsHands = !this.showsHands;
    };
    return html`<div class="replay ${this.showsHands ? "with-hands" : ""}">
      <div class="position">
        <hexshore-tracks .view=${view} .words=${words}></hexshore-tracks>
        <hexshore-board .view=${guard([view], () => sceneOf(view))} .language=${words.language} .recent=${moves}></hexshore-board>
      </div>
      <div class="panel side">
        <ul class="scores" tabindex=${this.showsHands ? 0 : nothing} aria-label=${words.table.players}>${view.players.map(score)}</ul>
        <ul class="log">
          ${step === 0 ? html`<li class="now">${text.beginning}</li>` : lines.map((line) => html`<li class=${line.step === step ? "now" : ""}>${line.text}</li>`)}
        </ul>
      </div>
      <div class="panel scrubber">
        ${stepButton("earlier-turn", "first", text.earlierTurn, () => this.#goToTurn("earlier"))}
        ${stepButton("earlier", "back", text.earlier, () => this.#goTo(step - 1))}
        ${iconButton("run", timer ? "pause" : "play", timer ? text.pause : text.play, () => (timer ? this.#pause() : this.#play()), "primary")}
        ${stepButton("later", "next", text.later, () => this.#goTo(step + 1))}
        ${stepButton("later-turn", "last", text.laterTurn, () => this.#goToTurn("later"))}
        <input type="range" min="0" max=${end.step} .valueAsNumber=${live(step)} aria-label=${text.position}
          aria-valuetext=${text.step(step, end.step)}
          @input=${({ target }: Event) => this.#goTo((target as HTMLInputElement).valueAsNumber)} />
        <output aria-live="off">${text.step(step, end.step)}</output>
        <div class="ways">
          ${button({ action: "all-hands", pressed: Boolean(this.showsHands), press: toggleHands }, [icon("eye"), text.allHands])}
          ${button({ action: "play-on", disabled: step === end.step, press: () => this.playOn(step) }, [icon("dice"), text.playOn])}
        </div>
      </div>
    </div>`;
  }

  #review() {
    return html`<hexshore-review .services=${this.services} .game=${this.game} .playOn=${this.playOn}></hexshore-review>`;
  }

  #charts() {
    const { words } = this.services;
    const end = withGivenNames(this.game.view, words);
    const story = storyOf(this.game);
    const { statistics, race } = story;
    const chronicles = chroniclesOf(story, end, words);
    const text = words.replay;
    return html`<div class="charts" tabindex="0" role="group" aria-label=${text.tabs.charts}>
      <section class="panel"><h3>${text.points}</h3>${pointsChart(race, chronicles, end, words)}</section>
      <section class="panel"><h3>${text.dice}</h3>${diceChart(statistics, words)}</section>
      ${chronicles.map(({ landmarks, table }) => {
        const hasAny = landmarks.list.length > 0;
        return html`${hasAny ? html`<section class="panel"><h3>${landmarks.heading}</h3>${landmarkList(landmarks, words)}</section>` : nothing}
          <section class="panel ${hasAny ? "" : "wide"}"><h3>${table.heading}</h3>${barTable(table.groups, end)}</section>`;
      })}
      <section class="panel wide"><h3>${text.cards}</h3>${cardsChart(statistics, end, words)}</section>
    </div>`;
  }
}

define("hexshore-replay", ReplayScreen);
