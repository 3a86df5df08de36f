import * as v from "valibot";
import {
  type BotStatus,
  type Clocks,
  type HostMessage,
  type Reply,
  type TableRequest,
  tableMessage,
  type Update,
  type Without,
} from "../protocol/messages.ts";
import { count } from "../protocol/values.ts";
import type { Access } from "./access.ts";
import { DONE, FORBIDDEN, MALFORMED, replyToError, STALE } from "./replies.ts";

/** A request that concerns the game, and not only the connection that it came on. */
export type GameRequest = Exclude<TableRequest, { type: "show-hands" }>;

type HostSide = {
  state(): { update: Update; bots: BotStatus; clocks: Clocks };
  /** Is given only what the grant allows. Throws the engine's refusal. */
  answer(request: GameRequest): Reply | Promise<Reply>;
  deliver(message: HostMessage): void;
};

/** It has no reply while the request is being worked on. */
type Exchange = { request: TableRequest; reply?: Reply };

/** How many requests are remembered, to be answered again. Any older one is stale. */
const REMEMBERED = 64;

const numbered = v.object({ id: count });

/** The host's end of the line to one table: checks what comes in, lets it act once, and numbers what goes out. */
export class Connection {
  readonly access: Access;
  readonly #host: HostSide;
  readonly #seen = new Map<number, Exchange>();
  #forgottenUpTo = -1;
  #serial = 0;
  #lastState = 0;

  constructor(access: Access, host: HostSide) {
    this.access = access;
    this.#host = host;
  }

  receive(data: unknown): void {
    const { success, output: message } = v.safeParse(tableMessage, data, { abortEarly: true });
    if (!success) this.#send({ type: "reply", id: v.is(numbered, data) ? data.id : null, reply: MALFORMED });
    else if (message.type !== "sync") this.#takeOnce(message);
    else if (message.gapAt === undefined || message.gapAt > this.#lastState) this.sendState();
  }

  sendState(): void {
    const { update, bots, clocks } = this.#host.state();
    const { grant, hands } = this.access;
    this.#lastState = this.#serial + 1;
    this.#send({ type: "state", grant, update: this.access.filterUpdate(update), hands, bots, clocks });
  }

  sendUpdate(update: Update): void {
    this.#send({ type: "update", update: this.access.filterUpdate(update), hands: this.access.hands });
  }

  sendHands(): void {
    this.#send({ type: "hands", hands: this.access.hands });
  }

  sendBots(bots: BotStatus): void {
    this.#send({ type: "bots", bots });
  }

  sendClocks(clocks: Clocks): void {
    this.#send({ type: "clocks", clocks });
  }

  #takeOnce(request: TableRequest): void {
    const earlier = this.#seen.get(request.id);
    if (earlier) this.#sendReply(earlier);
    else if (request.id <= this.#forgottenUpTo) this.#sendReply({ request, reply: STALE });
    else this.#take(request);
  }

  #take(request: TableRequest): void {
    const exchange: Exchange = { request };
    this.#seen.set(request.id, exchange);
    if (this.#seen.size > REMEMBERED) {
      this.#forgottenUpTo = Math.min(...this.#seen.keys());
      this.#seen.delete(this.#forgottenUpTo);
    }
    const conclude = (reply: Reply) => {
      exchange.reply = reply;
      this.#sendReply(exchange);
    };
    const reply = this.#answer(request);
    if (reply instanceof Promise) void reply.catch(replyToError).then(conclude);
    else conclude(reply);
  }

  #answer(request: TableRequest): Reply | Promise<Reply> {
    if (!this.access.allows(request)) return FORBIDDEN;
    try {
      if (request.type !== "show-hands") return this.#host.answer(request);
      if (!this.access.want(request.seats, request.id)) return STALE;
      this.sendHands();
      return DONE;
    } catch (error) {
      return replyToError(error);
    }
  }

  #sendReply({ request, reply }: Exchange): void {
    if (reply) this.#send({ type: "reply", id: request.id, reply: this.access.filterReply(request, reply) });
  }

  #send(message: Without<HostMessage, "serial">): void {
    this.#host.deliver({ ...message, serial: ++this.#serial });
  }
}
