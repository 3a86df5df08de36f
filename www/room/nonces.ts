/** A nonce is a random name for one run of a sender, and then the number of the packet in that run. */
import nacl from "tweetnacl";
import { toText } from "../storage/base64.ts";

const RUN_BYTES = 16;
/** A packet that this many later ones have overtaken may count as lost. */
const WINDOW = 256;
/** A device begins a run each time that its page loads. */
const RUNS_KEPT = 64;

const numberIn = (nonce: Uint8Array) => new DataView(nonce.buffer, nonce.byteOffset + RUN_BYTES);
const runOf = (nonce: Uint8Array) => toText(nonce.subarray(0, RUN_BYTES));

/** The nonces between two devices: makes one's own, and knows which of the other's have been used. */
export class Nonces {
  readonly #run = nacl.randomBytes(RUN_BYTES);
  readonly #ownRun = runOf(this.#run);
  #sent = 0;
  /** For each run, the highest number so far in each place of the window. */
  readonly #heard = new Map<string, Uint32Array>();

  next(): Uint8Array {
    const nonce = new Uint8Array(nacl.box.nonceLength);
    nonce.set(this.#run);
    numberIn(nonce).setBigUint64(0, BigInt(++this.#sent));
    return nonce;
  }

  /** One's own packet opens as well as the other's, so it is refused by its run. */
  isFresh(nonce: Uint8Array): boolean {
    const [run, number] = [runOf(nonce), numberIn(nonce).getUint32(4)];
    return run !== this.#ownRun && number > (this.#heard.get(run)?.[number % WINDOW] ?? 0);
  }

  /** Only for a packet that has proved to be the other's. */
  use(nonce: Uint8Array): void {
    const [run, number] = [runOf(nonce), numberIn(nonce).getUint32(4)];
    const window = this.#heard.get(run) ?? new Uint32Array(WINDOW);
    window[number % WINDOW] = number;
    this.#heard.delete(run);
    this.#heard.set(run, window);
    for (const oldest of [...this.#heard.keys()].slice(0, -RUNS_KEPT)) this.#heard.delete(oldest);
  }
}
