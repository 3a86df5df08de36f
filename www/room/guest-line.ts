import type { Grant } from "../protocol/grant.ts";
import type { TableMessage, Without } from "../protocol/messages.ts";
import type { Transport } from "../protocol/transport.ts";
import { fields } from "../storage/web-storage.ts";
import { Allowance } from "./allowance.ts";
import { newToken } from "./keys.ts";
import { ASK_AFTER, AWAY_AFTER, type Dismissal, type FromRoom, type RoomView, VERSION } from "./messages.ts";
import type { Seal } from "./sealing.ts";

/** What a message takes of a guest's allowance. The dear ones make a bot think, or the host send the whole game. */
const COSTS: Partial<Record<string, number>> = {
  hint: 10,
  "ask-terms": 10,
  sync: 4,
  "send-map": 20,
  "send-game": 40,
};

/** The room's end of the line to one device. */
export class GuestLine {
  readonly key: string;
  readonly seal: Seal;
  /** The seat that it has asked for. */
  asked: number | null = null;
  /** The number of its last wish. */
  wish = 0;
  /** Undefined until it has shown that its hello was no replay. */
  id: string | undefined;
  readonly #publish: (packet: Uint8Array) => void;
  readonly #allowance = new Allowance(200, 100);
  #offered: { challenge: string; line: string; name: string } | undefined;
  #replaced: string | undefined;
  #silence = 0;
  #room = { text: "", revision: 0, view: undefined as RoomView | undefined };
  #table: { number: number; serial: number; transport?: Transport | undefined } = { number: 0, serial: 0 };
  #grant = "";
  #epoch = 0;

  constructor(key: string, seal: Seal, publish: (packet: Uint8Array) => void) {
    this.key = key;
    this.seal = seal;
    this.#publish = publish;
  }

  get isAway(): boolean {
    return this.id === undefined || this.#silence >= AWAY_AFTER;
  }

  /** Whether it has said nothing at all for a while. */
  get isSilent(): boolean {
    return this.#silence >= AWAY_AFTER;
  }

  get epoch(): number {
    return this.#epoch;
  }

  /** Says whether it may have this message dealt with. What it may not is dropped, and so sent again later. */
  admits(message: unknown): boolean {
    const { type, message: inner } = fields(message);
    return this.#allowance.take(COSTS[String(type === "to-host" ? fields(inner).type : type)] ?? 1);
  }

  send(message: FromRoom): void {
    this.#publish(this.seal.close(message));
  }

  /** On its present line, if it has one. */
  tell(message: Without<Extract<FromRoom, { line: string }>, "line">): void {
    if (this.id) this.send({ ...message, line: this.id });
  }

  dismiss(reason: Dismissal, to = this.id): void {
    if (to) this.send({ type: "dismissed", to, reason, version: VERSION });
  }

  /** The present line stays until the new one is used. */
  welcome(challenge: string, name: string): void {
    if (this.#offered?.challenge !== challenge) this.#offered = { challenge, line: newToken(), name };
    this.send({ type: "welcome", challenge, line: this.#offered.line });
  }

  /** Takes in that a message came on that line. Gives the guest's name if this makes it the present one. */
  hear(line: string): "present" | "other" | { name: string } {
    const offered = this.#offered?.line === line ? this.#offered : undefined;
    if (!offered && line !== this.id) {
      if (line === this.#replaced) this.dismiss("elsewhere", line);
      else this.send({ type: "unknown", line });
      return "other";
    }
    this.#silence = 0;
    if (!offered) return "present";
    this.dismiss("elsewhere");
    [this.#replaced, this.id, this.#offered, this.wish] = [this.id, line, undefined, 0];
    this.closeTable();
    this.#table = { number: 0, serial: 0 };
    return { name: offered.name };
  }

  /** Takes what its table may do, and in which game. A change begins a new epoch. */
  entitle(game: string | null, grant: Grant): void {
    const text = JSON.stringify([game, grant]);
    if (text === this.#grant) return;
    this.#grant = text;
    this.#epoch++;
    this.closeTable();
  }

  /** Sends the room, if it has changed. */
  show(view: RoomView): void {
    const text = JSON.stringify(view);
    if (text === this.#room.text) return;
    this.#room = { text, revision: this.#room.revision + 1, view };
    this.pulse(true);
  }

  answerBeat(seen: number, isAsking: boolean): void {
    if (isAsking || seen !== this.#room.revision) this.pulse(seen !== this.#room.revision);
  }

  pulse(withRoom: boolean, isAsking = false): void {
    const [{ revision, view }, { number: table, serial }] = [this.#room, this.#table];
    this.tell({
      type: "pulse",
      revision,
      room: withRoom ? view : undefined,
      wish: this.wish,
      table,
      serial,
      isAsking,
    });
  }

  /** The host checks the message. */
  toHost(number: number, message: unknown, connect: () => Transport): void {
    if (number > this.#table.number) {
      this.closeTable();
      const table = { number, serial: 0, transport: connect() };
      this.#table = table;
      table.transport.onMessage((answer) => {
        table.serial = answer.serial;
        if (!this.isAway) this.tell({ type: "to-table", table: number, message: answer });
      });
    }
    if (number === this.#table.number) this.#table.transport?.send(message as TableMessage);
  }

  closeTable(): void {
    this.#table.transport?.close();
    this.#table.transport = undefined;
  }

  /** A hidden page's timers are slow, but it still answers. So each end asks when the other is quiet. */
  beat(): void {
    this.#allowance.beat();
    this.#silence++;
    if (this.#silence > ASK_AFTER && !this.isAway) this.pulse(false, true);
  }
}
