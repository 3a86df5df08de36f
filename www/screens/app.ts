import type { ReactiveControllerHost } from "lit";
import { failure } from "../engine/errors.ts";
import type { GameEvent, Options } from "../engine/index.ts";
import { traps } from "../engine/load.ts";
import { branchGame, createGame, loadGame } from "../host/games.ts";
import type { Host } from "../host/host.ts";
import { lineupOf } from "../host/lineup.ts";
import { OpenGame } from "../host/open-game.ts";
import { type GameNotes, notesFrom, wasPlayedOn } from "../storage/game-notes.ts";
import type { Entry } from "../storage/game-store.ts";
import { firstRevision, GameStore, type Revision } from "../storage/game-store.ts";
import { KeptMaps } from "../storage/maps.ts";
import { type Place, Tab } from "../storage/tab.ts";
import type { Words } from "../text/words.ts";
import { wordsIn } from "../text/words.ts";
import { mapKey } from "./catalog.ts";
import { keepMap, requirePlayable } from "./kept-maps.ts";
import { arrangeLesson } from "./lesson/script.ts";
import { OpenLogbook } from "./logbook/open-logbook.ts";
import { Preferences } from "./preferences.ts";
import type { Restored } from "./saves/backup.ts";

export type Screen =
  | { name: "loading" | "no-engine" | "start" | "voyages" | "saves" | "logbook" | "daily" }
  | { name: "lesson"; host: Host }
  | Extract<Place, { name: "editor" | "challenge" }>
  | { name: "play"; open: OpenGame; replaying?: boolean };

export type BadAttribute = { name: string; value: string; expected: string };

export type Notice =
  | { kind: "error"; error: unknown }
  | { kind: "attributes"; bad: BadAttribute[] }
  | ({ kind: "restored" } & Restored)
  | { kind: "storage-full" | "storage-refused" | "copied" | "map-not-kept" | "restarted" };

export type AppElement = ReactiveControllerHost & HTMLElement;

/** Everything that the screens share, and every way from one screen to another. */
export class App {
  screen: Screen = { name: "loading" };
  notice: Notice | null = null;
  /** A scenario from the editor or from `src`, offered in the gallery until the page is left. */
  custom: string | null = null;
  /** The host page's seed, for games begun on the start screen. */
  seed: number | undefined;
  /** The host page has set the players, and wants a game with nothing around it. */
  hasFixedPlayers = false;
  readonly logbook: OpenLogbook;
  readonly preferences: Preferences;
  readonly store: GameStore;
  /** Read while the engine starts, because the database is as slow to open. */
  readonly gamesAtStart: Promise<Entry[]>;
  readonly storageKey: string;
  readonly maps: KeptMaps;
  /** Remembers what this tab shows, so that a reload returns to it. */
  readonly tab: Tab;
  readonly element: AppElement;
  /** The last writes of the game that was closed most recently. */
  #closing = Promise.resolve();

  constructor(element: AppElement, storageKey: string) {
    this.element = element;
    this.storageKey = storageKey;
    this.tab = new Tab(storageKey);
    this.maps = new KeptMaps(storageKey);
    this.store = new GameStore(storageKey);
    this.gamesAtStart = this.store.list().catch(() => []);
    this.logbook = new OpenLogbook(this.store, () => element.requestUpdate());
    void this.logbook.read();
    this.preferences = new Preferences(storageKey, () => element.requestUpdate());
  }

  get words(): Words {
    return wordsIn[this.preferences.language];
  }

  get text(): Words["screens"] {
    return this.words.screens;
  }

  get open(): OpenGame | undefined {
    return this.screen.name === "play" ? this.screen.open : undefined;
  }

  /** A reload of this tab will show the start screen, and take no game from another tab. */
  leaveGames(): void {
    this.tab.game = false;
  }

  show(screen: Screen): void {
    const closed = this.open;
    if (this.screen.name === "lesson") this.screen.host.close();
    this.screen = screen;
    this.tell(null);
    if (closed) {
      this.leaveGames();
      this.#closing = closed.close();
    }
    if (this.open) {
      this.tab.game = this.open.autosave.stored.id;
      if (this.element.isConnected) this.open.autosave.watch();
    }
    if (this.open) this.preferences.enterGame(this.open.autosave.stored.id);
    else this.preferences.leaveGame();
    if (screen.name === "editor" || screen.name === "challenge") this.tab.place = screen;
    else if (screen.name === "play") this.tab.place = { name: screen.replaying ? "replay" : "play" };
    else if (screen.name !== "loading" && screen.name !== "no-engine") this.tab.place = { name: screen.name };
  }

  /** Goes back to a screen that needs no stored game, and says whether the place is one. */
  reopen(place: Place): boolean {
    const { name } = place;
    if (name === "editor" || name === "challenge") this.show(place);
    else if (name === "voyages" || name === "saves" || name === "logbook" || name === "daily")
      this.show({ name });
    else if (name === "lesson") this.show({ name, host: arrangeLesson(this.words, place.save) });
    else return false;
    return true;
  }

  tell(notice: Notice | null): void {
    this.notice = notice;
    this.element.requestUpdate();
  }

