// One connection to the relay, held to its limits. Aedes has none on size or rate, and waits for slow readers.
import { Duplex } from "node:stream";

const BURST_SECONDS = 5;

/** A token bucket. */
export class Allowance {
  #perSecond;
  #left = Number.POSITIVE_INFINITY;
  #time = performance.now();

  /** @param {number} perSecond */
  constructor(perSecond) {
    this.#perSecond = perSecond;
  }

  /**
   * Says whether there was enough.
   * @param {number} amount
   */
  spend(amount) {
    const now = performance.now();
    const earned = ((now - this.#time) / 1000) * this.#perSecond;
    this.#left = Math.min(this.#left + earned, BURST_SECONDS * this.#perSecond) - amount;
    this.#time = now;
    return this.#left >= 0;
  }
}

/** Reads the lengths that MQTT packets declare. A packet may span WebSocket messages, so their size is no limit. */
class PacketLengths {
  /** @type {number[]} */
  #header = [];
  #toSkip = 0;

  /** @param {Buffer} chunk */
  *in(chunk) {
    let at = this.#toSkip;
    while (at < chunk.length) {
      const byte = chunk.readUInt8(at++);
      const count = this.#header.push(byte);
      // A type, then up to four bytes of seven bits each, the lowest first.
      if (count === 1 || (byte >= 128 && count < 5)) continue;
      const length = this.#header.slice(1).reduceRight((sum, digit) => sum * 128 + (digit % 128), 0);
      this.#header = [];
      at += length;
      yield length;
    }
    this.#toSkip = at - chunk.length;
  }
}

/**
 * A WebSocket as the stream that Aedes takes. Writing never waits, and breaking a limit ends the connection.
 * @param {import("ws").WebSocket} socket
 * @param {{ packetBytes: number, packetsPerSecond: number, bytesPerSecond: number, unreadBytes: number }} limits
 */
export function packetStream(socket, limits) {
  const stream = new Duplex({
    read() {},
    // Aedes writes a packet in pieces, which go out as one message.
    writev(pieces, done) {
      socket.send(Buffer.concat(pieces.map(({ chunk }) => chunk)));
      done(socket.bufferedAmount > limits.unreadBytes ? new Error("The reader has stalled") : null);
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  const lengths = new PacketLengths();
  const packets = new Allowance(limits.packetsPerSecond);
  const bytes = new Allowance(limits.bytesPerSecond);
  /** @param {number} length */
  const admits = (length) => length <= limits.packetBytes && packets.spend(1);

  socket.on("message", (/** @type {Buffer} */ chunk) => {
    if (stream.destroyed) return;
    // Even an empty message costs something.
    if (bytes.spend(chunk.length + 64) && [...lengths.in(chunk)].every(admits)) stream.push(chunk);
    else stream.destroy();
  });
  socket.on("ping", () => packets.spend(1) || stream.destroy());
  socket.on("error", () => stream.destroy()).on("close", () => stream.destroy());
  return stream;
}
