/**
 * FNV-1a in 64 bits, since `crypto.subtle` is missing on plain HTTP.
 * The logbook's ids, the daily boards and challenge links rest on it, so it can never change.
 */
export function digest(text: string): bigint {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash;
}
