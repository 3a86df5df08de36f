import { html, nothing, unsafeCSS } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { until } from "lit/directives/until.js";
import { emblem, icon, logo } from "../../art/index.ts";
import type { TableView } from "../../engine/index.ts";
import { holdsGuestsHands } from "../../records/game-record.ts";
import type { Entry } from "../../records/game-store.ts";
import { presentName } from "../../records/people.ts";
import { viewOfSave } from "../../session/reading.ts";
import { downloadJson, downloadSave, isBackup, isScenario, readText } from "../../storage/files.ts";
import { withColorNames } from "../../text/given-names.ts";
import { iconButton, textButton } from "../../ui/buttons.ts";
import { define } from "../../ui/define.ts";
import { OnePerFrame } from "../../ui/one-per-frame.ts";
import { question, sheet } from "../../ui/sheet.ts";
import { gameName } from "../catalog.ts";
import { renameCrew } from "../logbook/crew-names.ts";
import { boardPicture } from "../map.ts";
import { backdrop, Screen, screenStyles } from "../screen.ts";
import styles from "./saves.css?inline";

/** A picture costs a whole save to parse, so old games go without. */
const pictured = 24;

/** The games kept in this browser, and the way in for a file. */
export class SavesScreen extends Screen<
  "go" | "notices" | "preferences" | "gallery" | "games" | "library" | "backups" | "logbook"
