/** A host in Node, and tables that reach it only by JSON, as from another device. */
import { readFileSync } from "node:fs";
import * as v from "valibot";
import {
  type Action,
  Game,
  initSync,
  type Options,
  type Position,
  quote,
  type Seat,
  suggest,
} from "../../../www/engine/index.ts";
import { Host } from "../../../www/host/host.ts";
import type { HostOptions, HostSettings } from "../../../www/host/settings.ts";
import { type Grant, rights, wholeTable } from "../../../www/protocol/grant.ts";
import {
  type BotStatus,
  type Hands,
  type HostMessage,
  hostMessageFor,
  type Reply,
  type TableMessage,
  type TableRequest,
  type Update,
  type Without,
} from "../../../www/protocol/messages.ts";
import type { Transport } from "../../../www/protocol/transport.ts";

initSync({ module: readFileSync("pkg/hexshore_bg.wasm") });

/** Node lacks it. Thrown on its own, a reported error fails the run. */
globalThis.reportError = (error) =>
  queueMicrotask(() => {
    throw error;
  });

export const DONE = { type: "done" };
export const STALE = { type: "rejected", reason: "stale" };
export const FORBIDDEN = { type: "rejected", reason: "forbidden" };
export const MALFORMED = { type: "rejected", reason: "malformed" };

export const HAND = { lumber: 8, wool: 1 };
export const WITH_BOT = { players: [{}, {}, { bot: "easy" as const }] };

/** Three seats in the main phase of seat 0, which holds `HAND`. */
export function arranged(options: Partial<Options> = {}, position: Partial<Position> = {}): Game {
  const players = [{ settlements: ["c3:N"], hand: HAND }, { hand: { ore: 1 } }, {}];
  return Game.arrange({ scenario: "base", players: 3, seed: 1, ...options }, { players, ...position });
}

export function hostOf(
  game: Game,
  settings: Partial<HostSettings> = {},
  options: Partial<HostOptions> = {},
): Host {
  const host = new Host(game, {
    // With no time limit, so that a game does not depend on how busy the machine is.
    think: async (view, { level, seed = 1 }) => suggest(view, { level, seed }),
    hint: async (view) => suggest(view, { level: "normal" }),
    quote: async (view, question, { level }) => quote(view, question, { level }),
    isVoteOpen: () => false,
    ...options,
  });
  host.configure({ pace: "instant", ...settings });
  return host;
}

export const saveOf = (host: Host): string => host.read((game) => game.save());

/** These seats, with every right. */
export const holding = (...seats: Seat[]): Grant => ({ seats, rights: [...rights] });

export const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Resolves once the host has dealt with all that needs no timer. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A table that does just as a test says, and keeps all that it hears. */
export class Remote {
  readonly heard: HostMessage[] = [];
  update!: Update;
  log: Update["events"] = [];
  hands: Hands = {};
  bots: BotStatus | undefined;
  /** What it last asked for. */
  wants: Seat[] = [];
  /** Is shown each message as it arrives. */
  inspect: (message: HostMessage) => void = () => {};
  readonly #transport: Transport;
  #nextId = 0;
  #wake: (() => void)[] = [];

  private constructor(transport: Transport, players: number) {
    const schema = hostMessageFor(players);
    this.#transport = transport;
    transport.onMessage((message) => {
      const copy = viaJson(message);
      // The copy is kept as it came, because the schema would drop a field that leaks.
      v.assert(schema, copy);
      this.#receive(copy);
    });
  }

  static async join(host: Host, grant = wholeTable(host.view)): Promise<Remote> {
    const remote = new Remote(host.connect(grant), host.view.players.length);
    await remote.until(() => remote.bots !== undefined);
    return remote;
  }

  get view(): Update["view"] {
    return this.update.view;
  }

  get version(): number {
    return this.update.version;
  }

  async request(content: Without<TableRequest, "id" | "version">, version = this.version): Promise<Reply> {
    const id = this.#nextId++;
    let found: Reply | undefined;
    let read = this.heard.length;
    this.send(viaJson({ ...content, id, version }));
    while (!found) {
      await this.until(() => read < this.heard.length);
      for (const message of this.heard.slice(read)) {
        if (message.type === "reply" && message.id === id) found = message.reply;
      }
      read = this.heard.length;
    }
    return found;
  }

  act(seat: Seat, actions: Action | Action[], version?: number): Promise<Reply> {
    return this.request({ type: "act", seat, actions: [actions].flat() }, version);
  }

  showHands(...seats: Seat[]): Promise<Reply> {
    this.wants = seats;
    return this.request({ type: "show-hands", seats });
  }

  send(anything: unknown): void {
    this.#transport.send(anything as TableMessage);
  }

  /** All that the host says in return. */
  async exchange(anything: unknown): Promise<HostMessage[]> {
    const before = this.heard.length;
    this.send(anything);
    await settled();
    return this.heard.slice(before);
  }

  async until(isTrue: () => boolean): Promise<void> {
    while (!isTrue()) await new Promise<void>((resolve) => this.#wake.push(resolve));
  }

  close(): void {
    this.#transport.close();
  }

  #receive(message: HostMessage): void {
    this.heard.push(message);
    if ("update" in message) {
      this.update = message.update;
      this.log = [...this.log.slice(0, message.update.kept), ...message.update.events];
    }
    if ("hands" in message) this.hands = message.hands;
    if ("bots" in message) this.bots = message.bots;
    this.inspect(message);
    for (const wake of this.#wake.splice(0)) wake();
  }
}
