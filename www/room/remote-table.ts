import type { TableView } from "../engine/index.ts";
import {
  type HostMessage,
  hostMessageFor,
  MOST_EVENTS,
  type TableMessage,
  type TableRequest,
  type Update,
} from "../protocol/messages.ts";
import type { Transport } from "../protocol/transport.ts";
import { parsed } from "../storage/schemas.ts";

type Schema = ReturnType<typeof hostMessageFor>;
type Act = Extract<TableRequest, { type: "act" }>;

/** A move, with the view that it was made on, as text. */
export type Move = { act: Act; view: string };

/** A host that stops dead loses a moment's moves at most. */
const MOVES_KEPT = 8;

/** A guest's end of one table connection. It mends what the table cannot notice: the loss of the last message. */
export class RemoteTable implements Transport {
  readonly number: number;
  /** Its latest moves that the host has not refused. */
  moves: Move[] = [];
  view: TableView | undefined;
  readonly #send: (message: TableMessage) => void;
  readonly #listeners = new Set<(message: HostMessage) => void>();
  readonly #unanswered = new Map<number, TableRequest>();
  /** Moves of an earlier connection. One is made again only if the game is back at the very view that it answered. */
  #earlier: Move[];
  readonly #schema: Schema;
  #logLength = 0;
  #madeAgain = 0;
  #serial = 0;
  #isClosed = false;
  #isOverdue = false;

  constructor(number: number, players: number, send: (message: TableMessage) => void, earlier: Move[]) {
    this.number = number;
    this.#schema = hostMessageFor(players);
    this.#send = send;
    this.#earlier = earlier;
    this.#askForState();
  }

  /** What the next connection is to be given. */
  get unsure(): Move[] {
    return [...this.#earlier, ...this.moves].slice(-MOVES_KEPT);
  }

  /** Whether it waits for the host. */
  get isWaiting(): boolean {
    return !this.#isClosed && (this.#serial === 0 || this.#unanswered.size > 0);
  }

  send(message: TableMessage): void {
    if (message.type === "sync") this.#send(message);
    // The first ids are kept for moves that are made again.
    else this.#request({ ...message, id: message.id + MOVES_KEPT });
  }

  onMessage(listener: (message: HostMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#isClosed = true;
    this.#listeners.clear();
  }

  /** Says whether the message was well formed. */
  receive(data: unknown): boolean {
    const message = parsed(this.#schema, data);
    if (!message) return false;
    const isNext =
      message.serial === this.#serial + 1 || (message.type === "state" && message.serial > this.#serial);
    if (isNext && !this.#fits(message)) return false;
    if (isNext) this.#serial = message.serial;
    if (isNext && "update" in message) this.#see(message.update);
    const answer = message.type === "reply" ? this.#answered(message, isNext) : message;
    for (const listener of this.#listeners) listener(answer);
    return true;
  }

  /** Takes the serial of the host's last message. */
  expect(serial: number): void {
    if (serial > this.#serial && !this.#isClosed) this.#send({ type: "sync" });
  }

  /** Asks again for whatever has gone unanswered for a whole heartbeat. */
  beat(): void {
    if (this.#isOverdue && this.isWaiting) {
      if (this.#serial === 0) this.#send({ type: "sync" });
      for (const request of this.#unanswered.values()) this.#send(request);
    }
    this.#isOverdue = this.isWaiting;
  }

  /** Whether the next message makes sense after those before it. */
  #fits(message: HostMessage): boolean {
    if (this.#serial === 0 && message.type !== "state") return false;
    if ("update" in message) {
      const { kept, events } = message.update;
      if (kept > (message.type === "state" ? 0 : this.#logLength)) return false;
      this.#logLength = kept + events.length;
    }
    const sightings = Object.values("hands" in message ? message.hands : {}).flatMap(
      (hand) => hand?.sightings ?? [],
    );
    return this.#logLength <= MOST_EVENTS && sightings.every(({ index }) => index < this.#logLength);
  }

  /** The host sends the state as it opens the connection, so this one asks for no other. */
  #askForState(): void {
    this.#send({ type: "sync", gapAt: 0 });
  }

  #request(request: TableRequest): void {
    if (request.type === "undo") [this.moves, this.#earlier] = [[], []];
    if (request.type === "act" && !this.#unanswered.has(request.id))
      this.moves = [...this.moves, { act: request, view: JSON.stringify(this.view) }].slice(-MOVES_KEPT);
    this.#unanswered.set(request.id, request);
    this.#send(request);
  }

  #answered(message: Extract<HostMessage, { type: "reply" }>, isNext: boolean): HostMessage {
    const { id, reply } = message;
    if (id === null) return message;
    if (isNext) this.#unanswered.delete(id);
    if (reply.type !== "done") this.moves = this.moves.filter(({ act }) => act.id !== id);
    return { ...message, id: id < MOVES_KEPT ? null : id - MOVES_KEPT };
  }

  #see({ view: seen, version }: Update): void {
    this.view = seen;
    const view = this.#earlier.length > 0 && JSON.stringify(seen);
    const move = this.#earlier.find((each) => each.view === view);
    if (!move) return;
    this.#earlier = this.#earlier.filter((each) => each.view !== view);
    this.#request({ ...move.act, id: this.#madeAgain++, version });
  }
}
