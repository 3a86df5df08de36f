/** A relay in memory, as bad as a test wants it, on fake timers. */
import nacl from "tweetnacl";
import { vi } from "vitest";
import type { Dial, Relay, RelayListener } from "../../../www/room/relay.ts";
import { Seal } from "../../../www/room/sealing.ts";

export type Random = ReturnType<typeof seeded>;

export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  function next(): number {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  }
  const below = (limit: number) => Math.floor(next() * limit);
  return {
    below,
    chance: (share: number) => next() < share,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item,
  };
}

export const useFakeTimers = () =>
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance"] });

export const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** Shares of all packets. A delayed one is overtaken, and a replayed one is any that has ever passed. */
export type Faults = { dropped: number; doubled: number; delayed: number; replayed: number };

export const NO_FAULTS: Faults = { dropped: 0, doubled: 0, delayed: 0, replayed: 0 };

/** `plain` is what its sender sealed in it, which a real relay never sees. */
export type Packet = { at: number; topic: string; bytes: Uint8Array; plain: unknown };

const plainOf = new WeakMap<Uint8Array, unknown>();
const { close } = Seal.prototype;
Seal.prototype.close = function (message) {
  const packet = close.call(this, message);
  plainOf.set(packet, message);
  return packet;
};

type Client = { topic: string; listener: RelayListener; status: Relay["status"] };

export class Network {
  faults = NO_FAULTS;
  /** Is shown each packet as it is published. */
  inspect: (packet: Packet) => void = () => {};
  readonly traffic: Packet[] = [];
  readonly #random: Random;
  readonly #clients = new Set<Client>();
  #isUp = true;

  constructor(random: Random) {
    this.#random = random;
    nacl.setPRNG((bytes, length) => bytes.set(Array.from({ length }, () => random.below(256))));
  }

  readonly dial: Dial = (topic, listener) => {
    const client: Client = { topic, listener, status: "connecting" };
    this.#clients.add(client);
    this.#connect(client);
    return {
      get status() {
        return client.status;
      },
      publish: (to, bytes) => client.status === "up" && this.#clients.has(client) && this.publish(to, bytes),
      close: () => this.#clients.delete(client),
    };
  };

  publish(topic: string, bytes: Uint8Array): void {
    const [random, { dropped, doubled, delayed, replayed }] = [this.#random, this.faults];
    const packet = { at: performance.now(), topic, bytes, plain: plainOf.get(bytes) };
    this.traffic.push(packet);
    this.inspect(packet);
    if (!random.chance(dropped)) this.deliver(packet, random.chance(delayed) ? random.below(2500) : 20);
    if (random.chance(doubled)) this.deliver(packet, random.below(1000));
    if (random.chance(replayed)) this.deliver(random.pick(this.traffic));
  }

  deliver({ topic, bytes }: Pick<Packet, "topic" | "bytes">, delay = 20): void {
    setTimeout(() => {
      for (const client of [...this.#clients])
        if (client.topic === topic && client.status === "up") client.listener.packet(bytes);
    }, delay);
  }

  /** Whoever listens to it is gone, without last words. */
  cut(topic: string): void {
    for (const client of this.#clients) if (client.topic === topic) this.#clients.delete(client);
  }

  stop(): void {
    this.#isUp = false;
    for (const client of this.#clients) this.#set(client, "down");
  }

  start(): void {
    this.#isUp = true;
    for (const client of this.#clients) this.#connect(client);
  }

  #connect(client: Client): void {
    setTimeout(() => this.#set(client, this.#isUp ? "up" : "down"), 20 + this.#random.below(200));
  }

  #set(client: Client, status: Relay["status"]): void {
    if (!this.#clients.has(client) || client.status === status) return;
    client.status = status;
    client.listener.changed();
  }
}
