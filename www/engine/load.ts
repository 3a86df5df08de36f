import wasmUrl from "../../pkg/hexshore_bg.wasm?url";
import { init, renew } from "../../pkg/renewable.js";
import { watchForTraps } from "./traps.ts";

let compiled: WebAssembly.Module | undefined;
let loading: Promise<WebAssembly.Module> | undefined;

/** How often the engine has trapped. Each time `news` fires `trap`, and the engine must be loaded again. */
export const traps = { count: 0, news: new EventTarget() };

function trapped(): void {
  loading = undefined;
  traps.count++;
  // Once the call that trapped has unwound.
  queueMicrotask(() => traps.news.dispatchEvent(new Event("trap")));
}

/** Starts the engine, once for the page, and gives its compiled code. A failed start can be tried again. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= start().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(): Promise<WebAssembly.Module> {
  compiled ??= await compile();
  renew((api) => watchForTraps(api, trapped));
  await init({ module_or_path: compiled });
  return compiled;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`Could not fetch ${wasmUrl}: HTTP ${response.status}.`);
  // Bytes, not a stream: streaming compilation refuses a file that the host serves with the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}
