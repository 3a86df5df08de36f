import { html, LitElement, nothing, type PropertyValues } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { type IconName, icon } from "../../art/index.ts";
import type { Words } from "../../text/words.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { question } from "../../ui/sheet.ts";
import { UnloadGuard } from "../../ui/unload-guard.ts";
import { WayBack } from "../../ui/way-back.ts";
import { expansionStyles } from "../expansion-switch.ts";
import { sceneOfSketch } from "./scene.ts";
import { exportButton } from "./share-sheet.ts";
import { titleOf } from "./title.ts";
import "../../board/board.ts";
import {
  type Brush,
  harborBrushes,
  numberBrushes,
  roleBrushes,
  swapBrush,
  terrainBrushes,
} from "../../draft/brushes.ts";
import type { Edition, Expansion } from "../../engine/index.ts";
import { Drafts } from "../../storage/drafts.ts";
import { fragmentOf } from "../../storage/link.ts";
import { controlStyles } from "../../ui/controls.ts";
import { define } from "../../ui/define.ts";
import { type SheetContent, sheet } from "../../ui/sheet.ts";
import { theme } from "../../ui/theme/index.ts";
import "./maps-sheet.ts";
import { BLANK } from "../../draft/sketch.ts";
import { areas, flags, reach } from "./overlays.ts";
import { detailsPanel } from "./panels/details.ts";
import { expansionRefusal } from "./panels/expansions.ts";
import { areasPanel, harborsPanel } from "./panels/harbors.ts";
import { mechanicsPanel } from "./panels/mechanics.ts";
import type { EditorContext } from "./panels/parts.ts";
import { problemsPanel, verdict } from "./panels/problems.ts";
import { reportPanel } from "./panels/report.ts";
import { numbersPanel, terrainPanel } from "./panels/terrain.ts";
import { type Sharing, shareSheet } from "./share-sheet.ts";
import { EditorState } from "./state.ts";
import { editorStyles } from "./styles/index.ts";
import { Trials } from "./trials.ts";

type Tab = { sign: IconName; panel(context: EditorContext): unknown; brush?: Brush };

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
 * @fires editor-change - Another map is open, or this one has changed. Its detail is the TOML.
 * @fires editor-close - The player wants to leave.
 */
export class HexshoreEditor extends LitElement {
  static override styles = [theme, controlStyles, expansionStyles, editorStyles];
  static override properties = {
    words: { attribute: false },
    toml: { attribute: false },
    storageKey: { attribute: false },
    edition: { attribute: false },
    expansions: { attribute: false },
    chooseExpansions: { attribute: false },
    panel: { state: true },
    production: { state: true },
    sheet: { state: true },
  };

  declare words: Words;
  /** The file to begin with. Without one, it is the latest draft or a blank sea. */
  declare toml: string | undefined;
  declare storageKey: string;
  /** Whose rules the bots test by. */
  declare edition: Edition | undefined;
  /** What the map is tested and played with. Without a way to choose, a game that waits for the map has fixed that. */
  declare expansions: Expansion[];
  declare chooseExpansions: ((expansions: Expansion[]) => void) | undefined;
  declare panel: TabName | "problems" | "report";
  declare production: boolean;
  /** `leave` is a way out that waits for a yes, because the draft is not stored. */
  declare sheet: "maps" | Sharing | { leave(): void } | undefined;

  #drafts!: Drafts;
  #state!: EditorState;
  /** Why the file to begin with could not be read. */
  #unreadable: unknown;
  /** The brush in hand when the production was switched on. Until another is taken, the hint explains it. */
  #explaining: Brush | null = null;
  #announced: string | undefined;
  #unfolded: HTMLElement | null = null;
  readonly #trials = new Trials(this);

