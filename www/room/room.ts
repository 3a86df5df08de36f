import * as v from "valibot";
import type { Level, Seat, TableView } from "../engine/index.ts";
import type { Grant } from "../protocol/grant.ts";
import type { Transport } from "../protocol/transport.ts";
import { parsed } from "../storage/schemas.ts";
import { Allowance } from "./allowance.ts";
import { GuestLine } from "./guest-line.ts";
import { guestTopic, hostTopic, Token } from "./keys.ts";
import {
  AWAY_AFTER,
  FromGuest,
  HEARTBEAT_MS,
  MOST_GUESTS,
  type RoomView,
  type TableOptions,
  VERSION,
  type Wish,
} from "./messages.ts";
import type { Dial, Relay } from "./relay.ts";
import { Seal, senderOf } from "./sealing.ts";
import { withGuest, withoutGuest } from "./seating.ts";
import { type RoomRecord, type RoomSeat, VACANT } from "./stored.ts";

/** As much of a session as a room needs. */
export type HostedGame = {
  readonly id: string;
  readonly view: TableView;
  admit(grant: Grant): Transport;
  setPlayer(seat: Seat, bot: Level | null): void;
  /** These seats are on other devices, and these rights are the table's. */
  share(guests: Seat[], rights: Grant["rights"]): void;
  holdClock(isHeld: boolean): void;
  /** Its scenario's file, for the rules sheet. */
  dealtToml(): string;
  /** The whole game as that seat's guest is to keep it. Undefined before the end. */
  saveFor(seat: Seat | null): string | undefined;
};

/** No message from a guest comes near this. */
const MESSAGE_BYTES = 32 * 1024;
const STAND_IN: Level = "normal";

/** The hello of any release. */
const AnyHello = v.object({ type: v.literal("hello"), version: v.number(), secret: Token, challenge: Token });

const rightsUnder = ({ undo, hints }: TableOptions): Grant["rights"] => [
  "release-bots",
  ...(undo ? (["undo"] as const) : []),
  ...(hints ? (["hint"] as const) : []),
];

/** The host's side of playing on several devices: who has come, where they sit, and the line to each. */
export class Room {
  record: RoomRecord;
  #game: HostedGame | undefined;
  #shown = "";
  /** Since it opened. Guests need a few to come back. */
  #beats = 0;
  readonly #relay: Relay;
  readonly #changed: () => void;
  readonly #lines = new Map<string, GuestLine>();
  /** Working out a stranger's seal takes milliseconds. */
  readonly #strangers = new Allowance(2 * MOST_GUESTS, 10);
  readonly #heart = setInterval(() => this.#beat(), HEARTBEAT_MS);

