import type { TableView } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import type { Without } from "../protocol/messages.ts";
import type { Connect } from "../protocol/transport.ts";
import { parsed } from "../storage/schemas.ts";
import { fields } from "../storage/web-storage.ts";
import { guestTopic, hostTopic, newToken, publicKeyOf } from "./keys.ts";
import {
  ASK_AFTER,
  AWAY_AFTER,
  type Dismissal,
  type FromGuest,
  FromRoom,
  HEARTBEAT_MS,
  type RoomView,
  VERSION,
  type Wish,
} from "./messages.ts";
import type { Dial, Relay } from "./relay.ts";
import { RemoteTable } from "./remote-table.ts";
import { Seal, senderOf } from "./sealing.ts";
import type { VisitRecord } from "./stored.ts";

/** Why a visit is over. `garbled` is a host that sends what no release would. */
export type Ending = Exclude<Dismissal, "version"> | "host-is-newer" | "host-is-older" | "garbled";

export type VisitStatus = "joining" | "present" | "no-relay" | "no-host" | Ending;

/** In heartbeats. A finished game is large, so it is asked for again only after this long. */
const GAME_PATIENCE = 3;

/** A guest's side of playing on several devices: the line to the room, and what the room has said. */
export class Visit {
  readonly record: VisitRecord;
  room: RoomView | undefined;
  /** The way to the game. It is another function whenever a table must connect anew. */
  connect: Connect | undefined;
  /** The whole of the room's game, once that is over. */
  finished: { id: string; save: string } | undefined;
  /** The file of the game's scenario, once it has been fetched. */
  map: string | undefined;
  ending: Ending | undefined;
  readonly #relay: Relay;
  readonly #seal: Seal;
  readonly #changed: () => void;
  readonly #heart = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #challenge = newToken();
  #line: string | undefined;
  /** The line and epoch that `connect` is for. */
  #connected = "";
  #revision = 0;
  #silence = 0;
  #beats = 0;
  #wish: { number: number; wish: Wish } | undefined;
  #wishes = 0;
  #wantsMap = false;
  #table: RemoteTable | undefined;
  #told = "";

