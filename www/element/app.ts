import type { ReactiveControllerHost } from "lit";
import { checkScenario, Game, type GameEvent, type Options } from "../engine.ts";
import { type ScreenText, screenText } from "../screens/text/index.ts";
import { failure, isScenario } from "../storage/files.ts";
import { Notes } from "../storage/notes.ts";
import { newTicket, Shelf, type Ticket } from "../storage/shelf.ts";
import type { Language } from "../text/language.ts";
import type { Notice } from "./notices.ts";
import { OpenGame } from "./open-game.ts";
import { Preferences } from "./preferences.ts";

export type Screen =
  | { name: "loading" | "no-engine" | "start" | "voyages" | "saves" }
  | { name: "lesson"; game: Game }
  | { name: "editor"; toml?: string }
  | { name: "play"; open: OpenGame };

export type AppHost = ReactiveControllerHost & HTMLElement;

/** Everything that the screens share, and every way from one screen to another. */
export class App {
  screen: Screen = { name: "loading" };
  notice: Notice | null = null;
  /** A scenario from the editor, a file or a link, offered beside the built-in ones. */
  custom: string | null = null;
  /** The host page's seed, for games begun on the start screen. */
  seed: number | undefined;
  readonly preferences: Preferences;
  readonly shelf: Shelf;
  readonly storageKey: string;
  /** Remembers which game this tab has open, so that a reload returns to it. */
  readonly #tab: Notes;
  readonly #host: AppHost;
  /** The last writes of the game that was closed most recently. */
  #closing = Promise.resolve();

  constructor(host: AppHost, storageKey: string) {
    this.#host = host;
    this.storageKey = storageKey;
    this.#tab = new Notes("sessionStorage", storageKey);
    this.shelf = new Shelf(storageKey);
    // The database is slow to open, so let it start while the engine does.
    this.shelf.list().catch(() => {});
    this.preferences = new Preferences(storageKey, () => host.requestUpdate());
  }

  get language(): Language {
    return this.preferences.language;
  }

  get text(): ScreenText {
    return screenText[this.language];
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
    const unused = this.screen.name === "lesson" ? this.screen.game : closed?.game;
    this.screen = screen;
    this.tell(null);
    if (closed) {
      this.leaveGames();
      this.#closing = closed.keeper.unwatch();
    }
    // The table holds the game until the next render has taken it off the page.
    if (unused) void this.#host.updateComplete.then(() => setTimeout(() => unused.free()));
    if (this.open) {
      this.#tab.write("open", this.open.keeper.ticket.id);
      if (this.#host.isConnected) this.open.keeper.watch();
    }
  }

  tell(notice: Notice | null): void {
    this.notice = notice;
    this.#host.requestUpdate();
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
    this.#play(Game.create(options), newTicket(repeatable));
  }

  /** Plays a save as a game of its own, so that nothing stored is overwritten. */
  importSave(text: string): void {
    this.#play(Game.load(text), newTicket(null));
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
    return this.shelf.list();
  }

  async resume(id: string): Promise<void> {
    const from = this.screen;
    await (this.open?.keeper.flush() ?? this.#closing);
    const stored = await this.shelf.read(id);
    if (this.screen !== from) return;
    if (!stored) throw failure("gone", "That game is no longer stored.");
    this.#play(Game.load(stored.text), stored.entry);
  }

  async abandon(): Promise<void> {
    const keeper = this.open?.keeper;
    this.show({ name: "start" });
    // Chained, so that no list is read between the game's last write and its removal.
    this.#closing = this.#closing.then(() => keeper && this.shelf.remove(keeper.ticket.id)).catch(() => {});
    await this.#closing;
  }

  /** The open game has changed. `events` are an onlooker's, and empty after an undo. */
  stepped({ game, keeper }: OpenGame, events: GameEvent[]): void {
    keeper.noteChange();
    const end = events.find((event) => event.type === "game-over");
    if (end) this.preferences.recordResult(game.view(null));
    // Copies, because the table's log keeps these events and a listener may change what it gets.
    if (events.length > 0) this.emit("hexshore-action", { events: structuredClone(events) });
    if (end) this.emit("hexshore-end", { winners: [...end.winners] });
  }

  emit(type: string, detail?: object): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #play(game: Game, ticket: Ticket): void {
    let warned = false;
    const open: OpenGame = new OpenGame(game, this.shelf, ticket, (news) => {
      if (open !== this.open) return;
      if (news === "copied") {
        this.#tab.write("open", open.keeper.ticket.id);
        this.tell({ kind: "copied" });
      }
      // Warn once for each spell of trouble, not after every move.
      if (open.trouble && !warned) this.tell({ kind: open.trouble });
      if (!open.trouble && this.notice?.kind.startsWith("storage")) this.tell(null);
      warned = open.trouble !== null;
      this.#host.requestUpdate();
    });
    this.show({ name: "play", open });
  }
}
