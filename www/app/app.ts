import type { GameEvent } from "../engine/index.ts";
import { GameStore } from "../records/game-store.ts";
import { StoredLogbook } from "../records/stored-logbook.ts";
import { Voyages } from "../records/voyages.ts";
import { Gallery } from "../screens/services/gallery.ts";
import type { Destination, Navigate, Services } from "../screens/services/index.ts";
import { Notices } from "../screens/services/notices.ts";
import { Preferences } from "../screens/services/preferences.ts";
import { type Place, Tab } from "../screens/services/tab.ts";
import type { SaveStatus } from "../session/autosave.ts";
import { Backups } from "../session/backup.ts";
import { Games } from "../session/games.ts";
import { Library } from "../session/library.ts";
import type { Session, SessionListener } from "../session/session.ts";
import { Drafts } from "../storage/drafts.ts";
import { type Words, wordsIn } from "../text/words.ts";

export type Screen =
  | Destination
  | { name: "loading" | "no-engine" }
  | { name: "play"; session: Session; replaying?: boolean }
  /** The game stays open while its map is in the editor, so that it is still watched over. */
  | { name: "rearrange"; session: Session; toml: string };

/** What the element wants to hear. */
export type AppListener = { changed(): void; played(events: GameEvent[]): void };

/** Which screen shows, and the ways between them. It builds the services once. */
export class App implements Navigate {
  screen: Screen = { name: "loading" };
  readonly services: Services;
  readonly storageKey: string;
  readonly #changed: () => void;

  constructor(frame: HTMLElement, storageKey: string, { changed, played }: AppListener) {
    this.storageKey = storageKey;
    this.#changed = changed;
    const [store, tab, voyages] = [new GameStore(storageKey), new Tab(storageKey), new Voyages(storageKey)];
    const [notices, preferences] = [new Notices(changed), new Preferences(storageKey, changed)];
    const [logbook, gallery] = [new StoredLogbook(store, changed), new Gallery(storageKey, preferences)];
    // A game that is not saved at all has the graver warning.
    const notLogged = () => this.session?.trouble || notices.tell({ kind: "not-logged" });
    const library = new Library(store, logbook, notLogged);
    const listener: SessionListener = {
      played,
      finished(result) {
        if (!voyages.add(result)) notLogged();
        void library.count(result);
      },
      changed: (session, status) => session === this.session && this.#sessionChanged(session, status),
    };
    this.services = {
      go: this,
      notices,
      preferences,
      gallery,
      games: new Games(store, library, listener, () => tab.embedding),
      library,
      backups: new Backups({ store, library, logbook, voyages, gallery, drafts: new Drafts(storageKey) }),
      logbook,
      voyages,
      tab,
      page: { frame, seed: undefined, hasFixedPlayers: false },
    };
    void logbook.read();
  }

  get words(): Words {
    return wordsIn[this.services.preferences.language];
  }

  get session(): Session | undefined {
    return "session" in this.screen ? this.screen.session : undefined;
  }

  /** Whether closing the page would lose something that somebody has made. */
  get isAtRisk(): boolean {
    const { session, screen } = this;
    if (!session?.trouble) return false;
    return (
      session.view.step > 0 || screen.name === "rearrange" || session.record.origin.kind === "rearranged"
    );
  }

  to(screen: Screen): void {
    const { tab, library, notices, page } = this.services;
    const before = this.session;
    this.screen = screen;
    const { session } = this;
    if (before && before !== session) {
      tab.game = false;
      library.waitFor(before.close());
    }
    if (session && session !== before) {
      tab.game = session.record.id;
      if (page.frame.isConnected) session.autosave.watch();
    }
    notices.tell(session?.trouble ? { kind: session.trouble } : null);
    this.#remember(screen);
  }

  play(open: () => Session | Promise<Session>): Promise<boolean> {
    return this.services.notices.attempt(() => this.enter(open));
  }

  /** As `play`, but rejects. A game that opens after the player has gone elsewhere is closed again. */
  async enter(open: () => Session | Promise<Session>, replaying = false): Promise<void> {
    const from = this.screen;
    if (this.session) this.services.library.waitFor(this.session.autosave.flush());
    const opening = open();
    // Not awaited without need, so that a script can press a button and find the game in its next line.
    const session = opening instanceof Promise ? await opening : opening;
    if (this.screen === from) this.to({ name: "play", session, replaying });
    else this.services.library.waitFor(session.close());
  }

  rearrange(toml?: string): void {
    const { session } = this;
    if (session) this.to({ name: "rearrange", session, toml: toml ?? session.dealtToml() });
  }

  /** The same players sit down at the new map, and the game on the old one is gone. */
  async playRearranged(old: Session, toml: string): Promise<void> {
    const { games, library, page } = this.services;
    if (!(await this.play(() => games.rearranged(old, toml, page.seed)))) return;
    await this.session?.autosave.flush();
    if (!this.session?.trouble) await library.remove(old.record.id).catch(() => {});
  }

  /** The editor's map has changed, and a reload is to bring that back. */
  drafted(toml: string): void {
    const { screen } = this;
    if (screen.name === "editor" || screen.name === "rearrange") this.#remember({ ...screen, toml });
  }

  /** Goes back to a screen other than the table, and says whether the place is one. */
  async reopen(place: Place | undefined): Promise<boolean> {
    if (!place || place.name === "start" || place.name === "play" || place.name === "replay") return false;
    if (place.name === "editor" && place.waiting) {
      const [{ games }, { id, save }] = [this.services, place.waiting];
      await this.enter(() => games.resume(id).catch(() => games.fromFile(save)));
      this.rearrange(place.toml);
    } else this.to(place as Destination);
    return true;
  }

  #remember(screen: Screen): void {
    const { tab } = this.services;
    switch (screen.name) {
      case "loading":
      case "no-engine":
        break;
      case "play":
        tab.place = { name: screen.replaying ? "replay" : "play" };
        break;
      case "rearrange": {
        const { session, toml } = screen;
        tab.place = { name: "editor", toml, waiting: { id: session.record.id, save: session.save() } };
        break;
      }
      default:
        tab.place = screen;
    }
  }

  #sessionChanged(session: Session, status: SaveStatus | undefined): void {
    const { tab, notices } = this.services;
    if (status === "copied") tab.game = session.record.id;
    if (status === "copied" || status === session.trouble) notices.tell({ kind: status });
    else if (status === "saved" && notices.shown?.kind.startsWith("storage")) notices.tell(null);
    this.#changed();
  }
}