  /** Runs something that the engine, a file or storage may refuse, and says why if it does. */
  async attempt(job: () => unknown): Promise<boolean> {
    const { count } = traps;
    try {
      await job();
      return true;
    } catch (error) {
      // A trap is told of once the engine has restarted.
      if (count === traps.count) this.tell({ kind: "error", error });
      return false;
    }
  }

  start(options: Options): void {
    const { seed: _seed, ...repeatable } = options;
    const host = createGame(options);
    // Only names that have just been chosen: another game of an old one may bear a name that has changed since.
    if (this.screen.name === "start") this.logbook.meet(host.view.players);
    this.#play(host, firstRevision(repeatable, this.tab.embedding));
  }

  /** Plays a save as a game of its own, so that nothing stored is overwritten. */
  importSave(text: string, notes?: GameNotes): void {
    this.#play(loadGame(text), firstRevision(null, this.tab.embedding, notes));
  }

  /** Begins a game of its own from a step of a finished one, which stays as it is. */
  playOn({ host, autosave: { stored } }: OpenGame, step: number): void {
    const marks = [...new Set([...notesFrom(stored.notes).marks, "played-on"])];
    const branch = branchGame(host, step, lineupOf(host.view, stored));
    this.#play(branch, firstRevision(stored.options, this.tab.embedding, { marks }));
  }

  /** As `importSave`, except that a finished game which is among `stored` is not stored again. */
  async openOnce(text: string, stored: Entry[]): Promise<void> {
    const host = loadGame(text);
    const [from, save] = [this.screen, host.save()];
    let same: Entry | undefined;
    for (const entry of stored.filter(({ over, turn }) => over && turn === host.view.turn)) {
      if (!same && (await this.store.read(entry.id).catch(() => undefined))?.text === save) same = entry;
    }
    if (this.screen === from) this.#play(host, same ?? firstRevision(null, this.tab.embedding));
    else host.close();
  }

  /** Goes to the start screen, with a scenario chosen. */
  offerScenario(toml: string): void {
    this.chooseScenario(toml);
    this.show({ name: "start" });
  }

  chooseScenario(toml: string): void {
    requirePlayable(toml);
    const kept = this.maps.find(toml);
    if (kept) this.preferences.choose({ scenario: mapKey(kept), target: null });
    else {
      this.custom = toml;
      this.preferences.preset({ scenario: "custom", target: null });
    }
  }

  /** Offers a scenario, and keeps it in the gallery. Says whether the browser let it. */
  keepScenario(toml: string): boolean {
    requirePlayable(toml);
    const kept = keepMap(this.maps, toml);
    this.offerScenario(toml);
    if (!kept) this.tell({ kind: "map-not-kept" });
    return kept !== undefined;
  }

  async savedGames() {
    await this.#closing;
    return this.store.list();
  }

  /** Brings the logbook up to date with the stored games, and with other tabs. */
  async catchUp(): Promise<void> {
    await this.#closing;
    await this.logbook.catchUp();
  }

  async resume(id: string, replaying = false): Promise<void> {
    const from = this.screen;
    await (this.open?.autosave.flush() ?? this.#closing);
    const stored = await this.store.read(id);
    if (this.screen !== from) return;
    if (!stored) throw failure("gone", "That game is no longer stored.");
    const { entry, text } = stored;
    this.#play(loadGame(text), { ...entry, embedding: entry.embedding ?? this.tab.embedding }, replaying);
  }

  async abandon(): Promise<void> {
    const autosave = this.open?.autosave;
    this.show({ name: "start" });
    if (autosave) await this.forget(autosave.stored.id);
  }

  /** Removes a game that has been closed. */
  async forget(id: string): Promise<void> {
    // Chained, so that no list is read between the game's last write and its removal.
    this.#closing = this.#closing.then(() => this.store.remove(id)).catch(() => {});
    await this.#closing;
  }

  emit(type: string, detail?: object): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #play(host: Host, stored: Revision, replaying = false): void {
    let warned = false;
    const open: OpenGame = new OpenGame(host, this.store, stored, (status) => {
      if (open !== this.open) return;
      if (status === "copied") {
        this.tab.game = open.autosave.stored.id;
        this.tell({ kind: "copied" });
      }
      // Warn once for each spell of trouble, not after every move.
      if (open.trouble && !warned) this.tell({ kind: open.trouble });
      if (!open.trouble && this.notice?.kind.startsWith("storage")) this.tell(null);
      warned = open.trouble !== null;
      this.element.requestUpdate();
    });
    host.subscribe((events) => this.#report(open, events));
    if (host.view.phase === "over" && stored.revision === 0) this.logbook.record(host, stored);
    this.show({ name: "play", open, replaying });
  }

  /** Tells the host page of one step. */
  #report({ host, autosave }: OpenGame, events: GameEvent[]): void {
    const end = events.find((event) => event.type === "game-over");
    if (end) {
      if (!wasPlayedOn(autosave.stored.notes))
        this.preferences.recordResult(host.view, lineupOf(host.view, autosave.stored));
      this.logbook.record(host, autosave.stored);
      this.element.requestUpdate();
    }
    // Copies, because the log keeps these events and a listener may change what it gets.
    if (events.length > 0) this.emit("hexshore-action", { events: structuredClone(events) });
    if (end) this.emit("hexshore-end", { winners: [...end.winners] });
  }
}
