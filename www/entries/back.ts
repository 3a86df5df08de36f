// The browser's Back closes a sheet or goes up a screen. Each of those adds an entry to the history as it opens,
// because browsers skip entries that were added without a tap. One that is closed by its own button leaves its
// entry for the next to use: moving through the history unasked could cancel a reload or a link.
// Once Back has been pressed, an entry added before the next tap makes Chromium skip them all. So a Back that
// leaves something open, or opens a question, returns to the entry that it came from.
import { fields } from "../storage/web-storage.ts";
import { waysBack } from "../ui/way-back.ts";

/** How many of our entries lie behind the current one. */
let behind = 0;
/** The furthest entry of ours that is known to exist. */
let furthest = 0;
/** There has been a tap since the last move through the history. */
let mayAdd = false;
let isReturning = false;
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
  const wanted = waysBack.count();
  if (waiting > 0 || behind >= wanted) return;
  // With no entry of ours at all, there is none to lose.
  if (mayAdd || furthest === 0) {
    while (behind < wanted) history.pushState({ hexshore: ++behind }, "");
    furthest = behind;
  } else if (behind < furthest && !isReturning) {
    isReturning = true;
    history.go(Math.min(wanted, furthest) - behind);
  }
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
  const isNew = !("hexshore" in fields(history.state));
  behind = positionOr(before + 1);
  furthest = isNew ? behind : Math.max(furthest, behind);
  mayAdd = isReturning = false;
  // On the start screen, Back passes over unused entries and leaves.
  if (behind < before && waysBack.count() === 0) history.back();
  else {
    for (let press = behind; press < before; press++) {
      waiting++;
      queue = queue.then(goBack).catch(reportError);
    }
  }
}

function tapped({ isTrusted }: Event): void {
  mayAdd ||= isTrusted;
}

export function followBack(): void {
  // A frame shares the history of the page around it.
  if (window.top !== window) return;
  furthest = behind = positionOr(0);
  waysBack.onAdded(() => queueMicrotask(addEntries));
  addEventListener("popstate", moved);
  // The table makes its own clicks from touches, and a keyboard has no pointer.
  for (const type of ["pointerup", "click"]) addEventListener(type, tapped, { capture: true });
}
