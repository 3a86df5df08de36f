import {
  dealtToml,
  type Game,
  type GameEvent,
  type Level,
  type Seat,
  type Statistics,
  type TableView,
} from "../engine/index.ts";
import { seatsOf } from "../engine/players.ts";
import type { Host } from "../host/host.ts";
import type { HostSettings } from "../host/settings.ts";
import { type Grant, rights } from "../protocol/grant.ts";
import type { Connect, Transport } from "../protocol/transport.ts";
import {
  type Aids,
  fitted,
  type GameRecord,
  holdsGuestsHands,
  withAids,
  withMark,
  withTakeover,
} from "../records/game-record.ts";
import { type Entry, type GameStore, summarize } from "../records/game-store.ts";
import type { Result } from "../records/result.ts";
import type { HostedGame } from "../room/room.ts";
import { Autosave, type SaveStatus, type Snapshot } from "./autosave.ts";
import { hostOf } from "./hosting.ts";
import { resultIn } from "./reading.ts";
import { type Replay, replayOf } from "./replay.ts";
import { handsArePrivate, withFreshDice, withRecord } from "./save-file.ts";

/** What is known of a game when it comes to the table. With revision 0 it is new here. */
export type Stored = Pick<Entry, "record" | "revision" | "embedding" | "result"> & { savedAt?: number };

export type SessionListener = {
  /** An onlooker's events of one step. */
  played(events: GameEvent[]): void;
  /** It has ended at this table. */
  finished(result: Result): void;
  /** Its record, or how its saving stands. */
  changed(session: Session, status?: SaveStatus): void;
};

/** The game on the table: its host, its record and its saving. */
export class Session implements HostedGame {
  /** For the table on this device. It is another function whenever that table must connect anew. */
  connect!: Connect;
  isClosed = false;
  result: Result | undefined;
  /** Why the latest moves are not stored, if they are not. */
  trouble: "storage-full" | "storage-refused" | null = null;
  /** Why play cannot go on here: another tab has taken the game over, or it has been deleted. */
  halted: "elsewhere" | "deleted" | null = null;
  readonly autosave: Autosave;
  #record: GameRecord;
  #grant = "";
  #isClockHeld = false;
  #replay: Replay | undefined;
  readonly #host: Host;
  readonly #embedding: string | undefined;
  readonly #listener: SessionListener;

