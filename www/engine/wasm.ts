// The build for bundlers takes package/wasm.js in place of this file.
import wasmUrl from "../../pkg/hexshore_bg.wasm?url";

/** Bytes, not a stream: streaming compilation refuses a file that the host serves with the wrong type. */
export default async function readWasm(): Promise<ArrayBuffer> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`Could not fetch ${wasmUrl}: HTTP ${response.status}.`);
  return response.arrayBuffer();
}
