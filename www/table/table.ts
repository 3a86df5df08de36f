import { html, LitElement, nothing, type PropertyValues } from "lit";
import { guard } from "lit/directives/guard.js";
import { seatsOf } from "../engine/players.ts";
import { sceneOf } from "../mechanics/index.ts";
import type { Pace } from "../protocol/pace.ts";
import type { Connect } from "../protocol/transport.ts";
import type { Seating } from "../storage/settings.ts";
import type { Words } from "../text/words.ts";
import { wordsIn } from "../text/words.ts";
import type { Context } from "./context.ts";
import type { TableElement, TableModel } from "./controller.ts";
import { Controller } from "./controller.ts";
import { restingRoll } from "./dice.ts";
import { isShared, sortHands } from "./privacy.ts";
import type { Size } from "./shape.ts";
import { arrangement, hasRoomAround } from "./shape.ts";
import "../board/board.ts";
import { ROLL_MS } from "../art/roll.ts";
import type { Option } from "../board/option.ts";
import type { Action, GameEvent, Seat, TableView } from "../engine/index.ts";
import type { Staging } from "../mechanics/event-display.ts";
import { afterPaint } from "../ui/after-paint.ts";
import { define } from "../ui/define.ts";
import { wakeSound } from "../ui/sound.ts";
import { theme } from "../ui/theme/index.ts";
import { WayBack } from "../ui/way-back.ts";
import { boardChoices, boardMarks, explainMiss, needsPlace } from "./choices.ts";
import { FocusGuide } from "./effects/focus.ts";
import { showEvents } from "./effects/show-events.ts";
import { playOnStage, skipStage } from "./effects/stage.ts";
import { holdPressed } from "./effects/waiting.ts";
import { WakeLock } from "./effects/wake-lock.ts";
import { displayOf, narrationOf } from "./events.ts";
import { faceOf } from "./face.ts";
import { hintedPlaces } from "./hint.ts";
import { isIdleKey, mayHurry } from "./hurry.ts";
import { layout } from "./layout.ts";
import { MakeWay } from "./make-way.ts";
import { isSecondPart } from "./pairs.ts";
import { chooserOf, followOption, heldPlace } from "./placements.ts";
import { RecentLog } from "./recent-log.ts";
import { ringFor } from "./ring.ts";
import { copyOfSettings, type Guide, type Showing, type TableSettings } from "./settings.ts";
import { styles } from "./styles/index.ts";

const areOtherSeats = (now: unknown, before: unknown) => `${now}` !== `${before}`;

/**
 * One game as its players see it. It holds no game: all that it knows comes from the host through `connect`.
 *
 * @slot menu - One icon button, beside the log's.
 * @slot guide - A lesson's text, above the board.
 * @slot story - What the winner's card shows below the scores.
 * @slot ending - Buttons for the winner's card.
 * @fires table-edit-map - The players want to edit a dealt map.
 * @fires table-mute-offers - A player changed `muteBotOffers`.
 */
export class HexshoreTable extends LitElement implements TableElement {
  static override properties = {
    connect: { attribute: false },
    words: { attribute: false },
    seating: {},
    people: { attribute: false, hasChanged: areOtherSeats },
    away: { attribute: false, hasChanged: areOtherSeats },
    showing: {},
    mayEditMap: { type: Boolean },
    countCards: { type: Boolean },
    openHands: { type: Boolean },
    showNeeds: { type: Boolean },
    reactions: { type: Boolean },
    pace: {},
    muteBotOffers: { type: Boolean },
    production: { type: Boolean },
    guide: { attribute: false },
    frame: { attribute: false },
  };
  static override styles = [theme, styles];

  declare connect: Connect | undefined;
  declare words: Words;
  declare seating: Seating;
  declare people: readonly Seat[];
  declare away: readonly Seat[];
  declare showing: Showing;
  declare mayEditMap: boolean;
  declare countCards: boolean;
  declare openHands: boolean;
  declare showNeeds: boolean;
  declare reactions: boolean;
  declare pace: Pace;
  declare muteBotOffers: boolean;
  declare production: boolean;
  declare guide: Guide | undefined;
  /** The element whose size says whether there is room to sit around. A notice shrinks the table, but not this. */
  declare frame: Element | undefined;

