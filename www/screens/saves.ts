import { css, html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { until } from "lit/directives/until.js";
import { emblem, icon, logo } from "../art/index.ts";
import { define } from "../define.ts";
import { Game, type View } from "../engine.ts";
import { downloadSave, failure, readText } from "../storage/files.ts";
import type { Entry } from "../storage/shelf.ts";
import { glance, scenarioName } from "./catalog.ts";
import { button, iconButton } from "./controls.ts";
import { Gradual } from "./gradual.ts";
import { boardPicture } from "./map.ts";
import { backdrop, Screen, screenStyles } from "./screen.ts";
import { sheet } from "./sheet.ts";

/** A picture costs a whole save to parse, so old games go without. */
const pictured = 24;

/** The games kept in this browser, and the way in for a file. */
export class SavesScreen extends Screen {
  static override properties = { entries: { state: true }, doomed: { state: true } };
  declare entries: Entry[] | "refused" | undefined;
  /** The game that waits for a yes to be deleted. */
  declare doomed: Entry | undefined;

  static override styles = [
    screenStyles,
    css`
      .games { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr)); gap: 12px; }
      .game { display: grid; grid-template-columns: 36% minmax(0, 1fr); gap: 8px 14px; padding: 8px 14px 8px 8px; }
      .game .map { grid-row: span 2; min-height: 130px; border-radius: 5px; }
      .game h3 { margin-top: 6px; font-size: 19px; }
      .game p { font-size: 13px; }
      .game time { display: inline-block; }
      .standings { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 2px 14px; margin-top: 6px; font-size: 14px; }
      .standings li { display: flex; align-items: center; gap: 4px; }
      .standings b { margin-left: auto; }
      .standings .winner { font-weight: 700; }
      .tools { display: flex; align-self: end; gap: 6px; padding-bottom: 4px; }
      .tools > :first-child { flex: 1; padding-inline: 4px; }
      @container screen (width < 480px) {
        .standings { grid-template-columns: minmax(0, 1fr); }
      }
      .aside { color: var(--on-night); font-size: 14px; text-align: center; }
      .empty { display: grid; justify-items: center; gap: 14px; max-width: 420px; margin: auto; padding: 32px; text-align: center; }
      .empty .art { height: 72px; }
    `,
  ];

  readonly #pictures = new Gradual(this);
  readonly #boards = new Map<string, Promise<unknown>>();

  protected override firstUpdated(): void {
    void this.#list();
  }

  async #list(): Promise<void> {
    this.entries = await this.app.savedGames().catch(() => "refused" as const);
  }

  async #text({ id }: Entry): Promise<string> {
    const stored = await this.app.shelf.read(id);
    if (!stored) throw failure("gone", "That game is no longer stored.");
    return stored.text;
  }

  #picture(entry: Entry, order: number) {
    if (order >= pictured || !this.#pictures.reached(order)) return boardPicture(undefined);
    const board = (): Promise<View> => this.#text(entry).then((text) => glance(Game.load(text)));
    // A save that will not load has no picture. Opening it says why.
    const picture = this.#boards.get(entry.id) ?? board().then(boardPicture, () => boardPicture(undefined));
    this.#boards.set(entry.id, picture);
    return until(picture, boardPicture(undefined));
  }

  async #import({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await this.app.attempt(async () => this.app.openFile(await readText(file)));
    input.value = ""; // So that the same file, once mended, can be chosen again.
  }

  #ask(entry: Entry | undefined): void {
    this.doomed = entry;
  }

  async #delete({ id }: Entry): Promise<void> {
    await this.app.attempt(() => this.app.shelf.remove(id));
    await this.#list();
    this.#ask(undefined);
  }

  protected override render() {
    const { app, doomed } = this;
    const { text } = app;
    const chooseFile = () => this.renderRoot.querySelector("input")?.click();
    const question = doomed && {
      heading: scenarioName(doomed.scenario, app.language),
      body: html`<div class="stack">
        <p>${text.abandonWarning}</p>
        ${button("confirm-delete", "trash", text.delete, () => this.#delete(doomed), "danger")}
        ${button("cancel", null, text.cancel, () => this.#ask(undefined))}
      </div>`,
    };
    return html`${backdrop}<div class="page">
        ${this.titleBar(text.saved, () => app.show({ name: "start" }), button("import", "upload", text.import, chooseFile))}
        <input type="file" hidden @change=${this.#import} />
        ${this.#games()}
      </div>
      ${sheet(question, text.close, () => this.#ask(undefined))}`;
  }

  #games() {
    const { entries } = this;
    const { text } = this.app;
    if (!entries) return nothing;
    if (entries === "refused" || entries.length === 0) {
      return html`<div class="panel empty">${logo()}<p>${entries === "refused" ? text.noStorage : text.noSaves}</p></div>`;
    }
    return html`<ul class="games">${repeat(
      entries,
      ({ id }) => id,
      (entry, order) => this.#game(entry, order),
    )}</ul>
      <p class="aside">${text.savesNote}</p>`;
  }

  #game(entry: Entry, order: number) {
    const { app } = this;
    const { text, language } = app;
    const when = new Date(entry.savedAt).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const stage = entry.over ? text.finished : entry.turn === 0 ? text.setUp : text.turn(entry.turn);
    const download = async () => downloadSave(await this.#text(entry), entry.scenario.id);
    const open = () => app.attempt(() => app.resume(entry.id));
    return html`<li class="panel game">
      ${this.#picture(entry, order)}
      <div>
        <h3 class="two-lines">${scenarioName(entry.scenario, language)}</h3>
        <p class="muted">${stage} · <time>${when}</time></p>
        <ul class="standings">
          ${entry.players.map(({ name, color, points }, seat) => {
            const won = entry.winners.includes(seat);
            return html`<li class=${won ? "winner" : ""}>
              ${emblem(color)}<span class="clipped">${name}</span>
              ${won ? html`<span role="img" aria-label=${text.marks.won}>${icon("trophy")}</span>` : nothing}<b>${points}</b>
            </li>`;
          })}
        </ul>
      </div>
      <div class="tools">
        ${button("open", null, entry.over ? text.open : text.resume, open, entry.over ? "" : "primary")}
        ${iconButton("export", "download", text.export, () => app.attempt(download))}
        ${iconButton("delete", "trash", text.delete, () => this.#ask(entry))}
      </div>
    </li>`;
  }
}

define("hexshore-saves", SavesScreen);
