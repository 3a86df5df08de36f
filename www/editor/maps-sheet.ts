import { css, html, LitElement, nothing } from "lit";
import { icon } from "../art/index.ts";
import type { Scene } from "../board/scene.ts";
import "../board/thumbnail.ts";
import { define } from "../define.ts";
import { type Scenario, scenarioToml, surveyDraft } from "../engine.ts";
import { scenarioIds } from "../screens/catalog.ts";
import { button, controlStyles, segments } from "../screens/controls.ts";
import { extras } from "../screens/extras.ts";
import { Gradual } from "../screens/gradual.ts";
import { readText } from "../storage/files.ts";
import { theme } from "../theme.ts";
import type { Drafts, StoredDraft } from "./drafts.ts";
import { sceneOf } from "./scene.ts";
import { BLANK, dealNewWorld, sketchOf } from "./sketch.ts";
import { errorLines, titleOf, type Words } from "./text/index.ts";

type Look = { scenario: Scenario; scene: Scene };

/** A draft that cannot be read is listed all the same, and opening it says what is wrong. */
function lookOf(toml: string): Look | null {
  try {
    const sketch = sketchOf(toml);
    return { scenario: sketch.scenario, scene: sceneOf(sketch, surveyDraft(sketch)) };
  } catch {
    return null;
  }
}

/** The ways to a map: a stored draft, a blank sea, a built-in scenario or a file. */
export class MapsSheet extends LitElement {
  static override properties = {
    words: { attribute: false },
    drafts: { attribute: false },
    open: { attribute: false },
    players: { state: true },
    doomed: { state: true },
    error: { state: true },
  };
  declare words: Words;
  declare drafts: Drafts;
  /** Throws if the file cannot be read. */
  declare open: (toml: string) => void;
  declare players: number;
  /** The draft whose removal waits for a second press. */
  declare doomed: string | undefined;
  declare error: unknown;

  static override styles = [
    theme,
    controlStyles,
    css`
      :host { display: grid; gap: 12px; }
      .row { display: flex; flex-wrap: wrap; gap: 8px; }
      .row > * { flex: 1 1 150px; }
      .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(140px, 1fr)); gap: 10px; }
      .card { position: relative; display: grid; min-width: 0; }
      .card > :first-child { flex-direction: column; justify-content: start; gap: 4px; min-width: 0; padding: 3px 3px 8px; font-size: 14px; overflow-wrap: anywhere; }
      .card > :nth-child(2) { position: absolute; top: 6px; right: 6px; }
      hexshore-map { width: 100%; height: 92px; border-radius: 7px; }
      small { color: var(--ink-soft); font-weight: 400; }
      [role="alert"] { padding: 8px 12px; border-left: 4px solid var(--danger); background: var(--paper-light); overflow-wrap: anywhere; }
    `,
  ];

  readonly #pictures = new Gradual(this);
  readonly #looks = new Map<string, Look | null>();

  constructor() {
    super();
    this.players = 4;
  }

  #look(toml: string): Look | null {
    if (!this.#looks.has(toml)) this.#looks.set(toml, lookOf(toml));
    return this.#looks.get(toml) ?? null;
  }

  async #try(read: () => string | Promise<string>): Promise<void> {
    try {
      this.open(await read());
    } catch (error) {
      this.error = error;
    }
  }

  #import({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void this.#try(() => readText(file)).then(() => Object.assign(input, { value: "" }));
  }

  #remove(id: string): void {
    if (this.doomed === id) this.drafts.remove(id);
    this.doomed = this.doomed === id ? undefined : id;
  }

  #card(action: string, toml: string, order: number, caption: unknown = nothing, extra: unknown = nothing) {
    const look = this.#look(toml);
    return html`<div class="card">
      <button data-action=${action} @click=${() => this.#try(() => toml)}>
        <hexshore-map .view=${this.#pictures.reached(order) ? look?.scene : undefined}></hexshore-map>
        <span>${look ? titleOf(look.scenario, this.words) : this.words.untitled}</span>${caption}
      </button>${extra}
    </div>`;
  }

  #draft({ id, toml, savedAt }: StoredDraft, order: number) {
    const { words } = this;
    const when = new Date(savedAt).toLocaleString(words.language, { dateStyle: "short", timeStyle: "short" });
    const remove = () => this.#remove(id);
    const isDoomed = this.doomed === id;
    return this.#card(
      "draft",
      toml,
      order,
      html`<small>${when}</small>`,
      html`<button data-action="delete" class=${isDoomed ? "danger" : "round"} aria-label=${isDoomed ? nothing : words.screen.delete}
        @click=${remove}>${icon("trash")}${isDoomed ? words.reallyDelete : nothing}</button>`,
    );
  }

  protected override render() {
    const { words } = this;
    const drafts = this.drafts.list();
    const printed = [
      ...scenarioIds.map((id) => ({ key: id, toml: scenarioToml(id, this.players) })),
      ...extras,
    ];
    const [sentence, ...details] = this.error ? errorLines(this.error, words.language) : [];
    return html`
      ${sentence ? html`<div role="alert"><strong>${sentence}</strong>${details.map((line) => html`<div>${line}</div>`)}</div>` : nothing}
      <div class="row">
        ${button("blank", "plus", words.blank, () => this.#try(() => BLANK), "primary")}
        ${button("dealt", "shuffle", words.dealtWorld, () => this.#try(dealNewWorld))}
        ${button("import", "upload", words.import, () => this.renderRoot.querySelector("input")?.click())}
        <input type="file" hidden @change=${this.#import} />
      </div>
      ${drafts.length > 0 ? html`<h3>${words.drafts}</h3><div class="cards">${drafts.map((draft, order) => this.#draft(draft, order))}</div>` : nothing}
      ${segments({
        name: "players",
        legend: words.builtIns,
        values: [3, 4],
        chosen: this.players,
        label: words.forPlayers,
        choose: (players) => Object.assign(this, { players }),
      })}
      <div class="cards">
        ${printed.map(({ key, toml }, order) => this.#card(key, toml, drafts.length + order))}
      </div>`;
  }
}

define("hexshore-editor-maps", MapsSheet);
