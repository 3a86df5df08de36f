import { Inflate, strFromU8 } from "fflate";

/** Deflate gains about a thousand to one at most, so one piece cannot overshoot a limit by much. */
const PIECE_BYTES = 1024;

/** The text in raw DEFLATE data. Throws if the data is damaged, or comes to more than `limit` bytes. */
export function inflated(data: Uint8Array, limit: number, dictionary?: Uint8Array): string {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary }, (piece) => {
    size += piece.length;
    if (size > limit) throw new RangeError("The text is too large");
    pieces.push(piece);
  });
  for (let at = 0; at < data.length; at += PIECE_BYTES)
    stream.push(data.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= data.length);
  const whole = new Uint8Array(size);
  pieces.reduce((at, piece) => {
    whole.set(piece, at);
    return at + piece.length;
  }, 0);
  return strFromU8(whole);
}
