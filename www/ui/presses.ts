import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A tap this soon after another, and this near to it, is the second half of a double tap. */
const DOUBLE_TAP = { ms: 400, pixels: 30 };
/** A finger that travels further than this, or stays longer, has not tapped. */
export const TAP = { ms: 1000, pixels: 14 };
/** A browser makes its click within this time of the lift. */
const CLICK_MS = 400;

/** A place on the screen at one moment, and the control that was there. */
type Contact = { x: number; y: number; time: number; control: Element | null; meaning: string };

type Finger = Contact & {
  target: EventTarget | undefined;
  quick: boolean;
  crowded: boolean;
  strayed: boolean;
};

function controlAt(root: DocumentOrShadowRoot, x: number, y: number): Element | null {
  const top = root.elementFromPoint(x, y);
  const isInner = top?.shadowRoot && top.shadowRoot !== root && top.shadowRoot.elementFromPoint(x, y) !== top;
  if (isInner && top.shadowRoot) return controlAt(top.shadowRoot, x, y);
  return top?.closest("button, label, input, select, textarea") ?? null;
}

function contactOf({ clientX: x, clientY: y, timeStamp: time }: MouseEvent): Contact {
  const control = controlAt(document, x, y);
  // The same button can come to stand for another player, or another offer.
  const meaning = [
    ["data-action", "data-confirm", "value", "disabled"].map((name) => control?.getAttribute(name)),
    ["data-seat", "data-offer"].map((name) => control?.closest(`[${name}]`)?.getAttribute(name)),
  ];
  return { x, y, time, control, meaning: JSON.stringify(meaning) };
}

const isSameControl = (a: Contact, b: Contact): boolean => a.control === b.control && a.meaning === b.meaning;

/**
 * The one place that turns touches into presses. Controls listen for `click`, and this decides which they get:
 * - A double tap is one press, except on a control marked `data-counter`.
 * - A finger that rests, or under which the control changes, presses nothing.
 * - A tap is a press while other fingers are down, though browsers then make no click.
 * - Inside an element marked `data-quick`, a tap is a press as the finger lifts. That spares the browser a
 *   pretended mouse, with its hover and its focus, which costs as much as the redraw itself.
 */
export class Presses implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #fingers = new Map<number, Finger>();
  #listening: AbortController | undefined;
  #last: Contact | undefined;
  #byMouse = false;
  /** The second half of a double tap has landed on a slider, which moves without waiting for a click. */
  #isStraySlide = false;
  /** When a pointer lifted whose click, if the browser makes one, must go nowhere. */
  #spentAt = Number.NEGATIVE_INFINITY;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
    host.addController(this);
    // After the controls' own listeners, so that they see a lift before its click.
    host.addEventListener("pointerup", (event) => this.#lift(event));
    host.addEventListener(
      "touchend",
      (event) => this.#isSpent(event) && event.cancelable && event.preventDefault(),
    );
    for (const type of ["touchstart", "mousedown"]) {
      host.addEventListener(type, (event) => this.#isStraySlide && event.preventDefault(), {
        passive: false,
      });
    }
    host.addEventListener("mouseup", (event) => this.#release(event), true);
    host.addEventListener("click", (event) => this.#filter(event), true);
  }

  /** On the window, because a finger on a host page takes our clicks away too. */
  hostConnected(): void {
    this.#listening = new AbortController();
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    addEventListener("pointerdown", (event) => this.#touch(event), options);
    addEventListener("pointermove", (event) => this.#move(event), options);
    addEventListener("pointercancel", ({ pointerId }) => this.#fingers.delete(pointerId), options);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  #touch(event: PointerEvent): void {
    this.#byMouse = event.pointerType === "mouse";
    const path = event.composedPath();
    const isSlider = path[0] instanceof HTMLInputElement && path[0].type === "range";
    this.#isStraySlide = isSlider && this.#isRepeat(contactOf(event));
    if (this.#byMouse) return;
    if (event.isPrimary && event.pointerType === "touch") this.#fingers.clear();
    const crowded = !event.isPrimary || this.#fingers.size > 0;
    for (const finger of this.#fingers.values()) finger.crowded = true;
    if (!path.includes(this.#host)) return;
    const quick = path.some((node) => node instanceof Element && node.hasAttribute("data-quick"));
    this.#fingers.set(event.pointerId, {
      ...contactOf(event),
      target: path[0],
      quick,
      crowded,
      strayed: false,
    });
  }

  #move({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = this.#fingers.get(pointerId);
    if (finger && Math.hypot(clientX - finger.x, clientY - finger.y) > TAP.pixels) finger.strayed = true;
  }

  #lift(event: PointerEvent): void {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    this.#fingers.delete(event.pointerId);
    const isTap = !finger.strayed && event.timeStamp - finger.time < TAP.ms;
    const isPress = isTap && isSameControl(finger, contactOf(event)) && !this.#isRepeat(finger);
    this.#spentAt = Number.NEGATIVE_INFINITY;
    if (isPress) this.#last = { ...finger, time: event.timeStamp };
    const isOurs = finger.crowded || finger.quick;
    if (isPress && isOurs) press(finger);
    if (!isPress || isOurs) this.#spentAt = event.timeStamp;
  }

  /** The system counts a mouse's clicks itself, at the speed that its owner has set. */
  #release(event: MouseEvent): void {
    if (!this.#byMouse) return;
    const contact = contactOf(event);
    const isRepeat = event.detail > 1 && this.#isRepeat(contact);
    this.#spentAt = isRepeat ? event.timeStamp : Number.NEGATIVE_INFINITY;
    if (!isRepeat) this.#last = contact;
  }

  #isRepeat(contact: Contact): boolean {
    const last = this.#last;
    if (!last || contact.time - last.time > DOUBLE_TAP.ms) return false;
    if (contact.control?.hasAttribute("data-counter") && isSameControl(contact, last)) return false;
    return Math.hypot(contact.x - last.x, contact.y - last.y) <= DOUBLE_TAP.pixels;
  }

  #isSpent({ timeStamp }: Event): boolean {
    return timeStamp - this.#spentAt <= CLICK_MS;
  }

  /** Keyboards, screen readers and scripts click with no pointer, and always get through. */
  #filter(event: MouseEvent): void {
    if (!event.isTrusted || event.detail === 0 || !this.#isSpent(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function press({ control, target, x, y }: Finger): void {
  if (control?.matches(":disabled")) return;
  if (control instanceof HTMLElement && !(control instanceof HTMLButtonElement))
    control.focus({ preventScroll: true });
  if (control instanceof HTMLSelectElement) control.showPicker?.();
  const click = { bubbles: true, composed: true, cancelable: true, detail: 1, clientX: x, clientY: y };
  (control ?? target)?.dispatchEvent(new MouseEvent("click", click));
}
