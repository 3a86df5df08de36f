import { html, LitElement, nothing, unsafeCSS } from "lit";
import { icon } from "../../art/index.ts";
import type { Scene } from "../../board/scene.ts";
import { failure } from "../../engine/errors.ts";
import { limits } from "../../engine/limits.ts";
import { tomlOfDeal } from "../../session/reading.ts";
import type { Words } from "../../text/words.ts";
import { textButton } from "../../ui/buttons.ts";
import { errorLines } from "../errors.ts";
import styles from "./maps-sheet.css?inline";
import { sceneOfSketch } from "./scene.ts";
import { titleOf } from "./title.ts";
import "../../board/thumbnail.ts";
import { BLANK, sketchOf } from "../../draft/sketch.ts";
import { type Scenario, scenarioToml, surveyDraft } from "../../engine/index.ts";
import { scenarioIds } from "../../engine/previews.ts";
import type { Drafts, StoredDraft } from "../../storage/drafts.ts";
import { holdsGames, readText } from "../../storage/files.ts";
import { controlStyles, segments } from "../../ui/controls.ts";
import { define } from "../../ui/define.ts";
import { OnePerFrame } from "../../ui/one-per-frame.ts";
import { theme } from "../../ui/theme/index.ts";
import { extras } from "../extras.ts";

type Look = { scenario: Scenario; scene: Scene };

/** A draft that cannot be read is listed all the same, and opening it says what is wrong. */
function lookOf(toml: string): Look | null {
  try {
    const sketch = sketchOf(toml);
    return { scenario: sketch.scenario, scene: sceneOfSketch(sketch, surveyDraft(sketch)) };
  } catch {
    return null;
  }
}

async function readMap(file: File): Promise<string> {
  const text = await readText(file);
  if (holdsGames(text)) throw failure("not-a-map", "This file holds saved games, not a map.");
  return text;
}

/** The ways to a map: a stored draft, a blank sea, a built-in scenario or a file. */
export class MapsSheet extends LitElement {
  static override properties = {
    words: { attribute: false },
    drafts: { attribute: false },
    open: { attribute: false },
    players: { state: true },
    toDelete: { state: true },
    error: { state: true },
  };
  declare words: Words;
  declare drafts: Drafts;
  /** Throws if the file cannot be read. */
  declare open: (toml: string) => void;
  declare players: number;
  /** The draft whose removal waits for a second press. */
  declare toDelete: string | undefined;
  declare error: unknown;

  static override styles = [theme, controlStyles, unsafeCSS(styles)];

  readonly #pictures = new OnePerFrame(this);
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
    if (file) void this.#try(() => readMap(file)).then(() => Object.assign(input, { value: "" }));
  }

  #remove(id: string): void {
    if (this.toDelete === id) this.drafts.remove(id);
    this.toDelete = this.toDelete === id ? undefined : id;
  }

  #card(action: string, toml: string, order: number, caption: unknown = nothing, extra: unknown = nothing) {
    const look = this.#look(toml);
    return html`<div class="card">
      <button data-action=${action} @click=${() => this.#try(() => toml)}>
        <hexshore-map .view=${this.#pictures.reached(order) ? look?.scene : undefined}></hexshore-map>
        <span>${look ? titleOf(look.scenario, this.words) : this.words.editor.untitled}</span>${caption}
      </button>${extra}
    </div>`;
  }

  #draft({ id, toml, savedAt }: StoredDraft, order: number) {
    const { words } = this;
    const when = new Date(savedAt).toLocaleString(words.language, { dateStyle: "short", timeStyle: "short" });
    const remove = () => this.#remove(id);
    const isToDelete = this.toDelete === id;
    return this.#card(
      "draft",
      toml,
      order,
      html`<small>${when}</small>`,
      html`<button data-action="delete" class=${isToDelete ? "danger" : "round"} aria-label=${isToDelete ? nothing : words.screens.delete}
        @click=${remove}>${icon("trash")}${isToDelete ? words.editor.reallyDelete : nothing}</button>`,
    );
  }

  protected override render() {
    const { words } = this;
    const drafts = this.drafts.list();
    const printed = [
      ...scenarioIds.map((id) => ({ key: id, toml: scenarioToml(id, this.players) })),
      ...extras,
    ];
    const [sentence, ...details] = this.error ? errorLines(this.error, words) : [];
    return html`
      ${sentence ? html`<div role="alert"><strong>${sentence}</strong>${details.map((line) => html`<div>${line}</div>`)}</div>` : nothing}
      <div class="row">
        ${textButton("blank", "plus", words.editor.blank, () => this.#try(() => BLANK), "primary")}
        ${textButton("dealt", "shuffle", words.editor.dealtWorld, () => this.#try(() => tomlOfDeal({ scenario: "new-world", players: this.players })))}
        ${textButton("import", "upload", words.editor.import, () => this.renderRoot.querySelector("input")?.click())}
        <input type="file" hidden @change=${this.#import} />
      </div>
      ${drafts.length > 0 ? html`<h3>${words.editor.drafts}</h3><div class="cards">${drafts.map((draft, order) => this.#draft(draft, order))}</div>` : nothing}
      ${segments({
        name: "players",
        legend: words.editor.builtIns,
        values: limits.playerCounts,
        chosen: this.players,
        label: (players) =>
          html`${icon("person")}<span aria-hidden="true">${players}</span><span class="visually-hidden">${words.editor.forPlayers(players)}</span>`,
        choose: (players) => Object.assign(this, { players }),
      })}
      <div class="cards">
        ${printed.map(({ key, toml }, order) => this.#card(key, toml, drafts.length + order))}
      </div>`;
  }
}

define("hexshore-editor-maps", MapsSheet);
