import { init, renew } from "../../pkg/renewable.js";
import { watchForTraps } from "./traps.ts";
import readWasm from "./wasm.ts";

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
  compiled ??= await WebAssembly.compile(await readWasm());
  renew((api) => watchForTraps(api, trapped));
  await init({ module_or_path: compiled });
  return compiled;
}
