/**
 * A packet is the sender's public key, a nonce, and NaCl's box of a message: JSON, deflated and padded.
 * Every release must keep this form, since it is how two releases learn that they differ.
 */
import { deflateSync, strToU8 } from "fflate";
import nacl from "tweetnacl";
import { toBytes, toText } from "../storage/base64.ts";
import { inflated } from "../storage/inflate.ts";
import { Nonces } from "./nonces.ts";

export const PACKET_BYTES = 512 * 1024;

const { publicKeyLength: KEY_BYTES, nonceLength: NONCE_BYTES, overheadLength } = nacl.box;
const HEAD_BYTES = KEY_BYTES + NONCE_BYTES;
/** Lengths are rounded up to this, so that they tell the relay little. */
const BLOCK_BYTES = 256;

/** Who a packet claims to be from. Only opening it proves that. */
export const senderOf = (packet: Uint8Array): string | undefined =>
  packet.length > HEAD_BYTES + overheadLength && packet.length <= PACKET_BYTES
    ? toText(packet.subarray(0, KEY_BYTES))
    : undefined;

/** Seals messages for one other device, and opens those that it has sealed. */
export class Seal {
  readonly #sender: Uint8Array;
  readonly #shared: Uint8Array;
  readonly #nonces = new Nonces();

  constructor(own: { secretKey: string; publicKey: string }, theirKey: string) {
    this.#sender = toBytes(own.publicKey);
    this.#shared = nacl.box.before(toBytes(theirKey), toBytes(own.secretKey));
  }

  close(message: object): Uint8Array {
    const data = deflateSync(strToU8(JSON.stringify(message)));
    const padded = new Uint8Array(Math.ceil(data.length / BLOCK_BYTES) * BLOCK_BYTES);
    padded.set(data);
    const nonce = this.#nonces.next();
    const box = nacl.box.after(padded, nonce, this.#shared);
    const packet = new Uint8Array(HEAD_BYTES + box.length);
    packet.set(this.#sender);
    packet.set(nonce, KEY_BYTES);
    packet.set(box, HEAD_BYTES);
    return packet;
  }

  /**
   * Undefined if the other device did not seal it, or if it has been opened before.
   * Null if it is no JSON of at most `limit` bytes.
   */
  open(packet: Uint8Array, limit: number): unknown {
    if (!senderOf(packet)) return undefined;
    const nonce = packet.subarray(KEY_BYTES, HEAD_BYTES);
    const data =
      this.#nonces.isFresh(nonce) && nacl.box.open.after(packet.subarray(HEAD_BYTES), nonce, this.#shared);
    if (!data) return undefined;
    this.#nonces.use(nonce);
    try {
      return JSON.parse(inflated(data, limit));
    } catch {
      return null;
    }
  }
}
