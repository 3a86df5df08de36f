import { isPageZoomed } from "../ui/page-zoom.ts";
import type { Camera } from "./camera.ts";
import { between, distance, type Point } from "./geometry.ts";

/** Points are in pixels from the board's upper left corner. */
export type GestureHandlers = {
  tap(point: Point, pointer: "mouse" | "touch"): void;
  /** A click that was aimed at no point: a screen reader's or a script's. */
  activate(element: Element): void;
  hover(point: Point | null): void;
  /** Returns false to let the drag move the board. */
  stroke(point: Point, stage: "start" | "move" | "end"): boolean;
};

/** A pointer that travels fewer pixels than this has tapped. */
const TAP_TRAVEL = 9;
/** The two fingers of a pinch land within this time. One that was there before is only resting. */
const PINCH_MS = 500;

type Contact = {
  origin: Point;
  point: Point;
  since: number;
  pointer: "mouse" | "touch";
  state: "pressed" | "stroking" | "moving";
};

/** Whether a plain wheel over the element would scroll something around it. */
function insideScroller(element: Element): boolean {
  const page = document.documentElement;
  if (window.parent !== window || page.scrollHeight > page.clientHeight + 1) return true;
  for (let node: Element | null = element; node; ) {
    if (node.scrollHeight > node.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(node).overflowY))
      return true;
    const parent: ParentNode | null = node.assignedSlot ?? node.parentNode;
    node = parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
  }
  return false;
}

/** Chromium sends a screen reader's click on a shape as a mouse's, at the window's corner wherever the shape is. */
function missesTarget({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  if (!(target instanceof SVGElement)) return false;
  const { left, top, right, bottom } = target.getBoundingClientRect();
  // A click's point is rounded to whole pixels.
  return Math.max(left - x, x - right, top - y, y - bottom) > 1;
}

/** Turns pointers into taps, hovers and strokes, and pinches, drags and wheels into camera moves. */
export function listen(surface: HTMLElement, camera: Camera, handlers: GestureHandlers): void {
  const down = new Map<number, Contact>();
  /** The pointer that the next click comes from. */
  let lifted: Contact | undefined;

  const locate = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y, width } = surface.getBoundingClientRect();
    // A host page may have scaled us.
    const ratio = camera.width / width || 1;
    return { x: (clientX - x) * ratio, y: (clientY - y) * ratio };
  };

  const partnerOf = (contact: Contact): Contact | undefined =>
    [...down.values()].find(
      (other) =>
        other !== contact && (other.state !== "pressed" || Math.abs(other.since - contact.since) < PINCH_MS),
    );

  const endStroke = (contact: Contact): void => {
    if (contact.state !== "stroking") return;
    handlers.stroke(contact.point, "end");
    contact.state = "moving";
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    for (const contact of down.values()) endStroke(contact);
    if (event.isPrimary) down.clear();
    const [origin, pointer] = [locate(event), event.pointerType === "mouse" ? "mouse" : "touch"] as const;
    down.set(event.pointerId, { origin, point: origin, since: event.timeStamp, pointer, state: "pressed" });
  });

  surface.addEventListener("pointermove", (event) => {
    const [now, contact] = [locate(event), down.get(event.pointerId)];
    if (!contact || event.buttons === 0) {
      if (event.pointerType === "mouse") handlers.hover(now);
      return;
    }
    const [before, partner] = [contact.point, partnerOf(contact)];
    if (contact.state === "pressed") {
      if (distance(now, contact.origin) < TAP_TRAVEL) return;
      surface.setPointerCapture(event.pointerId);
      contact.state = !partner && handlers.stroke(contact.origin, "start") ? "stroking" : "moving";
    }
    contact.point = now;
    if (contact.state === "stroking") handlers.stroke(now, "move");
    else if (!partner) camera.pan(now.x - before.x, now.y - before.y);
    else {
      const other = partner.point;
      partner.state = "moving";
      camera.zoomBy(distance(now, other) / (distance(before, other) || 1), between(before, other));
      camera.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    }
  });

  const release = (event: PointerEvent) => {
    const contact = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (contact) endStroke(contact);
    lifted = event.type === "pointerup" ? contact : undefined;
  };
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("pointerleave", () => handlers.hover(null));

  // Acting on the click, not on the release, leaves it to ui/presses.ts to say which taps count.
  surface.addEventListener("click", (event) => {
    if (event.detail === 0 || !lifted || (lifted.pointer === "mouse" && missesTarget(event)))
      handlers.activate(event.target as Element);
    else if (lifted.state === "pressed") handlers.tap(lifted.origin, lifted.pointer);
    lifted = undefined;
  });

  // One finger may scroll a host page while the whole board is in view; two are ours, unless the page is zoomed.
  surface.addEventListener(
    "touchmove",
    (event) => down.size > 1 && !isPageZoomed() && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  surface.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey && insideScroller(surface)) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
      camera.zoomBy(2 ** (-Math.max(-150, Math.min(150, pixels)) / 400), locate(event));
    },
    { passive: false },
  );
}
