import type { ReactiveElement } from "lit";
import type { Action } from "../engine/index.ts";
import type { Camera } from "./camera.ts";
import { contentsOf } from "./describe.ts";
import { between, distance, keyOf, kindOf, type PlaceKind, type Point, placesOf } from "./geometry.ts";
import type { GestureHandlers } from "./gestures.ts";
import type { Layout } from "./layout.ts";
import { actionOf, type Option } from "./option.ts";
import type { Scene } from "./scene.ts";
import {
  type Aim,
  byDistance,
  type Choice,
  readingOrder,
  type Spot,
  snap,
  type Target,
  targetsOf,
  walk,
} from "./targets.ts";

/** A tap or Enter is one "tap". A drag is a "start", a "move" for each place entered, and an "end". */
export type Stroke = { at: string; stage: "tap" | "start" | "move" | "end" };

/** At this scale a corner and its sides are a finger apart. */
const COMFORTABLE_SCALE = 0.7;

/** Follows a player from pointing at a place to choosing an action, by finger, mouse or keyboard. */
export class Picker implements GestureHandlers {
  targets: Target[] = [];
  /** The ship being moved. */
  lifted: string | null = null;
  /** The target that awaits confirmation. */
  confirming?: Target;
  hovered?: Spot;
  cursor?: Spot;

  readonly #host: ReactiveElement;
  readonly #camera: Camera;
  #scene?: Scene;
  #layout?: Layout;
  #choices: readonly (Action | Option)[] = [];
  #editing: PlaceKind | null = null;
  #editable: Spot[] = [];
  /** Where the player last was: the keyboard starts from there. */
  #lastPoint?: Point;
  #stroked?: Spot;
  #zoomedForTap = false;
  #narrowed = false;
  /** The map's places of each kind, worked out when a pointer first needs them. */
  readonly #places = new Map<PlaceKind, Spot[]>();

  constructor(host: ReactiveElement, camera: Camera) {
    this.#host = host;
    this.#camera = camera;
  }

