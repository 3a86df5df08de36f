import type { Camera } from "./camera.ts";
import { between, distance, type Point } from "./geometry.ts";

/** Points are in pixels from the board's upper left corner. */
export type GestureHandlers = {
  tap(point: Point, pointer: "mouse" | "touch"): void;
  /** A click that no pointer made: a screen reader's or a script's. */
  activate(element: Element): void;
  hover(point: Point | null): void;
  /** Returns false to let the drag move the board. */
  stroke(point: Point, stage: "start" | "move" | "end"): boolean;
};

/** A pointer that travels fewer pixels than this has tapped. */
const TAP_TRAVEL = 9;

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

/** Turns pointers into taps, hovers and strokes, and pinches, drags and wheels into camera moves. */
export function listen(surface: HTMLElement, camera: Camera, handlers: GestureHandlers): void {
  const down = new Map<number, Point>();
  let origin: Point = { x: 0, y: 0 };
  let state: "idle" | "pressed" | "stroking" | "moving" = "idle";
  let pointer: "mouse" | "touch" = "mouse";

  const locate = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y, width } = surface.getBoundingClientRect();
    // A host page may have scaled us.
    const ratio = camera.width / width || 1;
    return { x: (clientX - x) * ratio, y: (clientY - y) * ratio };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) down.clear();
    if (state === "stroking") handlers.stroke(origin, "end");
    origin = locate(event);
    down.set(event.pointerId, origin);
    pointer = event.pointerType === "mouse" ? "mouse" : "touch";
    state = down.size === 1 ? "pressed" : "moving";
  });

  surface.addEventListener("pointermove", (event) => {
    const [now, before] = [locate(event), down.get(event.pointerId)];
    if (!before || event.buttons === 0) {
      if (event.pointerType === "mouse") handlers.hover(now);
      return;
    }
    if (state === "pressed") {
      if (distance(now, origin) < TAP_TRAVEL) return;
      surface.setPointerCapture(event.pointerId);
      state = handlers.stroke(origin, "start") ? "stroking" : "moving";
    }
    down.set(event.pointerId, now);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (state === "stroking") handlers.stroke(now, "move");
    else if (!other) camera.pan(now.x - before.x, now.y - before.y);
    else {
      camera.zoomBy(distance(now, other) / (distance(before, other) || 1), between(before, other));
      camera.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    }
  });

  const release = (event: PointerEvent) => {
    if (!down.delete(event.pointerId)) return;
    if (state === "stroking") handlers.stroke(locate(event), "end");
    if (state === "stroking" || event.type === "pointercancel") state = "moving";
  };
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("pointerleave", () => handlers.hover(null));

  // Acting on the click, not on the release, keeps it from landing on a button that the tap brings up.
  surface.addEventListener("click", (event) => {
    if (event.detail === 0 || state === "idle") handlers.activate(event.target as Element);
    else if (state === "pressed") handlers.tap(origin, pointer);
    state = "idle";
  });

  // One finger may scroll a host page while the whole board is in view; two are always ours.
  surface.addEventListener(
    "touchmove",
    (event) => down.size > 1 && event.cancelable && event.preventDefault(),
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