  constructor() {
    super();
    this.storageKey = "";
    this.expansions = [];
    this.production = false;
    this.addEventListener("keydown", (event) => this.#onKey(event));
    new UnloadGuard(this, () => this.unsaved);
    new WayBack(this, () => this.#close);
  }

  /** The browser has refused to store the latest change. */
  get unsaved(): boolean {
    return this.hasUpdated && this.#state.unsaved;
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
    const { toml, stored, unsaved } = this.#state;
    this.#trials.keepOnlyFor(toml, this.expansions);
    // A draft is found again by its text, which for one that is not yet edited may be in another layout.
    const shown = unsaved ? toml : (stored?.toml ?? toml);
    if (shown !== this.#announced) this.#emit("editor-change", shown);
    this.#announced = shown;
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
    this.#state = new EditorState(this, this.#drafts, toml);
    this.#unreadable = this.sheet = undefined;
    this.#show("terrain");
    // A dealt New World comes here to be rearranged.
    const { scenario, cells } = this.#state.sketch;
    if (scenario.scenario === "new-world" && cells.every(({ terrain }) => terrain))
      this.#state.take(swapBrush);
  };

  #show(panel: this["panel"]): void {
    this.panel = panel;
    // The list of problems leaves the brush in hand, to mend them with.
    if (panel !== "problems")
      this.#state.take(panel === "report" ? null : (tabs[panel as TabName].brush ?? null));
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping = (event.composedPath()[0] as Element).matches("textarea, input:not([type])");
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping || this.sheet) return;
    event.preventDefault();
    this.#state.step(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  #ifStored(leave: () => void): void {
    if (this.unsaved) this.#setSheet({ leave });
    else leave();
  }

  readonly #close = (): void => this.#ifStored(() => this.#emit("editor-close"));

  get #context(): EditorContext {
    const expansions = { chosen: this.expansions, choose: this.chooseExpansions };
    return { state: this.#state, words: this.words, expansions };
  }

  #ifPlayable(go: () => void): void {
    if (this.#state.problems.length > 0 || expansionRefusal(this.#context)) this.#show("problems");
    else go();
  }

  readonly #runTrials = (players = Math.max(...this.#state.sketch.scenario.players)): void =>
    this.#ifPlayable(() => {
      this.#show("report");
      const { edition, expansions } = this;
      void this.#trials.start({ toml: this.#state.toml, players, edition, expansions });
    });

  #emit(type: string, detail?: string): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #setSheet = (to?: this["sheet"]): void => {
    [this.sheet, this.#unreadable] = [to, undefined];
  };

  protected override render() {
    const context = this.#context;
    const { state, words } = context;
    const { sketch, survey, brush } = state;
    const { panel } = this;
    const overlay = [
      panel === "areas" ? areas(survey.regions) : nothing,
      panel === "report" ? reach(this.#trials.reaches(state)) : nothing,
      flags(state.problems),
    ];
    return html`<div class="editor">
        ${this.#bar(context)}
        <div class="side panel">
          <div class="tabs" role="radiogroup" aria-label=${words.editor.tools}>
            ${(Object.keys(tabs) as TabName[]).map(
              (name) => html`<label class="swatch">
                <input type="radio" name="tab" value=${name} .checked=${live(name === panel)} @change=${() => this.#show(name)} />
                <span>${icon(tabs[name].sign)}<span class="caption">${words.editor.tabs[name]}</span></span>
              </label>`,
            )}
          </div>
          ${keyed(panel, html`<div class="body" data-panel=${panel}>${this.#panel(context)}</div>`)}
        </div>
        <div class="board">
          <p class="hint" aria-live="polite">${this.#hint(context)}</p>
          <hexshore-board .view=${guard([sketch, survey], () => sceneOfSketch(sketch, survey))} .language=${words.language}
            fixed .editing=${brush?.places ?? null} .marked=${state.picked ? [state.picked] : []}
            .production=${this.production} .overlay=${overlay}
            @board-stroke=${({ detail }: HTMLElementEventMap["board-stroke"]) => state.stroke(detail)}></hexshore-board>
        </div>
        ${this.#strip(context)}
      </div>
      ${sheet(this.#sheet(context), words.screens.close, () => this.#setSheet())}`;
  }

  #hint({ state, words }: EditorContext): string {
    if (state.picked) return words.editor.hints.second;
    if (state.missedEnglish) return words.editor.hints.english;
    if (this.#explaining === state.brush && this.production) return words.editor.hints.production;
    const idle = this.panel === "mechanics" ? "choose" : this.panel === "report" ? "reach" : "look";
    return state.brush?.hint(words) ?? words.editor.hints[idle];
  }

  #panel(context: EditorContext) {
    if (this.panel === "problems") return problemsPanel(context);
    if (this.panel === "report") return reportPanel(context, this.#trials, this.#runTrials);
    return tabs[this.panel].panel(context);
  }

  #bar({ state, words }: EditorContext) {
    const share = async () => this.#setSheet({ fragment: await fragmentOf(state.toml) });
    const test = () => (this.#trials.subject ? this.#show("report") : this.#runTrials());
    const play = () => this.#ifPlayable(() => this.#emit("editor-play", state.toml));
    return html`<div class="bar">
      ${iconButton("back", "back", words.screens.back, this.#close, "on-night")}
      <h2 class="spare">${titleOf(state.sketch.scenario, words)}</h2>
      ${textButton("maps", "folder", words.editor.maps, () => this.#ifStored(() => this.#setSheet("maps")), "on-night")}
      ${textButton("test", "bot", words.editor.test, test, "on-night")}
      ${textButton("share", "link", words.editor.share, share, "on-night")}
      ${textButton("play", "play", words.editor.play, play, "primary")}
    </div>`;
  }

  #strip(context: EditorContext) {
    const { state, words } = context;
    const step = (way: "undo" | "redo") =>
      html`<button data-action=${way} data-counter class="round on-night" aria-label=${words.editor[way]} title=${words.editor[way]}
        aria-disabled=${!state.can(way)} @click=${() => state.step(way)}>${icon(way)}</button>`;
    const flip = () => {
      this.production = !this.production;
      this.#explaining = state.brush;
    };
    return html`<div class="strip">
      ${state.unsaved ? html`<p class="warning" role="alert">${words.editor.unsaved}</p>` : nothing}
      ${step("undo")}${step("redo")}
      ${verdict(context, () => this.#show("problems"))}
      <button data-action="production" class="on-night" aria-pressed=${this.production} @click=${flip}>
        ${icon("chart")}<span class="spare">${words.editor.production}</span>
      </button>
    </div>`;
  }

  #sheet(context: EditorContext): SheetContent | undefined {
    const { editor, screens } = context.words;
    if (typeof this.sheet === "object" && "leave" in this.sheet) {
      const anyway = textButton("leave-anyway", null, screens.leaveAnyway, this.sheet.leave, "danger");
      return question(editor.notStored, editor.notStoredNote, exportButton(context, "primary"), anyway);
    }
    if (this.sheet !== "maps") return this.sheet && shareSheet(context, this.sheet, this.#setSheet);
    const body = html`<hexshore-editor-maps .words=${context.words} .drafts=${this.#drafts} .open=${this.#open}
      .error=${this.#unreadable}></hexshore-editor-maps>`;
    return { heading: editor.maps, body, wide: true };
  }
}

define("hexshore-editor", HexshoreEditor);

declare global {
  interface HTMLElementTagNameMap {
    "hexshore-editor": HexshoreEditor;
  }
}