  /** `changed` is told of anything that a screen shows or that must be stored. */
  constructor(record: RoomRecord, dial: Dial, changed: () => void) {
    this.record = record;
    this.#changed = changed;
    this.#relay = dial(hostTopic(record.invitation.room), {
      packet: (packet) => this.#receive(packet),
      changed: () => {
        if (this.#relay.status === "up") this.#announce();
        this.refresh();
      },
    });
  }

  get relay(): Relay["status"] {
    return this.#relay.status;
  }

  /** The guests without a seat, and the one that each has asked for. */
  get watchers(): { key: string; name: string; asked: Seat | null }[] {
    return this.record.guests
      .filter(({ key }) => this.#seatOf(key) === null && !this.#isAway(key))
      .map((guest) => ({ ...guest, asked: this.#lines.get(guest.key)?.asked ?? null }));
  }

  /** A seat that the game waits for, and whose guest is away. */
  get missed(): Seat | undefined {
    return this.#game?.view.waitingFor.find((seat) => {
      const { guest, standIn } = this.record.seats[seat] ?? {};
      return guest && !standIn && this.#isAway(guest) && this.#beats >= AWAY_AFTER;
    });
  }

  /** The room as that guest sees it or, with null, as the host does. */
  viewFor(key: string | null): RoomView {
    const [{ options, scenario, seats }, game] = [this.record, this.#game];
    const line = key === null ? undefined : this.#lines.get(key);
    return {
      options,
      scenario,
      seats: seats.map((seat, at) => {
        const { name, color, bot, captain } = game?.view.players[at] ?? seat;
        return {
          name,
          color,
          bot,
          captain,
          guest: seat.guest !== null,
          away: seat.guest !== null && this.#isAway(seat.guest),
        };
      }),
      watchers: this.watchers.map(({ name }) => name),
      seat: key === null ? null : this.#seatOf(key),
      asked: line?.asked ?? null,
      game: game ? { id: game.id, epoch: line?.epoch ?? 0, isOver: game.view.phase === "over" } : null,
    };
  }

  /** Plays a game here, from now on. The guests keep their seats. */
  play(game: HostedGame): void {
    const isNew = game.id !== this.record.game;
    const seats = game.view.players.map(({ name, color, bot, captain }, at): RoomSeat => {
      const guest = this.record.seats[at]?.guest ?? null;
      // The room and the game are stored apart, so after a crash only the game knows who plays.
      return { name, color, bot, captain, guest, standIn: !isNew && guest !== null && bot !== null };
    });
    const { id, name, expansions } = game.view.scenario;
    this.#game = game;
    this.change({
      game: game.id,
      lobby: null,
      seats,
      scenario: { id, name: name.slice(0, 200), expansions },
    });
  }

  change(change: Partial<RoomRecord>): void {
    this.record = { ...this.record, ...change };
    if (this.record.lobby) {
      for (const { key, name } of this.watchers)
        this.record = { ...this.record, seats: withGuest(this.record, key, name) };
    }
    this.refresh();
  }

  /** Gives a seat to a guest, in place of whoever had it. With null it comes to the host's device. */
  give(seat: Seat, key: string | null): void {
    const guestOf = (guest: string | null, at: Seat) =>
      at === seat ? key : key !== null && guest === key ? VACANT : guest;
    const seats = this.record.seats.map((each, at) => ({
      ...each,
      guest: guestOf(each.guest, at),
      standIn: at !== seat && each.standIn,
    }));
    for (const line of this.#lines.values()) if (line.asked === seat) line.asked = null;
    // The grants change first, so that the hand goes to nobody else meanwhile.
    this.change({ seats });
    this.#game?.setPlayer(seat, null);
    this.refresh();
  }

  /** Says no to a guest who has asked for a seat. */
  decline(key: string): void {
    const line = this.#lines.get(key);
    if (line) line.asked = null;
    this.refresh();
  }

  /** Has a bot play a guest's seat until they are back, or no longer. */
  standIn(seat: Seat, standIn: boolean): void {
    const own = this.record.seats[seat];
    if (!own?.guest) return;
    this.#game?.setPlayer(seat, standIn ? STAND_IN : null);
    this.change({ seats: this.record.seats.with(seat, { ...own, standIn }) });
  }

  /** That device cannot come back. */
  remove(key: string): void {
    this.#lines.get(key)?.dismiss("removed");
    this.record = { ...this.record, removed: [...this.record.removed, key].slice(-4 * MOST_GUESTS) };
    this.#drop(key);
  }

  /** Tells everyone how things stand, as far as that has changed. Call it when the game has. */
  refresh(): void {
    const [game, { seats, options }] = [this.#game, this.record];
    if (game) this.record.game = game.id;
    game?.share(
      [...seats.keys()].filter((seat) => seats[seat]?.guest),
      rightsUnder(options),
    );
    game?.holdClock(this.#isCutOff);
    for (const line of this.#lines.values()) {
      if (line.asked !== null && !this.#isOnOffer(line.asked)) line.asked = null;
      line.entitle(game?.id ?? null, this.#grantOf(line.key));
      line.show(this.viewFor(line.key));
    }
    const shown = JSON.stringify([this.record, this.viewFor(null), this.watchers, this.relay, this.missed]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#changed();
  }

  /** For now, and the guests wait; or for good. */
  close(forGood: boolean): void {
    clearInterval(this.#heart);
    for (const line of this.#lines.values()) {
      if (forGood) line.dismiss("closed");
      else line.tell({ type: "host-leaves" });
      line.closeTable();
    }
    this.#lines.clear();
    this.#game?.holdClock(false);
    this.#game = undefined;
    this.#relay.close();
  }

  /** Whether a guest cannot play through no fault of theirs: the relay is down, or they have not found the room again. */
  get #isCutOff(): boolean {
    const keys = this.record.seats.flatMap(({ guest, standIn }) =>
      guest && guest !== VACANT && !standIn ? guest : [],
    );
    return keys.some((key) => this.relay !== "up" || !this.#lines.get(key)?.id);
  }

  #seatOf(key: string): Seat | null {
    const seat = this.record.seats.findIndex(({ guest }) => guest === key);
    return seat < 0 ? null : seat;
  }

  #isAway(key: string): boolean {
    return this.#lines.get(key)?.isAway ?? true;
  }

  /** Nobody can ask for the seat, and so the hand, of a guest who is there. */
  #isOnOffer(seat: Seat): boolean {
    const guest = this.#game && this.record.seats[seat]?.guest;
    return guest === null || (guest !== undefined && this.#isAway(guest));
  }

  #isKnown(key: string): boolean {
    return this.record.guests.some((guest) => guest.key === key);
  }

  #grantOf(key: string): Grant {
    const seat = this.#seatOf(key);
    return seat === null
      ? { seats: [], rights: [] }
      : { seats: [seat], rights: rightsUnder(this.record.options) };
  }

  #newLine(key: string): GuestLine {
    const { secretKey, invitation } = this.record;
    const seal = new Seal({ secretKey, publicKey: invitation.hostKey }, key);
    return new GuestLine(key, seal, (packet) =>
      this.#relay.publish(guestTopic(invitation.room, key), packet),
    );
  }

  /** So that guests who are waiting need not wait for their next heartbeat. */
  #announce(): void {
    for (const { key } of this.record.guests) {
      const line = this.#lines.get(key) ?? this.#newLine(key);
      this.#lines.set(key, line);
      if (line.id) line.pulse(false, true);
      else line.send({ type: "unknown", line: null });
    }
  }

  #beat(): void {
    this.#beats++;
    this.#strangers.beat();
    for (const [key, line] of this.#lines) {
      line.beat();
      if (line.isSilent && !this.#isKnown(key)) this.#lines.delete(key);
    }
    this.refresh();
  }

  #receive(packet: Uint8Array): void {
    const key = senderOf(packet);
    if (!key || packet.length > MESSAGE_BYTES) return;
    const line =
      this.#lines.get(key) ?? (this.#isKnown(key) || this.#strangers.take() ? this.#newLine(key) : undefined);
    const data = line?.seal.open(packet, MESSAGE_BYTES);
    if (!line || data === undefined || !line.admits(data)) return;
    const [hello, message] = [parsed(AnyHello, data), parsed(FromGuest, data)];
    if (hello) this.#greet(line, hello, message?.type === "hello" ? message.name : undefined);
    else if (message && message.type !== "hello") this.#follow(line, message);
  }

  #greet(line: GuestLine, hello: v.InferOutput<typeof AnyHello>, name: string | undefined): void {
    const { invitation, removed } = this.record;
    if (hello.secret !== invitation.secret) return;
    if (hello.version !== VERSION) line.dismiss("version", hello.challenge);
    else if (removed.includes(line.key)) line.dismiss("removed", hello.challenge);
    else if (!this.#isKnown(line.key) && this.#staying().length >= MOST_GUESTS)
      line.dismiss("full", hello.challenge);
    else if (name?.trim()) {
      this.#lines.set(line.key, line);
      line.welcome(hello.challenge, name);
    }
  }

  /** A watcher who is away holds no place. */
  #staying(): RoomRecord["guests"] {
    return this.record.guests.filter(({ key }) => this.#seatOf(key) !== null || !this.#isAway(key));
  }

  #follow(line: GuestLine, message: Exclude<FromGuest, { type: "hello" }>): void {
    const wasAway = line.isAway;
    const heard = line.hear(message.line);
    if (heard === "other") return;
    if (heard !== "present" && !this.#isKnown(line.key)) {
      const staying = this.#staying();
      if (staying.length >= MOST_GUESTS) {
        line.dismiss("full");
        this.#lines.delete(line.key);
        return;
      }
      this.record = { ...this.record, guests: [...staying, { key: line.key, name: heard.name.trim() }] };
    }
    const seat = this.#seatOf(line.key);
    if (wasAway && seat !== null && this.record.seats[seat]?.standIn) this.standIn(seat, false);
    else if (wasAway || heard !== "present") this.change({});
    const game = this.#game;
    if (message.type === "beat") {
      if (message.wish && message.wish.number > line.wish) {
        line.wish = message.wish.number;
        this.#grantWish(line, message.wish.wish);
      }
      line.answerBeat(message.seen, message.isAsking);
    } else if (message.type === "send-game") {
      const save = game?.saveFor(seat);
      if (game && save) line.tell({ type: "game", id: game.id, save });
    } else if (message.type === "send-map") {
      if (game) line.tell({ type: "map", toml: game.dealtToml() });
    } else if (game && message.epoch === line.epoch) {
      line.toHost(message.table, message.message, () => game.admit(this.#grantOf(line.key)));
    }
  }

  #grantWish(line: GuestLine, wish: Wish): void {
    const seat = this.#seatOf(line.key);
    if (wish.type === "leave") this.#drop(line.key);
    else if (wish.type === "take-back" && seat !== null) this.standIn(seat, false);
    else if (wish.type === "sit" && seat === null && this.#isOnOffer(wish.seat)) line.asked = wish.seat;
    this.refresh();
  }

  #drop(key: string): void {
    const { seats, guests, lobby } = this.record;
    this.#lines.get(key)?.closeTable();
    this.#lines.delete(key);
    this.change({
      guests: guests.filter((guest) => guest.key !== key),
      seats: lobby
        ? withoutGuest(seats, key)
        : seats.map((seat) => (seat.guest === key ? { ...seat, guest: VACANT } : seat)),
    });
  }
}
