import type { ReactiveControllerHost } from "lit";
import { failure } from "../engine/errors.ts";
import { checkScenario, type GameEvent, type Options } from "../engine/index.ts";
import { createGame, loadGame } from "../host/games.ts";
import type { Host } from "../host/host.ts";
import { OpenGame } from "../host/open-game.ts";
import { isScenario } from "../storage/files.ts";
import type { Entry } from "../storage/game-store.ts";
import { firstRevision, GameStore, type Revision } from "../storage/game-store.ts";
import { WebStorage } from "../storage/web-storage.ts";
import type { Words } from "../text/words.ts";
import { wordsIn } from "../text/words.ts";
import { Preferences } from "./preferences.ts";

export type Screen =
  | { name: "loading" | "no-engine" | "start" | "voyages" | "saves" }
  | { name: "lesson"; host: Host }
  | { name: "editor"; toml?: string }
  | { name: "play"; open: OpenGame };

export type BadAttribute = { name: string; value: string; expected: string };

export type Notice =
  | { kind: "error"; error: unknown }
  | { kind: "attributes"; bad: BadAttribute[] }
  | { kind: "storage-full" | "storage-refused" | "copied" };

export type AppElement = ReactiveControllerHost & HTMLElement;

/** Everything that the screens share, and every way from one screen to another. */
export class App {
  screen: Screen = { name: "loading" };
  notice: Notice | null = null;
  /** A scenario from the editor, a file or a link, offered beside the built-in ones. */
  custom: string | null = null;
  /** The host page's seed, for games begun on the start screen. */
  seed: number | undefined;
  readonly preferences: Preferences;
  readonly store: GameStore;
  /** Read while the engine starts, because the database is as slow to open. */
  readonly gamesAtStart: Promise<Entry[]>;
  readonly storageKey: string;
  /** Remembers which game this tab has open, so that a reload returns to it. */
  readonly #tab: WebStorage;
  readonly #element: AppElement;
  /** The last writes of the game that was closed most recently. */
  #closing = Promise.resolve();

  constructor(element: AppElement, storageKey: string) {
    this.#element = element;
    this.storageKey = storageKey;
    this.#tab = new WebStorage("sessionStorage", storageKey);
    this.store = new GameStore(storageKey);
    this.gamesAtStart = this.store.list().catch(() => []);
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

  /** The id of this tab's game; false if the tab has left its game, null if it never had one. */
  get lastOpened(): unknown {
    return this.#tab.read("open");
  }

  /** A reload of this tab will show the start screen, and take no game from another tab. */
  leaveGames(): void {
    this.#tab.write("open", false);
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
      this.#tab.write("open", this.open.autosave.stored.id);
      if (this.#element.isConnected) this.open.autosave.watch();
    }
  }

  tell(notice: Notice | null): void {
    this.notice = notice;
    this.#element.requestUpdate();
  }

  /** Runs something that the engine, a file or storage may refuse, and says why if it does. */
  async attempt(job: () => unknown): Promise<boolean> {
    try {
      await job();
      return true;
    } catch (error) {
      this.tell({ kind: "error", error });
      return false;
    }
  }

  start(options: Options): void {
    const { seed: _seed, ...repeatable } = options;
    this.#play(createGame(options), firstRevision(repeatable));
  }

  /** Plays a save as a game of its own, so that nothing stored is overwritten. */
  importSave(text: string): void {
    this.#play(loadGame(text), firstRevision(null));
  }

  /** Puts a scenario on the start screen, chosen. */
  offerScenario(toml: string): void {
    const problems = checkScenario(toml);
    if (problems.length > 0) {
      throw failure("bad-scenario", problems.map(({ message }) => message).join("\n"), { problems });
    }
    this.custom = toml;
    this.preferences.preset({ scenario: "custom", target: null });
    this.show({ name: "start" });
  }

  openFile(text: string): void {
    if (isScenario(text)) this.offerScenario(text);
    else this.importSave(text);
  }

  async savedGames() {
    await this.#closing;
    return this.store.list();
  }

  async resume(id: string): Promise<void> {
    const from = this.screen;
    await (this.open?.autosave.flush() ?? this.#closing);
    const stored = await this.store.read(id);
    if (this.screen !== from) return;
    if (!stored) throw failure("gone", "That game is no longer stored.");
    this.#play(loadGame(stored.text), stored.entry);
  }

  async abandon(): Promise<void> {
    const autosave = this.open?.autosave;
    this.show({ name: "start" });
    // Chained, so that no list is read between the game's last write and its removal.
    this.#closing = this.#closing
      .then(() => autosave && this.store.remove(autosave.stored.id))
      .catch(() => {});
    await this.#closing;
  }

  emit(type: string, detail?: object): void {
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #play(host: Host, stored: Revision): void {
    let warned = false;
    const open: OpenGame = new OpenGame(host, this.store, stored, (status) => {
      if (open !== this.open) return;
      if (status === "copied") {
        this.#tab.write("open", open.autosave.stored.id);
        this.tell({ kind: "copied" });
      }
      // Warn once for each spell of trouble, not after every move.
      if (open.trouble && !warned) this.tell({ kind: open.trouble });
      if (!open.trouble && this.notice?.kind.startsWith("storage")) this.tell(null);
      warned = open.trouble !== null;
      this.#element.requestUpdate();
    });
    host.subscribe((events) => this.#report(host, events));
    this.show({ name: "play", open });
  }

  /** Tells the host page of one step. */
  #report({ view }: Host, events: GameEvent[]): void {
    const end = events.find((event) => event.type === "game-over");
    if (end) {
      this.preferences.recordResult(view);
      this.#element.requestUpdate();
    }
    // Copies, because the log keeps these events and a listener may change what it gets.
    if (events.length > 0) this.emit("hexshore-action", { events: structuredClone(events) });
    if (end) this.emit("hexshore-end", { winners: [...end.winners] });
  }
}
