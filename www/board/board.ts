import { html, LitElement, nothing, type PropertyValues, svg, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../art/icons.ts";
import { type Drawing, inked } from "../art/picture.ts";
import { ocean, seas } from "../art/seas.ts";
import { vars } from "../art/vars.ts";
import type { Action, GameEvent, Seat } from "../engine/index.ts";
import type { Language } from "../text/language.ts";
import type { Words } from "../text/words.ts";
import { wordsIn } from "../text/words.ts";
import { define } from "../ui/define.ts";
import { theme } from "../ui/theme/index.ts";
import { WayBack } from "../ui/way-back.ts";
import styles from "./board.css?inline";
import { Camera } from "./camera.ts";
import { ghost, halo, highlights, type Marks, option, optionId } from "./choices.ts";
import { confirmButtons, placeConfirm } from "./confirm.ts";
import { narrator } from "./describe.ts";
import { playEffects } from "./effects.ts";
import { overlap, type PlaceKind, type Point } from "./geometry.ts";
import { listen } from "./gestures.ts";
import { boxOf, Layout } from "./layout.ts";
import { mapLayer } from "./map-layer.ts";
import { isOption, type Option } from "./option.ts";
import { Picker, type Stroke } from "./picker.ts";
import { pieces, production, standingOutlaws } from "./pieces.ts";
import { pointers } from "./pointers.ts";
import { type RecentMove, recentRings } from "./recent-moves.ts";
import { colorOf, mapKey, type Scene } from "./scene.ts";
import { sprite } from "./sprite.ts";
import { targetsOf } from "./targets.ts";
import { liesTurned } from "./turning.ts";

const ZOOM_STEP = 1.5;

/** Draws a scene and reports where a player points. It knows no rule: `choices` says what is legal. */
export class HexshoreBoard extends LitElement {
  static override styles = [theme, unsafeCSS(styles)];
  static override properties = {
    view: { attribute: false },
    language: {},
    choices: { attribute: false },
    narrowed: { attribute: false },
    marks: { attribute: false },
    sent: { attribute: false },
    held: { attribute: false },
    seat: { attribute: false },
    marked: { attribute: false },
    recent: { attribute: false },
    fixed: { type: Boolean },
    production: { type: Boolean },
    facing: { attribute: false },
    editing: { attribute: false },
    overlay: { attribute: false },
  };

  declare view: Scene | undefined;
  declare language: Language;
  /** The base game's placing actions to offer, and the mechanics' options. */
  declare choices: readonly (Action | Option)[];
  /** The player has set out to place one thing, so a tap means only its kind of place. Ending it puts a lifted ship back. */
  declare narrowed: boolean;
  declare marks: Marks;
  /** An action that has been chosen and is not in the scene yet. If it places something, its ghost stays meanwhile. */
  declare sent: Action | null | undefined;
  /** The place of something that has been picked, while more is chosen for it. */
  declare held: string | undefined;
  /** Whose piece the ghost is, if not the active seat's. */
  declare seat: Seat | null | undefined;
  /** Places to point at. */
  declare marked: readonly string[];
  /** Moves to ring in their players' colours. */
  declare recent: readonly RecentMove[];
  /** Keeps north up. Otherwise the board turns a quarter when that makes it clearly larger. */
  declare fixed: boolean;
  declare production: boolean;
  /** How far the player who chooses is turned from the bottom of the screen, in degrees clockwise. */
  declare facing: number;
  /** Makes every place of this kind report `board-stroke`, in place of offering choices. */
  declare editing: PlaceKind | null;
  /** Drawn above the pieces, at the points of geometry.ts, so it needs a `fixed` board. */
  declare overlay: Drawing | undefined;

  #mapKey = "";
  #layout?: Layout;
  /** The scene before this one, in which a piece that has gone still stands. */
  #before?: Scene | undefined;
  #wasZoomed = false;
  /** The width at which it was last decided which way the map lies. */
  #turnedAt = 0;
  #confirmingAt: string | undefined;
  readonly #camera = new Camera(() => this.#cameraMoved());
  readonly #picker = new Picker(this, this.#camera);
  readonly #sizes = new ResizeObserver(([entry]) => {
    if (entry) this.#camera.resize(entry.contentRect.width, entry.contentRect.height);
    if (this.view && this.#liesTurned(this.view) !== this.#layout?.turned) this.requestUpdate();
    else this.#turnedAt = Math.round(this.#camera.width);
  });

  constructor() {
    super();
    this.language = "en";
    this.choices = [];
    this.narrowed = false;
    this.marks = "pieces";
    this.marked = [];
    this.recent = [];
    this.fixed = false;
    this.production = false;
    this.facing = 0;
    this.editing = null;
    const picker = this.#picker;
    new WayBack(this, () => (picker.confirming || picker.lifted ? () => picker.press("Escape") : undefined));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  override focus(options?: FocusOptions): void {
    this.#find(".surface")?.focus({ preventScroll: true, ...options });
  }

  /** Animates events whose outcome `view` already shows. */
  async showEvents(events: readonly GameEvent[]): Promise<void> {
    await this.updateComplete;
    if (this.shadowRoot && this.view && this.#layout)
      playEffects(this.shadowRoot, this.view, this.#before ?? this.view, this.#layout, events);
  }

  skipEffects(): void {
    for (const animation of this.#find(".effects")?.getAnimations({ subtree: true }) ?? [])
      animation.finish();
  }

  /** Moves the map out from under whatever lies over the board, given in client coordinates. */
  keepClearOf(boxes: readonly DOMRect[], glides: boolean): void {
    const [bounds, { clientWidth, clientHeight }] = [this.getBoundingClientRect(), this];
    // A host page may scale the game.
    const ratio = clientWidth / bounds.width || 1;
    const covers = boxes.map(({ x, y, width, height }) => ({
      x: Math.round((x - bounds.x) * ratio),
      y: Math.round((y - bounds.y) * ratio),
      width: Math.round(width * ratio),
      height: Math.round(height * ratio),
    }));
    if (JSON.stringify(covers) === JSON.stringify(this.#camera.covers)) return;
    if (glides) this.#camera.glide(clientWidth, clientHeight, covers);
    else this.#camera.resize(clientWidth, clientHeight, covers);
    this.#hideCoveredZoom();
  }

  /** Half a button would show beside the sheet. */
  #hideCoveredZoom(): void {
    const zoom = this.#find(".zoom");
    if (!zoom) return;
    const isCovered = this.#camera.covers.some((cover) =>
      overlap(cover, {
        x: zoom.offsetLeft,
        y: zoom.offsetTop,
        width: zoom.offsetWidth,
        height: zoom.offsetHeight,
      }),
    );
    zoom.toggleAttribute("data-covered", isCovered);
  }

  /** A place in client coordinates. */
  screenPoint(place: string): Point {
    const { x, y } = this.#camera.toView(this.#layout?.pointOf(place) ?? { x: 0, y: 0 });
    const bounds = this.getBoundingClientRect();
    return { x: bounds.x + x, y: bounds.y + y };
  }

  get #words(): Words {
    return wordsIn[this.language];
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot?.querySelector(selector) ?? null;
  }

  #cameraMoved(): void {
    this.#placeConfirm();
    if (this.#wasZoomed !== this.#camera.zoomed) this.requestUpdate();
    this.#wasZoomed = this.#camera.zoomed;
  }

  #placeConfirm(): void {
    const [buttons, target] = [this.#picker.confirming && this.#find(".ask"), this.#picker.confirming];
    if (buttons && target && this.view && this.#layout)
      placeConfirm(buttons, target, this.view, this.#layout, this.#camera, this.facing);
  }

  #liesTurned({ board }: Scene): boolean {
    // Measured before the first drawing, which saves drawing the map both ways.
    const room = this.#layout ? this.#camera : { width: this.clientWidth, height: this.clientHeight };
    // The room that is made for a sheet does not spin the map.
    const isMakingWay = this.#camera.covers.length > 0 && Math.round(room.width) === this.#turnedAt;
    if (room.width === 0 || isMakingWay) return !this.fixed && this.#layout?.turned === true;
    return !this.fixed && liesTurned(boxOf(board), room, this.#layout?.turned ?? false);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.view) return;
    if (changed.has("view")) this.#before = changed.get("view");
    const [before, turned] = [this.#layout, this.#liesTurned(this.view)];
    const key = changed.has("view") ? mapKey(this.view) : this.#mapKey;
    if (key !== this.#mapKey || turned !== before?.turned) {
      this.#mapKey = key;
      this.#layout = new Layout(this.view.board, turned);
    }
    this.#turnedAt = Math.round(this.#camera.width);
    const isNew = this.#layout !== before || changed.has("view");
    if (this.#layout && (isNew || changed.has("choices") || changed.has("editing"))) {
      this.#picker.offer(this.view, this.#layout, this.choices, this.editing);
    }
    if (changed.has("narrowed")) this.#picker.narrow(this.narrowed);
  }

  protected override firstUpdated(): void {
    listen(this.#find(".surface") as HTMLElement, this.#camera, this.#picker);
  }

  protected override updated(): void {
    const world = this.#find(".world");
    const [scene, layout] = [this.view, this.#layout];
    if (world && scene && layout) {
      const margins = scene.features.some(({ usesMargins }) => usesMargins)
        ? [...layout.margins, ...layout.flanks]
        : [];
      this.#camera.attach(world, layout.box, [
        ...layout.marks,
        ...margins.map((point) => ({ ...point, radius: 100 })),
      ]);
    }
    this.#placeConfirm();
    this.#hideCoveredZoom();
    // So that what lies over the board can make way for the buttons.
    this.toggleAttribute("data-confirming", this.#picker.confirming !== undefined);
    const asked = this.#picker.confirming?.at;
    if (asked !== this.#confirmingAt)
      this.dispatchEvent(new CustomEvent("board-confirming", { detail: asked !== undefined }));
    this.#confirmingAt = asked;
  }

  async #onKey(event: KeyboardEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const zoom = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    if (zoom) this.#camera.zoomBy(zoom);
    else if (!this.#picker.press(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    await this.updateComplete;
    this.#find(".ask button")?.focus({ preventScroll: true });
  }

  #onFocus(event: FocusEvent): void {
    if ((event.target as Element).matches(":focus-visible")) this.#picker.showCursor();
  }

  #renderWorld(scene: Scene, layout: Layout) {
    const { targets, lifted, confirming, cursor, hovered } = this.#picker;
    const { x, y, width, height } = layout.box;
    const layer = (name: string, content: unknown) =>
      html`<svg class="layer ${name}" viewBox="${x} ${y} ${width} ${height}"
        role=${name === "choices" ? "none" : nothing} aria-hidden=${name === "choices" ? nothing : "true"}>${inked(content)}</svg>`;
    const options = () => {
      const describe = narrator(scene, this.#words);
      return [
        highlights(targets, this.marks, scene, layout),
        repeat(
          targets,
          ({ at }) => at,
          (target) => option(target, describe(target, lifted !== null)),
        ),
      ];
    };
    const sentOption = this.choices.find((choice) => isOption(choice) && choice.action === this.sent);
    const [sent] = this.sent
      ? targetsOf(
          [sentOption ?? this.sent],
          this.sent.type === "move-ship" ? this.sent.from : null,
          layout,
        ).filter(({ actions }) => actions.length > 0)
      : [];
    const spot = sent ?? confirming ?? hovered ?? cursor;
    const action = (sent ?? targets.find(({ at }) => at === spot?.at))?.actions[0];
    const held = lifted ?? this.held;
    const color = colorOf(scene, this.seat ?? scene.active ?? 0);
    return html`<div class="world">
      ${layer(
        "map",
        guard([layout], () => mapLayer(scene, layout)),
      )}
      ${layer("pieces", [
        guard([layout, JSON.stringify(this.recent), scene.pieces.length], () =>
          recentRings(this.recent, scene, layout),
        ),
        guard([scene, layout], () => pieces(scene, layout)),
        guard([layout, this.production], () => (this.production ? production(scene.board, layout) : nothing)),
        this.overlay,
      ])}
      ${keyed(
        layout.turned,
        guard([scene, layout], () =>
          standingOutlaws(scene, layout).map(
            ({ who, drawing, point }) =>
              html`<div data-outlaw=${who}>${sprite(drawing, point, layout)}</div>`,
          ),
        ),
      )}
      ${layer("choices", guard([targets, this.marks, this.language], options))}
      ${layer("pointer", [
        held ? halo({ at: held, point: layout.pointOf(held) }, layout, true) : nothing,
        spot ? halo(spot, layout, targets.length > 0) : nothing,
        spot && action ? svg`<g class="ghost">${ghost(action, spot.at, color, scene, layout)}</g>` : nothing,
      ])}
      <div class="effects"></div>
      ${guard([this.marked.join(), targets], () => pointers(this.marked, this.choices, lifted, layout))}
    </div>`;
  }

  protected override render() {
    const [scene, layout, picker, camera] = [this.view, this.#layout, this.#picker, this.#camera];
    const text = this.#words.board;
    const choosing = picker.targets.length > 0;
    const zoomButton = (name: "plus" | "fit", label: string, act: () => void) =>
      html`<button class="round" tabindex="-1" ?data-counter=${name === "plus"} aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;
    return html`
      <div
        class="surface ${camera.zoomed || this.editing ? "held" : ""} ${picker.hovered ? "pointing" : ""}"
        ${guard([scene?.sea], () => vars(ocean(seas[scene?.sea ?? "base"])))}
        tabindex="0"
        role=${choosing ? "listbox" : "application"}
        aria-label=${choosing || this.editing ? text.choose : text.board}
        aria-activedescendant=${choosing && picker.cursor ? optionId(picker.cursor.at) : nothing}
        @keydown=${this.#onKey}
        @focus=${this.#onFocus}
        @blur=${() => picker.hideCursor()}
      >${scene && layout ? this.#renderWorld(scene, layout) : nothing}</div>
      <div class="visually-hidden" aria-live="polite">
        ${scene && !choosing && picker.cursor ? narrator(scene, this.#words)(picker.cursor, false) : nothing}
      </div>
      <div class="zoom">
        ${camera.zoomed ? zoomButton("fit", text.fit, () => camera.fit()) : nothing}
        ${zoomButton("plus", text.zoomIn, () => camera.zoomBy(ZOOM_STEP))}
      </div>
      ${
        scene && picker.confirming
          ? confirmButtons(
              picker.confirming,
              scene,
              colorOf(scene, this.seat ?? scene.active ?? 0),
              this.#words,
              (action) => {
                // The pressed button is about to go, and would take the focus with it.
                if (this.shadowRoot?.activeElement) this.focus();
                picker.answer(action);
              },
            )
          : nothing
      }
    `;
  }
}

define("hexshore-board", HexshoreBoard);

declare global {
  interface HTMLElementTagNameMap {
    "hexshore-board": HexshoreBoard;
  }
  interface HTMLElementEventMap {
    /** Whether a piece now waits to be confirmed. */
    "board-confirming": CustomEvent<boolean>;
    "board-choose": CustomEvent<Action>;
    /** An option was chosen that sends nothing yet. */
    "board-step": CustomEvent<Option>;
    "board-lift": CustomEvent<string | null>;
    "board-miss": CustomEvent<string>;
    "board-stroke": CustomEvent<Stroke>;
  }
}
