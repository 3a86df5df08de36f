import type { ReactiveControllerHost } from "lit";
import { kindOf } from "../../board/geometry.ts";
import type { Stroke } from "../../board/picker.ts";
import type { Brush } from "../../draft/brushes.ts";
import { namer } from "../../draft/places.ts";
import { type Sketch, sketchOf } from "../../draft/sketch.ts";
import {
  type Problem,
  type Survey,
  scenarioWarnings,
  surveyDraft,
  type Warning,
  writeDraft,
} from "../../engine/index.ts";
import type { Drafts, StoredDraft } from "../../storage/drafts.ts";
import { alike, type Change, edited, missesEnglish } from "./edit.ts";
import { History } from "./history.ts";
import { problemsOf } from "./problems.ts";

/** One draft being worked on: its history, the brush in hand, and what the engine makes of it. */
export class EditorState {
  survey!: Survey;
  /** These three lag behind a drag, and catch up when it ends. */
  toml = "";
  problems: Problem[] = [];
  /** They wait until there are no problems, which say more. */
  warnings: Warning[] = [];
  /** The browser refused to store the last change. */
  unsaved = false;
  /** The last change does not reach the English edition, which keeps its own value. */
  missedEnglish = false;
  /** Undefined until the first change: looking at a map leaves no draft behind. */
  stored: StoredDraft | undefined;
  /** The first of two places, for a brush that needs a pair. */
  picked: string | null = null;
  /** Whether a role goes on a whole island at once. */
  wholeIslands = true;

  readonly #host: ReactiveControllerHost;
  readonly #drafts: Drafts;
  readonly #history: History<Sketch>;
  #brush: Brush | null = null;
  /** The sketch as the current drag found it. It also names the drag as one step of the history. */
  #beforeDrag: Sketch | undefined;

  /** Throws the engine's refusal if the file cannot be read. */
  constructor(host: ReactiveControllerHost, drafts: Drafts, toml: string) {
    this.#host = host;
    this.#drafts = drafts;
    this.#history = new History(sketchOf(toml));
    this.#redraw();
    this.#judge();
    this.stored = drafts.list().find((stored) => stored.toml === toml || stored.toml === this.toml);
  }

  get sketch(): Sketch {
    return this.#history.present;
  }

  get brush(): Brush | null {
    return this.#brush;
  }

  take(brush: Brush | null): void {
    [this.#brush, this.picked, this.missedEnglish] = [brush, null, false];
    this.#host.requestUpdate();
  }

  can(way: "undo" | "redo"): boolean {
    return way === "undo" ? this.#history.canUndo : this.#history.canRedo;
  }

  step(way: "undo" | "redo"): void {
    if (!this.can(way)) return;
    this.#history[way]();
    [this.picked, this.missedEnglish] = [null, false];
    this.#redraw();
    this.#settle();
  }

  /** Changes in a row with the same `gesture` are undone together. */
  edit(change: Change, gesture?: unknown): void {
    this.#record(change, gesture);
    this.#settle();
  }

  stroke({ at, stage }: Stroke): void {
    const brush = this.#brush;
    // Only terrain can go outside the frame.
    const place = kindOf(at) === "hex" && brush?.paints ? at : namer(this.sketch)(at);
    if (!brush) return;
    if (brush.drags) this.#drag(brush, place, stage);
    else if (!place || stage === "move") return;
    else if (brush.pairs) this.#pair(brush, place, stage);
    else if (stage !== "start") {
      this.edit((sketch) => brush.apply(sketch, place, { wholeIslands: this.wholeIslands }));
      if (brush.next) this.take(brush.next(this.sketch) ?? null);
    }
  }

  #drag(brush: Brush, at: string | undefined, stage: Stroke["stage"]): void {
    if (stage === "tap" || stage === "start") this.#beforeDrag = { ...this.sketch };
    const before = this.#beforeDrag ?? this.sketch;
    const dragging = stage !== "tap";
    if (at && stage !== "end")
      this.#record(
        (sketch) => brush.apply(sketch, at, { wholeIslands: this.wholeIslands, dragging }),
        before,
      );
    if (stage === "tap" || stage === "end") this.edit((sketch) => brush.finish?.(sketch, before), before);
  }

  /** Two taps, or a drag from one place to the other. */
  #pair(brush: Brush, at: string, stage: Stroke["stage"]): void {
    const first = this.picked;
    if (stage === "start") this.picked = first ?? at;
    else if (first && first !== at) {
      this.picked = null;
      this.edit((sketch) => brush.apply(sketch, at, { first }));
    } else if (stage === "tap") this.picked = first ? null : at;
    this.#host.requestUpdate();
  }

  #record(change: Change, gesture: unknown): void {
    const sketch = edited(this.#history.trail, change);
    if (alike(sketch, this.sketch)) return;
    this.missedEnglish = missesEnglish(sketch, this.sketch);
    this.#history.record(sketch, gesture);
    this.#redraw();
  }

  #redraw(): void {
    this.survey = surveyDraft(this.sketch);
    this.#host.requestUpdate();
  }

  /** Says whether the file has changed. */
  #judge(): boolean {
    const toml = writeDraft(this.sketch);
    if (toml === this.toml) return false;
    [this.toml, this.problems] = [toml, problemsOf(this.sketch, toml)];
    this.warnings = this.problems.length > 0 ? [] : scenarioWarnings(toml);
    return true;
  }

  #settle(): void {
    this.#host.requestUpdate();
    if (!this.#judge()) return;
    const stored = this.#drafts.save(this.toml, this.stored);
    [this.stored, this.unsaved] = [stored ?? this.stored, !stored];
  }
}
