/** The way to an MQTT broker, which passes packets on and is trusted with nothing. */
import type { MqttClient } from "mqtt";
import * as v from "valibot";
import { parsed } from "../storage/schemas.ts";
import { BUILT_IN } from "./invitation.ts";

export type Relay = {
  readonly status: "connecting" | "up" | "down";
  /** It may be lost. */
  publish(topic: string, packet: Uint8Array): void;
  close(): void;
};

export type RelayListener = { packet(packet: Uint8Array): void; changed(): void };

/** Connects to a relay, and listens to one topic. */
export type Dial = (topic: string, listener: RelayListener) => Relay;

const TICK_MS = 500;
/** In ticks of silence, which a hidden page counts slowly: when to send a probe, and when to give the socket up. */
const [PROBE_AT, GIVE_UP_AT] = [6, 14];
/** In ticks. The wait for another try doubles up to this. */
const LONGEST_WAIT = 8;

const builtInAddress = () => `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/mqtt`;

/** An HTTPS page may open no `ws:` address but this device's own. */
export const isBlocked = (relay: string): boolean =>
  location.protocol === "https:" && /^ws:\/\/(?!(localhost|127\.0\.0\.1)[:/])/i.test(relay);

const BuiltInRelay = v.object({
  relay: v.literal("hexshore"),
  addresses: v.array(v.pipe(v.string(), v.url())),
});

/** If the page's own server has a relay, the page's addresses on the network. */
export async function builtInRelay(): Promise<string[] | undefined> {
  if (!location.protocol.startsWith("http")) return undefined;
  const answer = await fetch("/mqtt", { cache: "no-store", signal: AbortSignal.timeout(5000) })
    .then((response) => response.json())
    .catch(() => undefined);
  return parsed(BuiltInRelay, answer)?.addresses;
}

/** Keeps a connection up. A socket that has died looks open, so it is judged by what it brings. */
class BrokerLine implements Relay {
  status: Relay["status"] = "connecting";
  readonly #address: string;
  readonly #topic: string;
  readonly #listener: RelayListener;
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);
  readonly #closed = new AbortController();
  #client: MqttClient | undefined;
  #ticksLeft = GIVE_UP_AT;
  #failures = 0;

  constructor(address: string, topic: string, listener: RelayListener) {
    this.#address = address;
    this.#topic = topic;
    this.#listener = listener;
    for (const type of ["visibilitychange", "pageshow", "online"])
      globalThis.addEventListener?.(type, () => this.#wake(), { signal: this.#closed.signal });
    void this.#connect();
  }

  publish(topic: string, packet: Uint8Array): void {
    // MQTT.js takes any bytes, whatever its types say.
    if (this.status === "up") this.#client?.publish(topic, packet as Buffer);
  }

  close(): void {
    clearInterval(this.#ticker);
    this.#closed.abort();
    // Gently, so that last words get out.
    this.#client?.end(this.status !== "up");
    this.#client = undefined;
  }

  async #connect(): Promise<void> {
    this.#ticksLeft = GIVE_UP_AT;
    // Not read until it is needed, so that start-up on one device does not wait for it.
    const { default: mqtt } = await import("mqtt");
    if (this.#closed.signal.aborted) return;
    this.#client?.end(true);
    this.#client = undefined;
    try {
      const client = mqtt.connect(this.#address, {
        reconnectPeriod: 0,
        queueQoSZero: false,
        timerVariant: "native",
      });
      const isCurrent = () => client === this.#client;
      this.#client = client;
      client.on("connect", () =>
        client.subscribe(this.#topic, (error) => isCurrent() && (error ? this.#fail() : this.#succeed())),
      );
      client.on("message", (_, packet) => {
        if (!isCurrent()) return;
        this.#ticksLeft = GIVE_UP_AT;
        if (packet.length > 0) this.#listener.packet(packet);
      });
      client.on("error", () => isCurrent() && this.#fail());
      client.on("close", () => isCurrent() && this.#fail());
    } catch {
      // The page's policy forbids the address.
      this.#fail();
    }
  }

  #succeed(): void {
    [this.status, this.#failures, this.#ticksLeft] = ["up", 0, GIVE_UP_AT];
    this.#listener.changed();
  }

  #fail(): void {
    const client = this.#client;
    this.#client = undefined;
    client?.end(true);
    // One try that fails is no news: a phone that wakes often needs two.
    this.status = this.#failures === 0 && this.status === "up" ? "connecting" : "down";
    this.#ticksLeft = Math.min(2 ** this.#failures++, LONGEST_WAIT);
    this.#listener.changed();
  }

  #tick(): void {
    this.#ticksLeft--;
    if (this.#ticksLeft > 0) {
      if (this.#ticksLeft === GIVE_UP_AT - PROBE_AT) this.#probe();
      return;
    }
    // A try that has timed out has waited enough, and so has a phone that woke to a dead socket.
    if (this.#client) this.#fail();
    void this.#connect();
  }

  #probe(): void {
    this.publish(this.#topic, new Uint8Array());
  }

  #wake(): void {
    if (document.hidden) return;
    this.#failures = 0;
    if (this.status !== "up") return void this.#connect();
    this.#ticksLeft = Math.min(this.#ticksLeft, 2);
    this.#probe();
  }
}

export const dial =
  (relay: string): Dial =>
  (topic, listener) =>
    new BrokerLine(relay === BUILT_IN ? builtInAddress() : relay, topic, listener);
