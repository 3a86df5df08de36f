import { css, html } from "lit";
import { live } from "lit/directives/live.js";
import { emblem } from "../art/index.ts";
import "../board/board.ts";
import { define } from "../define.ts";
import type { Game, GameEvent, Statistics, View } from "../engine.ts";
import { scenarioName } from "../screens/catalog.ts";
import { iconButton } from "../screens/controls.ts";
import { backdrop, Screen, screenStyles } from "../screens/screen.ts";
import { logLines } from "../table/log-lines.ts";
import { cardsChart, chartStyles, diceChart, pointsChart } from "./charts.ts";
import { replayText } from "./text/index.ts";

const beatMs = 450;
/** How many moves back the log reaches. */
const recentSteps = 24;

const placeOf = (event: GameEvent): string[] => {
  if (event.type === "built") return [event.at];
  return event.type === "ship-moved" ? [event.to] : [];
};

/** A finished game: a replay to scrub through, and its charts. */
export class ReplayScreen extends Screen {
  static override properties = {
    game: { attribute: false },
    close: { attribute: false },
    tab: { state: true },
    step: { state: true },
    timer: { state: true },
  };
  declare game: Game;
  declare close: () => void;
  declare tab: "replay" | "charts";
  declare step: number;
  /** Set while the replay runs by itself. */
  declare timer: number | undefined;

  static override styles = [
    screenStyles,
    chartStyles,
    css`
      .tabs { display: flex; gap: 6px; }
      .tabs [aria-pressed="true"] { border-color: var(--gold); background: var(--gold); color: var(--ink); }
      .replay { display: grid; flex: 1; grid-template: "board side" minmax(0, 1fr) "scrubber scrubber" auto / minmax(0, 1fr) 270px; gap: 10px; min-height: 0; }
      hexshore-board { grid-area: board; height: 100%; overflow: hidden; border-radius: var(--radius); }
      .side { display: flex; flex-direction: column; grid-area: side; gap: 8px; min-height: 0; padding: 12px 16px; }
      .scores { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px 16px; padding-bottom: 8px; border-bottom: 3px double var(--line); }
      .scores li { display: flex; align-items: center; gap: 6px; font: 700 17px var(--font-display); }
      .scores b { margin-left: auto; }
      .log { display: flex; flex: 1; flex-direction: column; justify-content: flex-end; min-height: 0; overflow: hidden; color: var(--ink-soft); font-size: 14px; overflow-wrap: anywhere; -webkit-mask: linear-gradient(transparent, #000 20px); mask: linear-gradient(transparent, #000 20px); }
      .log li { padding: 2px 0; }
      .log .now { color: var(--ink); font-weight: 700; }
      .scrubber { display: flex; grid-area: scrubber; align-items: center; gap: 8px; padding: 8px 16px 8px 10px; }
      .scrubber input { flex: 1; min-width: 0; height: 44px; margin: 0; cursor: pointer; }
      .scrubber output { min-width: 9.5em; font-size: 14px; font-variant-numeric: tabular-nums; text-align: right; }
      .charts { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px; }
      .charts section { display: flex; flex-direction: column; }
      .charts section:last-child { grid-column: 1 / -1; }
      .charts h3 { margin-bottom: 8px; font-size: 19px; }
      @container screen (height < 480px) {
        .page, .replay { gap: 6px; }
        .page { padding-block: 6px; }
        .scores { gap: 0; }
      }
      @container screen (aspect-ratio < 1) {
        .replay { grid-template: "board" minmax(0, 1fr) "side" 170px "scrubber" auto / minmax(0, 1fr); }
        .scores { grid-template-columns: repeat(2, minmax(0, 1fr)); }
      }
      @container screen (width < 640px) {
        .charts { grid-template-columns: minmax(0, 1fr); }
        .scrubber { flex-wrap: wrap; gap: 0 8px; }
        .scrubber input { flex-basis: 100%; order: -1; }
        .scrubber output { flex: 1; }
      }
    `,
  ];

  #record: { end: View; events: GameEvent[]; statistics: Statistics } | undefined;

  constructor() {
    super();
    this.tab = "replay";
    this.step = 0;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("button")?.focus({ preventScroll: true });
  }

  get #game() {
    const { game } = this;
    this.#record ??= { end: game.view(null), events: game.history(null), statistics: game.statistics() };
    return this.#record;
  }

  #goTo(step: number): void {
    this.#pause();
    this.step = Math.min(Math.max(step, 0), this.#game.end.step);
  }

  #pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  #play(): void {
    const last = this.#game.end.step;
    if (this.step === last) this.step = 0;
    this.timer = window.setInterval(() => {
      this.step = Math.min(this.step + 1, last);
      if (this.step === last) this.#pause();
    }, beatMs);
  }

  protected override render() {
    const { language } = this.app;
    const tab = (name: ReplayScreen["tab"]) => {
      const choose = () => {
        this.#pause();
        this.tab = name;
      };
      return html`<button class="on-night" data-action=${name} aria-pressed=${name === this.tab} @click=${choose}
        >${replayText[language].tabs[name]}</button>`;
    };
    return html`${backdrop}<div class="page">
      ${this.titleBar(scenarioName(this.#game.end.scenario, language), this.close, html`<div class="tabs">${tab("replay")}${tab("charts")}</div>`)}
      ${this.tab === "replay" ? this.#replay() : this.#charts()}
    </div>`;
  }

  #replay() {
    const { step, timer } = this;
    const { language } = this.app;
    const { end, events } = this.#game;
    const text = replayText[language];
    const view = this.game.view(null, step);
    const recent = events.filter((event) => event.step <= step && event.step > step - recentSteps);
    const lines = logLines(recent, view, language);
    const marked = recent.filter((event) => event.step === step).flatMap(placeOf);
    return html`<div class="replay">
      <hexshore-board .view=${view} .language=${language} .marked=${marked}></hexshore-board>
      <div class="panel side">
        <ul class="scores">
          ${view.players.map(({ name, color, points }) => html`<li>${emblem(color)}<span class="clipped">${name}</span><b>${points}</b></li>`)}
        </ul>
        <ul class="log">
          ${step === 0 ? html`<li class="now">${text.beginning}</li>` : lines.map((line) => html`<li class=${line.step === step ? "now" : ""}>${line.text}</li>`)}
        </ul>
      </div>
      <div class="panel scrubber">
        ${iconButton("earlier", "back", text.earlier, () => this.#goTo(step - 1))}
        ${iconButton("run", timer ? "pause" : "play", timer ? text.pause : text.play, () => (timer ? this.#pause() : this.#play()), "primary")}
        ${iconButton("later", "next", text.later, () => this.#goTo(step + 1))}
        <input type="range" min="0" max=${end.step} .valueAsNumber=${live(step)} aria-label=${text.position}
          aria-valuetext=${text.step(step, end.step)}
          @input=${({ target }: Event) => this.#goTo((target as HTMLInputElement).valueAsNumber)} />
        <output aria-live="off">${text.step(step, end.step)}</output>
      </div>
    </div>`;
  }

  #charts() {
    const { language } = this.app;
    const { end, statistics } = this.#game;
    const text = replayText[language];
    return html`<div class="charts" tabindex="0" role="group" aria-label=${text.tabs.charts}>
      <section class="panel"><h3>${text.points}</h3>${pointsChart(statistics, end, language)}</section>
      <section class="panel"><h3>${text.dice}</h3>${diceChart(statistics, language)}</section>
      <section class="panel"><h3>${text.cards}</h3>${cardsChart(statistics, end, language)}</section>
    </div>`;
  }
}

define("hexshore-replay", ReplayScreen);