  /** Takes a new scene, and keeps whatever the player was doing if it is still on offer. */
  offer(
    scene: Scene,
    layout: Layout,
    choices: readonly (Action | Option)[],
    editing: PlaceKind | null,
  ): void {
    const sameTurn = scene.active === this.#scene?.active;
    const sameStep = scene.step === this.#scene?.step;
    if (layout !== this.#layout) this.#places.clear();
    [this.#scene, this.#layout, this.#choices, this.#editing] = [scene, layout, choices, editing];
    this.#editable = editing ? this.#placesOf(editing) : [];
    const movable = choices.some(
      (action) => "from" in action && action.type === "move-ship" && action.from === this.lifted,
    );
    this.#lift(movable ? this.lifted : null);
    this.confirming = this.targets.find(
      ({ at, actions }) => sameTurn && at === this.confirming?.at && actions.length > 0,
    );
    if (!sameStep && !this.confirming) this.#endZoom();
  }

  narrow(narrowed: boolean): void {
    if (this.#narrowed && !narrowed) {
      this.confirming = undefined;
      this.#lift(null);
      this.#endZoom();
    }
    this.#narrowed = narrowed;
  }

  hover(view: Point | null): void {
    const point = view && this.#camera.toBoard(view);
    const spot = !point
      ? undefined
      : this.#editing
        ? this.#editableAt(point)
        : this.#aim(point, "mouse").target;
    if (spot?.at === this.hovered?.at) return;
    this.hovered = spot;
    this.#host.requestUpdate();
  }

  tap(view: Point, pointer: "mouse" | "touch"): void {
    const point = this.#camera.toBoard(view);
    this.cursor = undefined;
    this.#lastPoint = point;
    this.#host.requestUpdate();
    if (this.#editing) {
      this.#report(this.#editableAt(point), "tap");
      return;
    }
    const { target, miss, ambiguous } = this.#aim(point, pointer);
    // On a small board the finger may have slipped, and the zoom makes the next tap easier.
    if (ambiguous) this.#zoomForTap(view);
    if (target) this.#take(target, pointer === "touch");
    else if (miss) {
      this.confirming = undefined;
      this.#emit("board-miss", miss.at);
    } else {
      // A tap far from everything on offer only backs out of a question.
      const [nearest] = this.confirming
        ? []
        : byDistance(this.#meantPlaces(["corner", "side", "hex"]), point);
      this.answer(null);
      if (nearest && distance(nearest.point, point) <= 100) this.#emit("board-miss", nearest.at);
    }
  }

  activate(element: Element): void {
    const at = element.closest("[data-at]")?.getAttribute("data-at");
    const target = this.targets.find((each) => each.at === at);
    if (target) this.#take(target, false);
  }

  stroke(view: Point, stage: "start" | "move" | "end"): boolean {
    if (!this.#editing) return false;
    const [from, to] = [this.#stroked?.point, this.#camera.toBoard(view)];
    if (stage === "end") {
      this.#report(this.#stroked, stage);
      this.#stroked = undefined;
      return true;
    }
    // A quick drag skips places between two pointer events.
    const steps = from ? Math.ceil(distance(from, to) / 80) : 1;
    for (let step = 1; step <= steps; step++) {
      const spot = this.#editableAt(between(from ?? to, to, step / steps));
      if (!spot || spot.at === this.#stroked?.at) continue;
      const first = !this.#stroked;
      this.#stroked = spot;
      this.#report(spot, first ? "start" : "move");
    }
    return true;
  }

  /** Returns whether the key meant anything here. */
  press(key: string): boolean {
    const spots = this.#walkable();
    const cursor = spots.find(({ at }) => at === this.cursor?.at);
    if (key === "Escape") {
      if (this.confirming) this.answer(null);
      else if (this.lifted) this.#lift(null);
      else if (this.#camera.zoomed) this.#camera.fit();
      else return false;
    } else if (/^(Arrow|Home|End)/.test(key)) {
      this.confirming = this.hovered = undefined;
      this.#moveCursor(cursor ? walk(spots, cursor, key) : this.#nearestWalkable());
    } else if (key === "Enter" || key === " ") {
      const target = this.targets.find(({ at }) => at === cursor?.at);
      if (!cursor) this.showCursor();
      else if (target) this.#take(target, false);
      else if (this.#editing) this.#report(cursor, "tap");
      else return false;
    } else return false;
    this.#host.requestUpdate();
    return true;
  }

  showCursor(): void {
    if (this.targets.length > 0 || this.#editing) this.#moveCursor(this.#nearestWalkable());
  }

  hideCursor(): void {
    this.cursor = undefined;
    this.#host.requestUpdate();
  }

  /** Ends the question with a choice, or with none. */
  answer(choice: Choice | null): void {
    this.confirming = this.hovered = undefined;
    this.#endZoom();
    this.#host.requestUpdate();
    if (!choice) return;
    if (this.lifted) this.#lift(null);
    const action = actionOf(choice);
    this.#emit(action ? "board-choose" : "board-step", action ?? choice);
  }

  #zoomForTap(view: Point): void {
    if (this.#camera.scale >= COMFORTABLE_SCALE) return;
    this.#zoomedForTap ||= !this.#camera.zoomed;
    this.#camera.zoomBy(COMFORTABLE_SCALE / this.#camera.scale, view);
  }

  /** The zoom that a tap brought lasts only as long as its choice. */
  #endZoom(): void {
    if (this.#zoomedForTap) this.#camera.fit();
    this.#zoomedForTap = false;
  }

  #take(target: Target, confirm: boolean): void {
    const [only, another] = target.actions;
    this.#lastPoint = target.point;
    this.confirming = undefined;
    this.#host.requestUpdate();
    if (!only) {
      // The ship's destinations may lie anywhere on the board.
      if (this.#zoomedForTap) this.answer(null);
      this.#lift(this.lifted ? null : target.at);
    } else if ((confirm && actionOf(only)) || another) this.confirming = target;
    else this.answer(only);
  }

  #lift(ship: string | null): void {
    if (ship !== this.lifted) this.#emit("board-lift", ship);
    this.lifted = ship;
    this.targets = this.#layout ? targetsOf(this.#choices, ship, this.#layout) : [];
    this.hovered = (this.#editing ? this.#editable : this.targets).find(({ at }) => at === this.hovered?.at);
    if (this.cursor) this.cursor = this.#nearestWalkable();
  }

  #aim(point: Point, pointer: "mouse" | "touch"): Aim {
    return snap(this.targets, this.#meantPlaces(["corner", "side"]), point, this.#camera.scale, pointer);
  }

  /** Every place of a kind that the player could mean, on offer or not: any of `whenFree`, unless one thing is to be placed. */
  #meantPlaces(whenFree: PlaceKind[]): Spot[] {
    const offered = new Set(this.targets.map(({ at }) => kindOf(at)));
    const isFree = this.#scene?.phase === "main" && !this.lifted && !this.#narrowed;
    const kinds = isFree || offered.size === 0 ? whenFree : [...offered];
    return kinds.flatMap((kind) => this.#placesOf(kind));
  }

  #placesOf(kind: PlaceKind): Spot[] {
    const spots = this.#places.get(kind) ?? this.#spots(placesOf(this.#scene?.board.hexes ?? [], kind));
    this.#places.set(kind, spots);
    return spots;
  }

  /** With nothing on offer, the keyboard explores the hexes and all that stands on the board. */
  #walkable(): Spot[] {
    if (this.#editing) return this.#editable;
    if (this.targets.length > 0 || !this.#scene) return this.targets;
    const places = [...this.#scene.board.hexes, ...contentsOf(this.#scene)];
    return this.#spots([...new Map(places.map(({ at }) => [keyOf(at), at])).values()]);
  }

  #nearestWalkable(): Spot | undefined {
    return byDistance(this.#walkable(), this.#lastPoint ?? this.#camera.toBoard(this.#camera.middle))[0];
  }

  #moveCursor(spot: Spot | undefined): void {
    this.cursor = spot;
    this.#host.requestUpdate();
    if (!spot) return;
    this.#lastPoint = spot.point;
    this.#camera.reveal(spot.point);
  }

  #spots(places: string[]): Spot[] {
    const layout = this.#layout;
    return layout ? places.map((at) => ({ at, point: layout.pointOf(at) })).sort(readingOrder) : [];
  }

  #editableAt(point: Point): Spot | undefined {
    const [spot] = byDistance(this.#editable, point);
    return spot && distance(spot.point, point) <= 100 ? spot : undefined;
  }

  #report(spot: Spot | undefined, stage: Stroke["stage"]): void {
    if (spot) this.#emit("board-stroke", { at: spot.at, stage } satisfies Stroke);
  }

  #emit(type: string, detail: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