  constructor(record: VisitRecord, dial: Dial, changed: () => void) {
    const { secretKey, invitation } = record;
    const publicKey = publicKeyOf(secretKey);
    this.record = record;
    this.#changed = changed;
    this.#seal = new Seal({ secretKey, publicKey }, invitation.hostKey);
    this.#relay = dial(guestTopic(invitation.room, publicKey), {
      packet: (packet) => this.#receive(packet),
      changed: () => {
        if (this.#relay.status === "up") this.#call();
        this.#report();
      },
    });
  }

  get status(): VisitStatus {
    if (this.ending) return this.ending;
    if (this.#relay.status !== "up") return this.#relay.status === "down" ? "no-relay" : "joining";
    if (this.#silence >= AWAY_AFTER) return "no-host";
    return this.#line && this.#revision > 0 ? "present" : "joining";
  }

  /** The game as this device's table was last told it. */
  get view(): TableView | undefined {
    return this.#table?.view;
  }

  /** Whether the game waits for this guest. */
  get isWanted(): boolean {
    const seat = this.room?.seat ?? null;
    const isAwaited = seat !== null && this.view?.waitingFor.includes(seat) && !this.view.players[seat]?.bot;
    return Boolean(isAwaited) && this.status === "present";
  }

  fetchMap(): void {
    this.#wantsMap = true;
    if (!this.map) this.#tell({ type: "send-map" });
  }

  wish(wish: Wish): void {
    this.#wish = { number: ++this.#wishes, wish };
    this.#call();
  }

  close(): void {
    clearInterval(this.#heart);
    this.#table?.close();
    this.#relay.close();
  }

  #send(message: FromGuest): void {
    this.#relay.publish(hostTopic(this.record.invitation.room), this.#seal.close(message));
  }

  #tell(message: Without<Exclude<FromGuest, { type: "hello" }>, "line">, line = this.#line): void {
    if (line && line === this.#line) this.#send({ ...message, line });
  }

  #call(isAsking = true): void {
    const { invitation, name } = this.record;
    if (this.#line) this.#tell({ type: "beat", seen: this.#revision, isAsking, wish: this.#wish });
    else
      this.#send({
        type: "hello",
        version: VERSION,
        secret: invitation.secret,
        name,
        challenge: this.#challenge,
      });
  }

  #beat(): void {
    if (this.#relay.status !== "up") return;
    this.#silence++;
    this.#beats++;
    const isDue = this.#silence >= ASK_AFTER || this.#beats % ASK_AFTER === 0;
    if (isDue || this.#wish || this.#revision === 0) this.#call();
    this.#table?.beat();
    if (this.#beats % GAME_PATIENCE === 0) this.#fetchGame();
    if (this.#wantsMap) this.fetchMap();
    this.#report();
  }

  #fetchGame(): void {
    const game = this.room?.game;
    if (game?.isOver && this.finished?.id !== game.id) this.#tell({ type: "send-game" });
  }

  #receive(packet: Uint8Array): void {
    if (this.ending || senderOf(packet) !== this.record.invitation.hostKey) return;
    const data = this.#seal.open(packet, 2 * limits.saveBytes);
    if (data === undefined) return;
    const message = parsed(FromRoom, data);
    if (message) this.#follow(message);
    else if (data === null || (this.#line && fields(data).line === this.#line)) this.#end("garbled");
    this.#report();
  }

  #follow(message: FromRoom): void {
    if (message.type === "welcome") {
      if (this.#line || message.challenge !== this.#challenge) return;
      this.#line = message.line;
      this.#call();
    } else if (message.type === "dismissed") {
      const { to, reason, version } = message;
      if (to !== (this.#line ?? this.#challenge)) return;
      this.#end(reason !== "version" ? reason : version > VERSION ? "host-is-newer" : "host-is-older");
    } else if (message.type === "unknown") {
      if (message.line === this.#line) this.#hangUp();
      if (message.line === null || !this.#line) this.#call();
    } else if (message.line === this.#line) {
      this.#silence = 0;
      if (message.type === "pulse") this.#takePulse(message);
      else if (message.type === "map") this.map = message.toml;
      else if (message.type === "game") this.finished = { id: message.id, save: message.save };
      else if (message.type === "host-leaves") {
        this.#hangUp();
        this.#silence = AWAY_AFTER;
      } else if (message.table === this.#table?.number && !this.#table.receive(message.message))
        this.#end("garbled");
    }
  }

  #hangUp(): void {
    [this.#line, this.#challenge, this.#revision] = [undefined, newToken(), 0];
  }

  #end(ending: Ending): void {
    this.ending = ending;
    this.close();
  }

  #takePulse({
    line,
    revision,
    room,
    wish,
    table,
    serial,
    isAsking,
  }: Extract<FromRoom, { type: "pulse" }>): void {
    if (this.#wish && wish >= this.#wish.number) this.#wish = undefined;
    if (room && revision > this.#revision) {
      if (room.game?.id !== this.room?.game?.id) [this.map, this.#wantsMap] = [undefined, false];
      [this.room, this.#revision] = [room, revision];
      const connected = room.game ? `${line} ${room.game.epoch}` : "";
      if (connected !== this.#connected)
        this.connect = room.game ? this.#wayTo(line, room.game.epoch, room.seats.length) : undefined;
      this.#connected = connected;
      this.#fetchGame();
    }
    if (table === this.#table?.number) this.#table.expect(serial);
    if (isAsking || revision > this.#revision) this.#call(false);
  }

  #wayTo(line: string, epoch: number, players: number): Connect {
    return () => {
      const table = (this.#table?.number ?? 0) + 1;
      this.#table?.close();
      this.#table = new RemoteTable(
        table,
        players,
        (message) => this.#tell({ type: "to-host", epoch, table, message }, line),
        this.#table?.unsure ?? [],
      );
      return this.#table;
    };
  }

  #report(): void {
    const told = JSON.stringify([
      this.status,
      this.room,
      this.#connected,
      this.finished?.id,
      this.isWanted,
      !this.map,
    ]);
    if (told === this.#told) return;
    this.#told = told;
    this.#changed();
  }
}
