/** The strictest content security policy that the game promises to run under. `origins` also serve its files. */
export function strictPolicy(...origins) {
  const sources = ["'self'", ...origins].join(" ");
  return `default-src ${sources}; script-src ${sources} 'wasm-unsafe-eval'; worker-src 'self' blob:`;
}
