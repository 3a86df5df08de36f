import type { GameEvent } from "../engine/index.ts";
import { GameStore } from "../records/game-store.ts";
import { StoredLogbook } from "../records/stored-logbook.ts";
import { Voyages } from "../records/voyages.ts";
import type { Invitation } from "../room/invitation.ts";
import { Gallery } from "../screens/services/gallery.ts";
import { Hosting } from "../screens/services/hosting.ts";
import type { Destination, Navigate, Services } from "../screens/services/index.ts";
import { Notices } from "../screens/services/notices.ts";
import { Preferences } from "../screens/services/preferences.ts";
import { type Place, Tab } from "../screens/services/tab.ts";
import { Visiting } from "../screens/services/visiting.ts";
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
  /** A guest's own copy of a finished game has the `invitation` of its room, in which the guest stays. */
  | { name: "play"; session: Session; replaying?: boolean; invitation?: Invitation }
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
  /** The finished game of a visit that was last taken in. */
  #received: object | undefined;

  constructor(frame: HTMLElement, storageKey: string, { changed, played }: AppListener) {
    this.storageKey = storageKey;
    this.#changed = changed;
    const [store, tab, voyages] = [new GameStore(storageKey), new Tab(storageKey), new Voyages(storageKey)];
    const [notices, preferences] = [new Notices(changed), new Preferences(storageKey, changed)];
    const [logbook, gallery] = [new StoredLogbook(store, changed), new Gallery(storageKey, preferences)];
    // A game that is not saved at all has the graver warning.
    const notLogged = () => this.session?.trouble || notices.tell({ kind: "not-logged" });
    const library = new Library(store, logbook, notLogged);
    const hosting = new Hosting(storageKey, preferences, changed);
    const listener: SessionListener = {
      played(events) {
        hosting.room?.refresh();
        played(events);
      },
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
      hosting,
      visiting: new Visiting(storageKey, () => this.#visitChanged()),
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

  /** With `inRoom`, the guests of the room that is open come along to the new game. */
  to(screen: Screen, inRoom = false): void {
    const { tab, library, notices, page } = this.services;
    const before = this.session;
    this.screen = screen;
    const { session } = this;
    this.#seatGuests(before, inRoom);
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

  playInRoom(open: () => Session): Promise<boolean> {
    return this.services.notices.attempt(() => this.to({ name: "play", session: open() }, true));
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
    if (!(await this.playInRoom(() => games.rearranged(old, toml, page.seed)))) return;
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
    } else if (place.name === "lobby" && !this.services.hosting.resumeLobby(place.room)) return false;
    else this.to(place as Destination);
    return true;
  }

  /** Stops, or takes up again, all that joins this page to others: for an element that leaves the page. */
  setConnected(isConnected: boolean): void {
    const { screen, session, services } = this;
    const { hosting, visiting, tab } = services;
    if (isConnected) {
      session?.autosave.watch();
      if (session && !hosting.room && !session.halted) hosting.resume(session);
      if (tab.place?.name === "lobby") hosting.resumeLobby(tab.place.room);
      if ("invitation" in screen && screen.invitation) visiting.rejoin(screen.invitation);
    } else {
      void session?.autosave.unwatch();
      hosting.suspend();
      visiting.suspend();
    }
  }

  /** Opens, keeps or leaves the room and the visit, to suit the screen that has just come. */
  #seatGuests(before: Session | undefined, inRoom: boolean): void {
    const { screen, session, services } = this;
    const { hosting, visiting } = services;
    if ("invitation" in screen && screen.invitation) visiting.rejoin(screen.invitation);
    else if (visiting.visit?.room?.game?.isOver) visiting.leave();
    else visiting.suspend();

    if (screen.name === "lobby" || (session && session === before)) return;
    if (session && inRoom) hosting.room?.play(session);
    else {
      if (before?.result) hosting.adjourn();
      else hosting.suspend();
      if (session) hosting.resume(session);
    }
  }

  /** A guest goes to their own copy of the game when it ends, and back to the table for the next. */
  #visitChanged(): void {
    const { visiting, games, library, voyages, notices } = this.services;
    const { finished, room, record } = visiting.visit ?? {};
    const { screen } = this;
    this.#changed();
    if (!record) return;
    const { invitation } = record;
    if (screen.name === "play" && room && !room.game?.isOver) this.to({ name: "guest", invitation });
    if (screen.name !== "guest" || !finished || finished.id !== room?.game?.id || finished === this.#received)
      return;
    this.#received = finished;
    void notices.attempt(async () => {
      const session = await games.fromFileOnce(finished.save, await library.list().catch(() => []));
      if (session.result) voyages.add(session.result);
      if (this.screen === screen && visiting.visit?.room?.game?.id === finished.id)
        this.to({ name: "play", session, invitation });
      else library.waitFor(session.close());
    });
  }

  #remember(screen: Screen): void {
    const { tab } = this.services;
    switch (screen.name) {
      case "loading":
      case "no-engine":
        break;
      case "play":
        tab.place = screen.invitation
          ? { name: "guest", invitation: screen.invitation }
          : { name: screen.replaying ? "replay" : "play" };
        break;
      case "lobby":
        tab.place = { name: "lobby", room: this.services.hosting.room?.record.invitation.room ?? "" };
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
    const { tab, notices, hosting } = this.services;
    // Two tabs must not both answer the guests.
    if (session.halted) hosting.suspend();
    else if (hosting.room) hosting.room.refresh();
    if (status === "copied") tab.game = session.record.id;
    if (status === "copied" || status === session.trouble) notices.tell({ kind: status });
    else if (status === "saved" && notices.shown?.kind.startsWith("storage")) notices.tell(null);
    this.#changed();
  }
}
