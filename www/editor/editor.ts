import { html, LitElement, nothing, type PropertyValues } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { type IconName, icon } from "../art/index.ts";
import "../board/board.ts";
import { define } from "../define.ts";
import type { Edition } from "../engine.ts";
import { button, controlStyles, iconButton } from "../screens/controls.ts";
import { type SheetContent, sheet } from "../screens/sheet.ts";
import type { Language } from "../text/language.ts";
import { theme } from "../theme.ts";
import {
  type Brush,
  harborBrushes,
  numberBrushes,
  roleBrushes,
  swapBrush,
  terrainBrushes,
} from "./brushes.ts";
import { Drafts } from "./drafts.ts";
import "./maps-sheet.ts";
import { areas, flags, reach } from "./overlays.ts";
import { detailsPanel } from "./panels/details.ts";
import { areasPanel, harborsPanel } from "./panels/harbors.ts";
import { mechanicsPanel } from "./panels/mechanics.ts";
import type { Desk } from "./panels/parts.ts";
import { problemsPanel } from "./panels/problems.ts";
import { reportPanel } from "./panels/report.ts";
import { numbersPanel, terrainPanel } from "./panels/terrain.ts";
import { sceneOf } from "./scene.ts";
import { linkTo, type Sharing, shareSheet } from "./share-sheet.ts";
import { BLANK } from "./sketch.ts";
import { editorStyles } from "./styles/index.ts";
import { remedy, titleOf, wordsIn } from "./text/index.ts";
import { Trials } from "./trials.ts";
import { Workbench } from "./workbench.ts";

type Tab = { sign: IconName; panel(desk: Desk): unknown; brush?: Brush };

const tabs = {
  terrain: { sign: "map", panel: terrainPanel, brush: terrainBrushes[0] },
  numbers: { sign: "dice", panel: numbersPanel, brush: numberBrushes.at(-1) },
  harbors: { sign: "anchor", panel: harborsPanel, brush: harborBrushes[0] },
  areas: { sign: "flag", panel: areasPanel, brush: roleBrushes[0] },
  mechanics: { sign: "compass", panel: mechanicsPanel, brush: undefined },
  details: { sign: "settings", panel: detailsPanel, brush: undefined },
} satisfies Record<string, Tab>;

type TabName = keyof typeof tabs;

/**
 * Draws, tests and shares a scenario. The engine must be loaded first.
 *
 * @fires editor-play - The player wants to play the draft, which has no problems. Its detail is the TOML.
 * @fires editor-close - The player wants to leave.
 */
export class HexshoreEditor extends LitElement {
  static override styles = [theme, controlStyles, editorStyles];
  static override properties = {
    language: {},
    toml: { attribute: false },
    storageKey: { attribute: false },
    edition: { attribute: false },
    panel: { state: true },
    production: { state: true },
    sheet: { state: true },
  };

  declare language: Language;
  /** The file to begin with. Without one, it is the latest draft or a blank sea. */
  declare toml: string | undefined;
  declare storageKey: string;
  /** Whose rules the bots test by. */
  declare edition: Edition | undefined;
  declare panel: TabName | "problems" | "report";
  declare production: boolean;
  declare sheet: "maps" | Sharing | undefined;

  #drafts!: Drafts;
  #bench!: Workbench;
  /** Why the file to begin with could not be read. */
  #unreadable: unknown;
  /** The brush in hand when the production was switched on. Until another is taken, the hint explains it. */
  #explaining: Brush | null = null;
  #unfolded: HTMLElement | null = null;
  readonly #trials = new Trials(this);

  constructor() {
    super();
    this.language = "en";
    this.storageKey = "";
    this.production = false;
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("toml") || changed.has("storageKey")) {
      this.#drafts = new Drafts(this.storageKey);
      try {
        this.#open(this.toml ?? this.#drafts.list()[0]?.toml ?? BLANK);
      } catch (error) {
        this.#open(BLANK);
        [this.#unreadable, this.sheet] = [error, "maps"];
      }
    }
    this.#trials.keepOnlyFor(this.#bench.toml);
  }

  /** A rule that was switched on at the panel's foot would unfold out of sight. */
  protected override updated(): void {
    const card = this.renderRoot.querySelector<HTMLElement>(".mechanic:has([name=brush]:checked)");
    const body = card?.parentElement;
    if (card && body && card !== this.#unfolded) {
      const foot = card.offsetTop + card.offsetHeight - body.clientHeight + 6;
      body.scrollTop = Math.min(card.offsetTop - 6, Math.max(body.scrollTop, foot));
    }
    this.#unfolded = card;
  }

