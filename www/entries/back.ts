// The browser's Back closes a sheet or goes up a screen. Each of those adds an entry to the history as it opens,
// because browsers skip entries that were added without a tap. One that is closed by its own button leaves its
// entry for the next to use: moving through the history unasked could cancel a reload or a link.
import { fields } from "../storage/web-storage.ts";
import { waysBack } from "../ui/way-back.ts";

/** How many of our entries lie behind the current one. */
let behind = 0;
/** Presses of Back are dealt with in turn, since leaving a game waits for its save. */
let waiting = 0;
let queue = Promise.resolve();

/** An entry without our mark is new: the visit itself, or a link pasted into the address. */
function positionOr(fresh: number): number {
  const { hexshore } = fields(history.state);
  if (typeof hexshore === "number") return hexshore;
  history.replaceState({ hexshore: fresh }, "");
  return fresh;
}

function addEntries(): void {
  while (waiting === 0 && behind < waysBack.count()) history.pushState({ hexshore: ++behind }, "");
}

async function goBack(): Promise<void> {
  try {
    await waysBack.topmost()?.();
    // Screens render in microtasks, and the next press is for what shows then.
    await new Promise((resolve) => setTimeout(resolve));
  } finally {
    waiting--;
    addEntries();
  }
}

function moved(): void {
  const before = behind;
  behind = positionOr(before + 1);
  // On the start screen, Back passes over unused entries and leaves.
  if (behind < before && waysBack.count() === 0) history.back();
  else {
    for (let press = behind; press < before; press++) {
      waiting++;
      queue = queue.then(goBack).catch(reportError);
    }
  }
}

export function followBack(): void {
  // A frame shares the history of the page around it.
  if (window.top !== window) return;
  behind = positionOr(0);
  waysBack.onAdded(() => queueMicrotask(addEntries));
  addEventListener("popstate", moved);
}
