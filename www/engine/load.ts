import init from "../../pkg/hexshore.js";
import wasmUrl from "../../pkg/hexshore_bg.wasm?url";

let loading: Promise<WebAssembly.Module> | undefined;

/** Starts the engine, once for the page, and gives its compiled code. A failed start can be tried again. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= start().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`Could not fetch ${wasmUrl}: HTTP ${response.status}.`);
  // Bytes, not a stream: streaming compilation refuses a file that the host serves with the wrong type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
