import { announceUpdate } from "../screens/update.ts";

/** Caches the site for offline play, and announces a new version once all of it has been downloaded. */
export async function workOffline(): Promise<void> {
  // Plain HTTP has no service workers, and a private window may refuse them. The game plays without.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return;

  const announceIfWaiting = () => {
    // With no active worker this is the first visit, and the one that waits is this very version.
    if (registration.waiting && registration.active) announceUpdate(() => switchVersion(registration));
  };
  const watchInstalling = () => registration.installing?.addEventListener("statechange", announceIfWaiting);
  announceIfWaiting();
  watchInstalling();
  registration.addEventListener("updatefound", watchInstalling);

  // Browsers look for a new version when a page loads, and an installed app can go weeks without loading.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Reloads this tab alone. Others keep playing on the code that they have loaded. */
function switchVersion({ waiting }: ServiceWorkerRegistration): void {
  // Nothing waits if another tab has accepted the update already.
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated") location.reload();
  });
  waiting.postMessage({ type: "SKIP_WAITING" });
}