> {
  static override properties = {
    entries: { state: true },
    toDelete: { state: true },
    restoring: { state: true },
  };
  declare entries: Entry[] | "refused" | undefined;
  /** The game that waits for a yes to be deleted. */
  declare toDelete: Entry | undefined;
  /** How many of a backup's games have been merged. */
  declare restoring: { done: number; total: number } | undefined;

  static override styles = [screenStyles, unsafeCSS(styles)];

  readonly #pictures = new OnePerFrame(this);
  readonly #boards = new Map<string, Promise<unknown>>();

  protected override firstUpdated(): void {
    void this.#list();
  }

  async #list(): Promise<void> {
    this.entries = await this.services.library.list().catch(() => "refused" as const);
  }

  #picture({ record: { id } }: Entry, order: number) {
    if (order >= pictured || !this.#pictures.reached(order)) return boardPicture(undefined);
    const board = (): Promise<TableView> =>
      this.services.library.read(id).then(({ save }) => viewOfSave(save));
    // A save that will not load has no picture. Opening it says why.
    const picture = this.#boards.get(id) ?? board().then(boardPicture, () => boardPicture(undefined));
    this.#boards.set(id, picture);
    return until(picture, boardPicture(undefined));
  }

  async #import({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await this.services.notices.attempt(async () => this.#openFile(await readText(file)));
    input.value = ""; // So that the same file, once mended, can be chosen again.
  }

  async #openFile(text: string): Promise<void> {
    const { go, notices, gallery, games } = this.services;
    if (isScenario(text)) {
      const isKept = gallery.adopt(text);
      go.to({ name: "start" });
      if (!isKept) notices.tell({ kind: "map-not-kept" });
    } else if (isBackup(text)) await this.#restore(text);
    else await go.play(() => games.fromFile(text));
  }

  async #restore(text: string): Promise<void> {
    const { notices, preferences, backups, logbook } = this.services;
    if (this.restoring) return;
    const progress = (done: number, total: number) => {
      this.restoring = { done, total };
    };
    const restored = await backups.restore(text, progress).finally(async () => {
      renameCrew(preferences, (name) => presentName(logbook.book, name));
      this.#boards.clear();
      await this.#list();
      this.restoring = undefined;
    });
    notices.tell({ kind: "restored", ...restored });
  }

  #ask(entry: Entry | undefined): void {
    this.toDelete = entry;
  }

  async #delete({ record }: Entry): Promise<void> {
    await this.services.notices.attempt(() => this.services.library.remove(record.id));
    await this.#list();
    this.#ask(undefined);
  }

  protected override render() {
    const { services, toDelete } = this;
    const { text } = services;
    const chooseFile = () => this.renderRoot.querySelector("input")?.click();
    const asking =
      toDelete &&
      question(
        gameName(toDelete.scenario, services.words),
        text.abandonWarning,
        textButton("confirm-delete", "trash", text.delete, () => this.#delete(toDelete), "danger"),
        textButton("cancel", null, text.cancel, () => this.#ask(undefined)),
      );
    return html`${backdrop}<div class="page">
        ${this.titleBar(text.saved, () => services.go.to({ name: "start" }), textButton("import", "upload", text.import, chooseFile))}
        <input type="file" hidden @change=${this.#import} />
        ${this.restoring ? this.#progress(this.restoring) : [this.#games(), this.#backups(chooseFile)]}
      </div>
      ${sheet(asking, text.close, () => this.#ask(undefined))}`;
  }

  #progress({ done, total }: { done: number; total: number }) {
    return html`<div class="panel empty">
      ${logo()}<label class="restoring"><span role="status">${this.services.text.restoring}</span><progress max=${total || 1} .value=${done}></progress></label>
    </div>`;
  }

  #games() {
    const { entries } = this;
    const { text } = this.services;
    if (!entries) return nothing;
    if (entries === "refused" || entries.length === 0) {
      return html`<div class="panel empty">${logo()}<p>${entries === "refused" ? text.noStorage : text.noSaves}</p></div>`;
    }
    return html`<ul class="games">${repeat(
      entries,
      ({ record }) => record.id,
      (entry, order) => this.#game(entry, order),
    )}</ul>`;
  }

  #backups(chooseFile: () => void) {
    const { services, entries } = this;
    const { text } = services;
    if (!Array.isArray(entries)) return nothing;
    const backUp = async () => {
      await downloadJson("backup", await services.backups.write());
      if (entries.some(({ record, over }) => holdsGuestsHands(record, over)))
        services.notices.tell({ kind: "not-backed-up" });
    };
    return html`<div class="backups">
      <p class="aside">${text.savesNote}</p>
      ${textButton("backup", "download", text.backUp, () => services.notices.attempt(backUp), "on-night")}
      ${textButton("restore-backup", "upload", text.restoreBackup, chooseFile, "on-night")}
    </div>`;
  }

  #game(entry: Entry, order: number) {
    const { services } = this;
    const { text, words } = services;
    const when = new Date(entry.savedAt).toLocaleString(words.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const stage = entry.over ? text.finished : entry.turn === 0 ? text.setUp : text.turn(entry.turn);
    const download = async () =>
      downloadSave(await services.library.export(entry.record.id), entry.scenario.id);
    const open = () => services.go.play(() => services.games.resume(entry.record.id));
    return html`<li class="panel game">
      ${this.#picture(entry, order)}
      <div>
        <h3 class="two-lines">${gameName(entry.scenario, words)}</h3>
        <p class="muted">${stage} · <time>${when}</time></p>
        <ul class="standings">
          ${withColorNames(entry.players, words).map(({ name, color, points, target }, seat) => {
            const goal = entry.players.some((other) => other.target !== target) ? `/${target}` : nothing;
            const won = entry.winners.includes(seat);
            return html`<li class=${won ? "winner" : ""}>
              ${emblem(color)}<span class="clipped">${name}</span>
              ${won ? html`<span role="img" aria-label=${text.marks.won}>${icon("trophy")}</span>` : nothing}<b>${points}${goal}</b>
            </li>`;
          })}
        </ul>
      </div>
      <div class="tools">
        ${textButton("open", null, entry.over ? text.open : text.resume, open, entry.over ? "" : "primary")}
        ${iconButton("export", "download", text.export, () => services.notices.attempt(download))}
        ${iconButton("delete", "trash", text.delete, () => this.#ask(entry))}
      </div>
    </li>`;
  }
}

define("hexshore-saves", SavesScreen);
