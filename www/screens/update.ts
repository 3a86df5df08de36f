// Carries news of a downloaded new version from the site's service worker to the screen that offers it.
// The embedded and single-file builds have no service worker, so there the offer never comes.

/** Switches this tab to the new version by reloading it. Never call it during a game. */
export type AcceptUpdate = () => void;

let announce: (accept: AcceptUpdate) => void;

/** Resolves when a new version is ready, which may be never. */
export const updateReady = new Promise<AcceptUpdate>((resolve) => {
  announce = resolve;
});

export function announceUpdate(accept: AcceptUpdate): void {
  announce(accept);
}
