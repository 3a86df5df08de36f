import { expect, type Page } from "@playwright/test";
import type { Fingers } from "./fingers.ts";
import type { Point } from "./pointer.ts";
import { type Control, everything } from "./screen.ts";

/** The only controls on which every tap counts. */
const COUNTERS =
  /^(hand|give|get|keep|Zoom in|(lower|raise)(-own)?|less|more|previous|next|(earlier|later)(-turn)?|undo|redo)$/;

/** A hint or a screen is on its way, or a zoomed board has yet to be redrawn sharp. */
const BUSY = /<p class="muted">Thinking…|aria-busy="true"|class="world[^>]* scale\((?!1\))/;

/** What the screen comes to once it has stopped changing. */
async function outcome(page: Page): Promise<string> {
  for (let before = ""; ; ) {
    const now = await everything(page);
    if (now === before && !BUSY.test(now)) return now;
    before = now;
  }
}

/**
 * Presses a control three times, each after `reset`: with one tap, with two, and with one while a finger rests at
 * `rest`. All must come to the same. Says whether the tap changed anything.
 */
export async function expectForgiving(
  page: Page,
  fingers: Fingers,
  { name, control, rest, reset }: { name: string; control: Control; rest: Point; reset(): Promise<unknown> },
): Promise<boolean> {
  const afresh = async () => {
    await reset();
    return outcome(page);
  };
  const before = await afresh();
  await fingers.tap(control);
  const once = await outcome(page);
  const expectTheSame = (how: string) =>
    expect
      .configure({ soft: true })
      .poll(() => outcome(page), { message: `${name}: ${how}` })
      .toBe(once);

  if (control.counter) expect.soft(control.action).toMatch(COUNTERS);
  else {
    await afresh();
    await fingers.doubleTap(control, 80 + (name.length % 3) * 110);
    await expectTheSame("a double tap");
  }

  await afresh();
  fingers.pause();
  await fingers.land(rest);
  await fingers.tap(control);
  await fingers.lift();
  await expectTheSame("with a finger resting");
  return once !== before;
}
