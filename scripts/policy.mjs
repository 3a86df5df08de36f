/** The strictest content security policy that the game promises to run under. `origins` also serve its files. */
export function strictPolicy(...origins) {
  const sources = ["'self'", ...origins].join(" ");
  return `default-src ${sources}; script-src ${sources} 'wasm-unsafe-eval'; worker-src 'self' blob:`;
}

/** The same for a page that plays with other devices, through `relays`. */
export function policyWithRelays(relays, ...origins) {
  return `${strictPolicy(...origins)}; connect-src ${["'self'", ...origins, ...relays].join(" ")}`;
}

/** On the site, a host may type any relay's address, and an invitation may name any. */
export const sitePolicy = policyWithRelays(["ws:", "wss:"]);
