// wasm-bindgen declares `Symbol.dispose` on its classes.
/// <reference lib="esnext.disposable" />

/** Loads the engine, in a page, a worker or Node. Await it before any other call. Calling it again is free. */
export default function init(): Promise<unknown>;
