const buttonUnder = (event: Event): HTMLButtonElement | undefined =>
  event.composedPath().find((node) => node instanceof HTMLButtonElement && node.closest(".tray")) as
    | HTMLButtonElement
    | undefined;

type Touch = { button: HTMLButtonElement | undefined; crowded: boolean };

/**
 * Browsers make no click from a tap while another finger is down. Around a table that happens all the time:
 * one hand holds a tray to peek, or everyone discards at once. This makes those taps click the trays' buttons.
 */
export function clickWithManyFingers(root: HTMLElement): void {
  const touches = new Map<number, Touch>();
  let clicked: HTMLButtonElement | undefined;

  root.addEventListener("pointerdown", (event) => {
    clicked = undefined;
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) touches.clear();
    touches.set(event.pointerId, { button: buttonUnder(event), crowded: false });
    if (touches.size > 1) for (const touch of touches.values()) touch.crowded = true;
  });
  root.addEventListener("pointercancel", (event) => touches.delete(event.pointerId));
  root.addEventListener("pointerup", (event) => {
    const touch = touches.get(event.pointerId);
    touches.delete(event.pointerId);
    if (!touch?.crowded || !touch.button) return;
    clicked = touch.button;
    clicked.click();
  });
  // A browser that does make the click must not press the button twice.
  root.addEventListener(
    "click",
    (event) => {
      if (event.isTrusted && event.detail > 0 && clicked && buttonUnder(event) === clicked)
        event.stopPropagation();
    },
    { capture: true },
  );
}