  constructor(game: Game, stored: Stored, store: GameStore, listener: SessionListener) {
    const host = hostOf(game, {
      asked: stored.record.asked,
      onAsked: (asked) => this.note((record) => ({ ...record, asked })),
    });
    this.#host = host;
    this.#listener = listener;
    this.#embedding = stored.embedding;
    this.#record = fitted(stored.record, host.view);
    this.result = stored.result ?? resultIn(game, this.#record, stored.savedAt ?? Date.now());
    const place = { id: stored.record.id, revision: stored.revision };
    this.autosave = new Autosave(store, place, this.#snapshot, (status) => this.#saved(status));
    this.share(this.#record.guests, rights);
    host.configure({
      openHands: this.#record.aids.openHands,
      clock: this.#record.clock,
      alone: this.#isAlone,
    });
    host.subscribe((events) => this.#played(events));
    host.onHelp(({ type, seat }) => {
      if (this.result) return;
      this.note((record) =>
        type === "takeover" ? withTakeover(record, seat) : withMark(record, type === "hint" ? "hints" : type),
      );
    });
    if (stored.revision === 0) this.autosave.noteChange();
  }

  get id(): string {
    return this.#record.id;
  }

  get holdsGuestsHands(): boolean {
    return holdsGuestsHands(this.#record, this.result !== undefined);
  }

  get #isAlone(): boolean {
    return this.#record.people.length === 1;
  }

  get record(): GameRecord {
    return this.#record;
  }

  /** An onlooker's. */
  get view(): TableView {
    return this.#host.view;
  }

  /** Undefined until the game is over. */
  get replay(): Replay | undefined {
    if (this.result) this.#replay ??= replayOf(this.#host, this.#record.lineup);
    return this.#replay;
  }

  /** Lends the game to the other parts of this folder. */
  read<Read>(read: (game: Game) => Read): Read {
    return this.#host.read(read);
  }

  note(change: (record: GameRecord) => GameRecord): void {
    const record = change(this.#record);
    if (JSON.stringify(record) === JSON.stringify(this.#record)) return;
    const wasAlone = this.#isAlone;
    this.#record = record;
    if (this.#isAlone !== wasAlone && !this.isClosed) this.#host.configure({ alone: this.#isAlone });
    this.autosave.noteChange();
    this.#listener.changed(this);
  }

  share(guests: Seat[], tableRights: readonly Grant["rights"][number][]): void {
    if (!this.result) this.note((record) => ({ ...record, guests }));
    const grant: Grant = {
      seats: seatsOf(this.view).filter((seat) => !this.#record.guests.includes(seat)),
      rights: rights.filter((right) =>
        ["set-player", "roll-for-bot", "hurry", ...tableRights].includes(right),
      ),
    };
    if (JSON.stringify(grant) === this.#grant) return;
    this.#grant = JSON.stringify(grant);
    this.connect = () => this.admit(grant);
  }

  /** Brings every seat to this device. */
  unshare(): void {
    this.share([], rights);
    this.#listener.changed(this);
  }

  admit(grant: Grant): Transport {
    return this.#host.connect(grant);
  }

  setPlayer(seat: Seat, bot: Level | null): void {
    this.#host.setPlayer(seat, bot);
  }

  holdClock(isHeld: boolean): void {
    if (isHeld === this.#isClockHeld || this.isClosed) return;
    this.#isClockHeld = isHeld;
    this.#host.configure({ clockHeld: isHeld });
  }

  saveFor(seat: Seat | null): string | undefined {
    const guests = this.#record.people.filter((each) => each !== seat);
    return this.result && this.read((game) => withRecord(game, { ...this.#record, guests }));
  }

  /** A finished game's stay as they were, and so do those that guests have agreed to. */
  setAids(change: Partial<Aids>): void {
    if (this.result || this.holdsGuestsHands) return;
    this.note((record) => withAids(record, change));
    this.#host.configure({ openHands: this.#record.aids.openHands });
  }

  configure(settings: Omit<HostSettings, "openHands" | "clock" | "clockHeld" | "alone">): void {
    this.#host.configure(settings);
  }

  statistics(): Statistics {
    return this.read((game) => game.statistics());
  }

  /** Its scenario's file, with the map as it was dealt and the table's goal. */
  dealtToml(): string {
    return this.read((game) => dealtToml(game.save()));
  }

  /** The game exactly as it stands, the dice to come included. */
  save(): string {
    return this.read((game) => withRecord(game, this.#record));
  }

  /** The game for a file that a player may open while it goes on. */
  export(): string {
    if (this.holdsGuestsHands) throw handsArePrivate();
    return this.read((game) => withFreshDice(game, (copy) => withRecord(copy, this.#record)));
  }

  /** Stores a deleted game afresh. */
  restore(): void {
    this.halted = null;
    this.autosave.restore();
    this.#listener.changed(this);
  }

  /** Frees the game at once, and resolves when its last write is done. */
  close(): Promise<void> {
    const written = this.autosave.unwatch();
    this.isClosed = true;
    this.#host.close();
    return written;
  }

  readonly #snapshot = (): Snapshot => {
    const save = this.read((game) => game.save());
    const entry = {
      ...summarize(this.view),
      record: this.#record,
      embedding: this.#embedding,
      result: this.result,
    };
    return { save, entry };
  };

  #played(events: GameEvent[]): void {
    this.note((record) => fitted(record, this.view));
    this.autosave.noteChange();
    if (events.some(({ type }) => type === "game-over")) {
      this.result = this.read((game) => resultIn(game, this.#record, Date.now()));
      if (this.result) this.#listener.finished(this.result);
      this.#listener.changed(this);
    }
    if (events.length > 0) this.#listener.played(events);
  }

  #saved(status: SaveStatus): void {
    if (status === (this.trouble ?? "saved")) return;
    if (status === "elsewhere" || status === "deleted") this.halted = status;
    else if (status === "copied") this.#record = { ...this.#record, id: this.autosave.id };
    else this.trouble = status === "saved" ? null : status;
    this.#listener.changed(this, status);
  }
}
