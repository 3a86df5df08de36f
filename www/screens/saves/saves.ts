import { html, nothing, unsafeCSS } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { until } from "lit/directives/until.js";
import { emblem, icon, logo } from "../../art/index.ts";
import { failure } from "../../engine/errors.ts";
import type { TableView } from "../../engine/index.ts";
import { viewOfSave } from "../../host/games.ts";
import { isBackup } from "../../storage/backup.ts";
import { downloadSave, isScenario, readText } from "../../storage/files.ts";
import type { Entry } from "../../storage/game-store.ts";
import { withColorNames } from "../../text/given-names.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { OnePerFrame } from "../../ui/one-per-frame.ts";
import { question, sheet } from "../../ui/sheet.ts";
import { scenarioName } from "../catalog.ts";
import { boardPicture } from "../map.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import { downloadBackup, restoreBackup } from "./backup.ts";
import styles from "./saves.css?inline";

/** A picture costs a whole save to parse, so old games go without. */
const pictured = 24;

/** The games kept in this browser, and the way in for a file. */
export class SavesScreen extends Screen {
  static override properties = { entries: { state: true }, toDelete: { state: true } };
  declare entries: Entry[] | "refused" | undefined;
  /** The game that waits for a yes to be deleted. */
  declare toDelete: Entry | undefined;

  static override styles = [screenStyles, unsafeCSS(styles)];

  readonly #pictures = new OnePerFrame(this);
  readonly #boards = new Map<string, Promise<unknown>>();

  protected override firstUpdated(): void {
    void this.#list();
  }

  async #list(): Promise<void> {
    this.entries = await this.app.savedGames().catch(() => "refused" as const);
  }

  async #text({ id }: Entry): Promise<string> {
    const stored = await this.app.store.read(id);
    if (!stored) throw failure("gone", "That game is no longer stored.");
    return stored.text;
  }

  #picture(entry: Entry, order: number) {
    if (order >= pictured || !this.#pictures.reached(order)) return boardPicture(undefined);
    const board = (): Promise<TableView> => this.#text(entry).then(viewOfSave);
    // A save that will not load has no picture. Opening it says why.
    const picture = this.#boards.get(entry.id) ?? board().then(boardPicture, () => boardPicture(undefined));
    this.#boards.set(entry.id, picture);
    return until(picture, boardPicture(undefined));
  }

  async #import({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await this.app.attempt(async () => this.#openFile(await readText(file)));
    input.value = ""; // So that the same file, once mended, can be chosen again.
  }

  async #openFile(text: string): Promise<void> {
    const { app } = this;
    if (isScenario(text)) app.keepScenario(text);
    else if (!isBackup(text)) app.importSave(text);
    else {
      const restored = await restoreBackup(app, text).finally(() => {
        this.#boards.clear();
        return this.#list();
      });
      app.tell({ kind: "restored", ...restored });
    }
  }

  #ask(entry: Entry | undefined): void {
    this.toDelete = entry;
  }

  async #delete({ id }: Entry): Promise<void> {
    await this.app.attempt(() => this.app.store.remove(id));
    await this.#list();
    this.#ask(undefined);
  }

  protected override render() {
    const { app, toDelete } = this;
    const { text } = app;
    const chooseFile = () => this.renderRoot.querySelector("input")?.click();
    const asking =
      toDelete &&
      question(
        scenarioName(toDelete.scenario, app.words),
        text.abandonWarning,
        textButton("confirm-delete", "trash", text.delete, () => this.#delete(toDelete), "danger"),
        textButton("cancel", null, text.cancel, () => this.#ask(undefined)),
      );
    return html`${backdrop}<div class="page">
        ${this.titleBar(text.saved, () => app.show({ name: "start" }), textButton("import", "upload", text.import, chooseFile))}
        <input type="file" hidden @change=${this.#import} />
        ${this.#games()} ${this.#backups(chooseFile)}
      </div>
      ${sheet(asking, text.close, () => this.#ask(undefined))}`;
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
    )}</ul>`;
  }

  #backups(chooseFile: () => void) {
    const { app, entries } = this;
    const { text } = app;
    if (!Array.isArray(entries)) return nothing;
    return html`<div class="backups">
      <p class="aside">${text.savesNote}</p>
      ${textButton("backup", "download", text.backUp, () => app.attempt(() => downloadBackup(app)), "on-night")}
      ${textButton("restore-backup", "upload", text.restoreBackup, chooseFile, "on-night")}
    </div>`;
  }

  #game(entry: Entry, order: number) {
    const { app } = this;
    const { text, words } = app;
    const when = new Date(entry.savedAt).toLocaleString(words.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const stage = entry.over ? text.finished : entry.turn === 0 ? text.setUp : text.turn(entry.turn);
    const download = async () => downloadSave(await this.#text(entry), entry.scenario.id);
    const open = () => app.attempt(() => app.resume(entry.id));
    return html`<li class="panel game">
      ${this.#picture(entry, order)}
      <div>
        <h3 class="two-lines">${scenarioName(entry.scenario, words)}</h3>
        <p class="muted">${stage} · <time>${when}</time></p>
        <ul class="standings">
          ${withColorNames(entry.players, words).map(({ name, color, points }, seat) => {
            const won = entry.winners.includes(seat);
            return html`<li class=${won ? "winner" : ""}>
              ${emblem(color)}<span class="clipped">${name}</span>
              ${won ? html`<span role="img" aria-label=${text.marks.won}>${icon("trophy")}</span>` : nothing}<b>${points}</b>
            </li>`;
          })}
        </ul>
      </div>
      <div class="tools">
        ${textButton("open", null, entry.over ? text.open : text.resume, open, entry.over ? "" : "primary")}
        ${iconButton("export", "download", text.export, () => app.attempt(download))}
        ${iconButton("delete", "trash", text.delete, () => this.#ask(entry))}
      </div>
    </li>`;
  }
}

define("hexshore-saves", SavesScreen);