  readonly #open = (toml: string): void => {
    this.#bench = new Workbench(this, this.#drafts, toml);
    this.#unreadable = this.sheet = undefined;
    this.#show("terrain");
    // A dealt New World comes here to be rearranged.
    const { scenario, cells } = this.#bench.sketch;
    if (scenario.scenario === "new-world" && cells.every(({ terrain }) => terrain))
      this.#bench.take(swapBrush);
  };

  #show(panel: this["panel"]): void {
    this.panel = panel;
    // The list of problems leaves the brush in hand, to mend them with.
    if (panel !== "problems")
      this.#bench.take(panel === "report" ? null : (tabs[panel as TabName].brush ?? null));
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping = (event.composedPath()[0] as Element).matches("textarea, input:not([type])");
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping || this.sheet) return;
    event.preventDefault();
    this.#bench.step(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  #ifPlayable(go: () => void): void {
    if (this.#bench.problems.length > 0) this.#show("problems");
    else go();
  }

  readonly #runTrials = (players = Math.max(...this.#bench.sketch.scenario.players)): void =>
    this.#ifPlayable(() => {
      this.#show("report");
      void this.#trials.start({ toml: this.#bench.toml, players, edition: this.edition });
    });

  #emit(type: string, detail?: string): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #setSheet = (to?: this["sheet"]): void => {
    [this.sheet, this.#unreadable] = [to, undefined];
  };

  protected override render() {
    const desk = { bench: this.#bench, words: wordsIn(this.language) };
    const { bench, words } = desk;
    const { sketch, survey, brush } = bench;
    const { panel } = this;
    const overlay = [
      panel === "areas" ? areas(survey.regions) : nothing,
      panel === "report" ? reach(this.#trials.reaches(bench)) : nothing,
      flags(bench.problems),
    ];
    return html`<div class="editor">
        ${this.#bar(desk)}
        <div class="side panel">
          <div class="tabs" role="radiogroup" aria-label=${words.tools}>
            ${(Object.keys(tabs) as TabName[]).map(
              (name) => html`<label class="swatch">
                <input type="radio" name="tab" value=${name} .checked=${live(name === panel)} @change=${() => this.#show(name)} />
                <span>${icon(tabs[name].sign)}<span class="caption">${words.tabs[name]}</span></span>
              </label>`,
            )}
          </div>
          ${keyed(panel, html`<div class="body" data-panel=${panel}>${this.#panel(desk)}</div>`)}
        </div>
        <div class="chart">
          <p class="hint" aria-live="polite">${this.#hint(desk)}</p>
          <hexshore-board .view=${guard([sketch, survey], () => sceneOf(sketch, survey))} .language=${this.language}
            .editing=${brush?.places ?? null} .marked=${bench.picked ? [bench.picked] : []}
            .production=${this.production} .overlay=${overlay}
            @board-stroke=${({ detail }: HTMLElementEventMap["board-stroke"]) => bench.stroke(detail)}></hexshore-board>
        </div>
        ${this.#strip(desk)}
      </div>
      ${sheet(this.#sheet(desk), words.screen.close, () => this.#setSheet())}`;
  }

  #hint({ bench, words }: Desk): string {
    if (bench.picked) return words.hints.second;
    if (this.#explaining === bench.brush && this.production) return words.hints.production;
    const idle = this.panel === "mechanics" ? "choose" : this.panel === "report" ? "reach" : "look";
    return bench.brush?.hint(words) ?? words.hints[idle];
  }

  #panel(desk: Desk) {
    if (this.panel === "problems") return problemsPanel(desk);
    if (this.panel === "report") return reportPanel(desk, this.#trials, this.#runTrials);
    return tabs[this.panel].panel(desk);
  }

  #bar({ bench, words }: Desk) {
    const share = async () => this.#setSheet({ link: await linkTo(bench.toml) });
    const test = () => (this.#trials.subject ? this.#show("report") : this.#runTrials());
    const play = () => this.#ifPlayable(() => this.#emit("editor-play", bench.toml));
    return html`<div class="bar">
      ${iconButton("back", "back", words.screen.back, () => this.#emit("editor-close"), "on-night")}
      <h2 class="spare">${titleOf(bench.sketch.scenario, words)}</h2>
      ${button("maps", "folder", words.maps, () => this.#setSheet("maps"), "on-night")}
      ${button("test", "bot", words.test, test, "on-night")}
      ${button("share", "link", words.share, share, "on-night")}
      ${button("play", "play", words.play, play, "primary")}
    </div>`;
  }

  #strip({ bench, words }: Desk) {
    const [first] = bench.problems;
    const step = (way: "undo" | "redo") =>
      html`<button data-action=${way} class="round on-night" aria-label=${words[way]} title=${words[way]}
        aria-disabled=${!bench.can(way)} @click=${() => bench.step(way)}>${icon(way)}</button>`;
    const flip = () => {
      this.production = !this.production;
      this.#explaining = bench.brush;
    };
    return html`<div class="strip">
      ${bench.unsaved ? html`<p class="warning" role="alert">${words.unsaved}</p>` : nothing}
      ${step("undo")}${step("redo")}
      <button class="verdict ${first ? "" : "sound"}" data-action="problems" data-problems=${bench.problems.length}
        @click=${() => this.#show("problems")}>
        ${first ? html`<span class="badge">1</span>` : icon("check")}
        <span aria-live="polite">${first ? remedy(first, words.language) : words.ready}</span>
        ${bench.problems.length > 1 ? html`<small>+${bench.problems.length - 1}</small>` : nothing}
      </button>
      <button data-action="production" class="on-night" aria-pressed=${this.production} @click=${flip}>
        ${icon("chart")}<span class="spare">${words.production}</span>
      </button>
    </div>`;
  }

  #sheet(desk: Desk): SheetContent | undefined {
    if (this.sheet !== "maps") return this.sheet && shareSheet(desk, this.sheet, this.#setSheet);
    const body = html`<hexshore-editor-maps .words=${desk.words} .drafts=${this.#drafts} .open=${this.#open}
      .error=${this.#unreadable}></hexshore-editor-maps>`;
    return { heading: desk.words.maps, body, wide: true };
  }
}

define("hexshore-editor", HexshoreEditor);

declare global {
  interface HTMLElementTagNameMap {
    "hexshore-editor": HexshoreEditor;
  }
}