  #controller: Controller | undefined;
  /** The last connection's picture. It stays until the next has the game and its hands, so that nothing blinks. */
  #former: TableModel | undefined;
  #size: Size | undefined;
  /** Events that have happened but are not yet on the screen. */
  #unshown: GameEvent[] = [];
  #unstaged: Staging | undefined;
  #roomy = false;
  /** A copy that is replaced only when a setting changes, so that the parts can tell when one has. */
  #settings: TableSettings = this;
  readonly #recent = new RecentLog();
  readonly #hurrying = { handleEvent: () => this.#hurry(), capture: true };
  readonly #resizes = new ResizeObserver(([entry]) => {
    if (entry) this.#measure(entry.contentRect);
    this.requestUpdate();
  });

  constructor() {
    super();
    this.words = wordsIn.en;
    this.seating = "pass";
    this.people = [];
    this.away = [];
    this.showing = "table";
    this.mayEditMap = true;
    this.countCards = false;
    this.openHands = false;
    this.showNeeds = false;
    this.reactions = false;
    this.pace = "normal";
    this.muteBotOffers = false;
    this.production = false;
    new WakeLock(this, () => this.#model !== undefined && this.#model.game.view.phase !== "over");
    new MakeWay(this);
    new FocusGuide(this, () => this.#situation());
    new WayBack(this, () => this.#model?.trays.wayOut());
    for (const type of ["click", "touchend", "keydown"]) this.addEventListener(type, wakeSound);
    // A long press would open the browser's menu, and end every other finger's touch.
    this.addEventListener("contextmenu", (event) => event.preventDefault());
    this.addEventListener("keydown", (event) => this.#backOut(event));
    // Like the board's click it is captured, or the press that ends a person's move would hurry the next.
    this.addEventListener(
      "keydown",
      (event) => isIdleKey(event) && this.#hurry() && event.preventDefault(),
      true,
    );
  }

  get roomy(): boolean {
    return this.#roomy;
  }

  #measure(size: Size): void {
    const { clientWidth: width, clientHeight: height } = this.frame ?? this;
    this.#size = size;
    this.#roomy = hasRoomAround({ width, height }, this.#model?.trays.mode === "around");
  }

  get #model(): TableModel | undefined {
    return this.#former ?? this.#controller?.model;
  }

  played(events: GameEvent[], before: TableView): void {
    for (const event of events)
      this.#unstaged = displayOf(event).staging?.(event, narrationOf(before, this.words)) ?? this.#unstaged;
    this.#unshown.push(...events);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#leave();
    this.#former = undefined;
  }

  #leave(): void {
    this.#former = this.#model;
    this.#controller?.close();
    this.#controller = undefined;
    this.#unshown = [];
    this.#unstaged = undefined;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.#size) this.#measure({ width: this.clientWidth, height: this.clientHeight });
    if (changed.size > 0) this.#settings = copyOfSettings(this);
    if (changed.has("connect")) this.#leave();
    this.#controller ??= this.connect && new Controller(this.connect, this, this.#former?.trays);
    if (changed.has("openHands")) this.#model?.trays.coverHands();
    if (changed.get("guide")) this.#closeDrawer();
    this.#controller?.refresh();
    if (this.#former && this.#controller?.model && !this.#controller.client.awaitsHands) this.#forgetFormer();
  }

  /** A lesson's next step must not lie behind the drawer of the last. */
  #closeDrawer(): void {
    const trays = this.#model?.trays;
    if (trays?.of(trays.holder).drawer) trays.close(trays.holder);
  }

  #forgetFormer(): void {
    this.#former = undefined;
    for (const button of this.renderRoot.querySelectorAll("[data-waiting]"))
      button.removeAttribute("data-waiting");
  }

  protected override firstUpdated(): void {
    for (const type of ["click", "keydown"])
      this.renderRoot.addEventListener(type, (event) => this.#skip(event), true);
    holdPressed(this.renderRoot, () => this.#controller?.client);
  }

  protected override render() {
    const model = this.#model;
    if (!model || !this.#size) return nothing;
    const { game, trays } = model;
    const isAround = trays.mode === "around";
    const stands = this.showing === "board" && this.seating !== "around";
    const { hands, peeks, slips } = sortHands(game, trays, this);
    const whole: Context = {
      ...model,
      ...arrangement(this.#size, isAround, game.view),
      view: game.view,
      hands,
      peeks,
      slips,
      words: this.words,
      settings: this.#settings,
      shared: isShared(trays.mode, this),
      size: this.#size,
      ring: ringFor(game.view, isAround ? trays.seated.length : 0, this.#size, stands),
      recent: this.#recent.read(game, hands, trays.mode, this.words),
      muteOffers: (muted) => this.#emit("table-mute-offers", muted),
      editMap: () => this.#emit("table-edit-map"),
    };
    const context = { ...whole, ...arrangement(this.#size, isAround, game.view, faceOf(whole)) };
    return layout(context, this.#board(context));
  }

  #board(context: Context) {
    const { hands, view, trays, commands, shared, recentMoves, ring } = context;
    const { buildMode } = trays;
    const seat = chooserOf(view);
    const marked = [...hintedPlaces(context), ...(this.guide?.marked ?? [])];
    // On a shared screen the choices ignore the hand, so a peek must not draw them again.
    const hand = shared || hands[seat];
    const clearTray = () =>
      trays.of(seat).drawer?.kind === "place" ? trays.close(seat) : trays.change(seat, { note: null });
    return html`<hexshore-board .view=${guard([view], () => sceneOf(view))} .language=${this.words.language} .production=${this.production}
      .choices=${guard([view, trays, buildMode, hand, this.guide], () => boardChoices(context))}
      .marked=${guard([marked.join()], () => marked)}
      .recent=${guard([recentMoves], () => recentMoves)}
      .facing=${ring.positions[trays.seated.indexOf(seat)]?.angle ?? 0}
      .seat=${seat}
      .sent=${trays.of(seat).sent}
      .held=${heldPlace(context)}
      .narrowed=${trays.isNarrowed}
      .marks=${boardMarks(context)}
      @board-lift=${({ detail }: CustomEvent<string | null>) => {
        trays.set({ ship: detail });
        if (detail) clearTray();
      }}
      @board-confirming=${({ detail }: CustomEvent<boolean>) => {
        trays.unconfirmed = detail;
        if (detail) clearTray();
      }}
      @pointerup=${() => isSecondPart(view) && trays.change(view.active, { recapClosed: true })}
      @click=${this.#hurrying}
      ?data-asking=${needsPlace(context)}
      @board-choose=${({ detail }: CustomEvent<Action>) => commands.act(seat, detail)}
      @board-step=${({ detail }: CustomEvent<Option>) => followOption(context, detail)}
      @board-miss=${({ detail }: CustomEvent<string>) => explainMiss(context, detail)}></hexshore-board>`;
  }

  protected override updated(): void {
    const [root, board] = [this.shadowRoot, this.renderRoot.querySelector("hexshore-board")];
    const [events, staging] = [this.#unshown.splice(0), this.#unstaged];
    this.#unstaged = undefined;
    if (!root || !board || events.length === 0 || this.pace === "instant") return;
    const dice = (this.#model && restingRoll(this.#model.game.view, this.words)?.dice) ?? [];
    if (staging) playOnStage(root, staging, events.some(({ type }) => type === "rolled") ? ROLL_MS : 0);
    // In one room, the board makes the sounds for all the phones.
    afterPaint(() => this.isConnected && showEvents(root, board, events, this.showing !== "hand", dice));
  }

  #situation(): string {
    if (!this.#model) return "";
    const { game, trays } = this.#model;
    const drawers = seatsOf(game.view).map((seat) => {
      const { drawer, offer } = trays.of(seat);
      return [drawer?.kind, drawer?.kind === "trade" && Boolean(drawer.asked?.length), offer];
    });
    return JSON.stringify([
      game.view.prompt,
      game.view.waitingFor,
      trays.holder,
      trays.buildMode,
      trays.overlay,
      drawers,
    ]);
  }

  /** Any press ends a staged moment. One on the moment itself also hurries the bots, who were waiting for it. */
  #skip({ target }: Event): void {
    if (!skipStage(this.renderRoot)) return;
    this.renderRoot.querySelector("hexshore-board")?.skipEffects();
    if (target instanceof Element && target.closest(".stage")) this.#hurry();
  }

  /** Says whether there was anything to hurry. */
  #hurry(): boolean {
    const model = this.#model;
    if (!model || !mayHurry(model)) return false;
    model.commands.hurry();
    return true;
  }

  #backOut(event: KeyboardEvent): void {
    const wayOut = event.key === "Escape" && !event.defaultPrevented && this.#model?.trays.wayOut();
    if (!wayOut) return;
    event.preventDefault();
    wayOut();
  }

  #emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

define("hexshore-table", HexshoreTable);

declare global {
  interface HTMLElementTagNameMap {
    "hexshore-table": HexshoreTable;
  }
}
