import { html, LitElement, nothing, type PropertyValues } from "lit";
import { guard } from "lit/directives/guard.js";
import { arrowAt } from "../board/arrows.ts";
import "../board/board.ts";
import { define } from "../define.ts";
import type { Action, Game, GameEvent } from "../engine.ts";
import { playSounds } from "../sound.ts";
import type { Language } from "../text/language.ts";
import { theme } from "../theme.ts";
import { BotDriver } from "./bots.ts";
import { boardChoices, explainMiss } from "./choices.ts";
import { afterPaint } from "./effects/after-paint.ts";
import { FocusGuide } from "./effects/focus.ts";
import { clickWithManyFingers } from "./effects/many-fingers.ts";
import { showEvents } from "./effects/show-events.ts";
import { WakeLock } from "./effects/wake-lock.ts";
import { hintedPlaces } from "./hint.ts";
import { layout } from "./layout.ts";
import { logLines } from "./log-lines.ts";
import { arrangement, hasRoomAround, type Size } from "./scene.ts";
import { seatsOf } from "./seating.ts";
import { Session, type SessionHost } from "./session.ts";
import type { Guide, Pace, Seating } from "./settings.ts";
import { styles } from "./styles/index.ts";
import { wordsIn } from "./text/words.ts";

export type { Guide, Pace, Seating };

/** Enough to fill a column, or a strip. The whole log is worded only when it is opened. */
const RECENT_EVENTS = { column: 36, strip: 10 };

/**
 * Plays one game: the board, the trays, the bots. Its owner creates, saves and frees the `Game`.
 *
 * @slot menu - One icon button, beside the log's.
 * @slot guide - A lesson's text, above the board.
 * @slot ending - Buttons for the winner's card.
 * @fires table-step - After any change to the game, with an onlooker's events (none for an undo or a takeover).
 * @fires table-rearrange - The players want to edit a dealt map.
 * @fires table-mute-offers - A player changed `muteBotOffers`.
 */
export class HexshoreTable extends LitElement implements SessionHost {
  static override properties = {
    game: { attribute: false },
    language: {},
    seating: {},
    openHands: { type: Boolean },
    pace: {},
    muteBotOffers: { type: Boolean },
    production: { type: Boolean },
    paused: { type: Boolean },
    guide: { attribute: false },
  };
  static override styles = [theme, styles];

  declare game: Game | undefined;
  declare language: Language;
  declare seating: Seating;
  declare openHands: boolean;
  declare pace: Pace;
  declare muteBotOffers: boolean;
  declare production: boolean;
  declare paused: boolean;
  declare guide: Guide | undefined;

  #session: Session | undefined;
  #size: Size | undefined;
  /** Events that have happened but are not yet on the screen. */
  #unshown: GameEvent[] = [];
  readonly #bots = new BotDriver();
  readonly #resizes = new ResizeObserver(([entry]) => {
    this.#size = entry?.contentRect;
    this.requestUpdate();
  });

  constructor() {
    super();
    this.language = "en";
    this.seating = "pass";
    this.openHands = false;
    this.pace = "normal";
    this.muteBotOffers = false;
    this.production = false;
    this.paused = false;
    new WakeLock(this, () => this.#session !== undefined && this.#session.view.phase !== "over");
    new FocusGuide(this, () => this.#situation());
    clickWithManyFingers(this);
    this.addEventListener("keydown", (event) => this.#backOut(event));
  }

  get roomy(): boolean {
    return this.#size !== undefined && hasRoomAround(this.#size);
  }

  /** Call after changing the game from outside. */
  refresh(): void {
    this.#session?.reload();
  }

  stepped(events: GameEvent[]): void {
    this.#unshown.push(...events);
    this.#emit("table-step", events);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#bots.stop();
  }

  /** Once the table is off the page its game may have been freed. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.isConnected) return;
    this.#size ??= { width: this.clientWidth, height: this.clientHeight };
    if (this.game !== this.#session?.game) {
      this.#bots.stop();
      this.#unshown = [];
      this.#session = this.game && new Session(this.game, this);
    } else if (changed.has("seating") || changed.has("openHands")) this.#session?.coverHands();
  }

  protected override render() {
    const session = this.#session;
    if (!session || !this.#size) return nothing;
    const { view } = session;
    const { shape, compact } = arrangement(this.#size, session.mode === "around");
    const latest = session.latest(RECENT_EVENTS[shape === "wide" ? "column" : "strip"]);
    const scene = {
      session,
      view,
      words: wordsIn(this.language),
      shape,
      compact,
      recent: logLines(latest, view, this.language),
      muteOffers: (muted: boolean) => {
        this.muteBotOffers = muted;
        this.#emit("table-mute-offers", muted);
      },
      rearrange: () => this.#emit("table-rearrange"),
    };
    return layout(scene, this.#board(session));
  }

  #board(session: Session) {
    const { view, tool, shared, marks } = session;
    const marked = [...marks.map(({ at }) => at), ...hintedPlaces(session), ...(this.guide?.marked ?? [])];
    const pointed = this.guide?.marked?.[0];
    const isAsking =
      ["setup", "move-robber", "road-building", "place-harbor"].includes(view.phase) || tool !== null;
    return html`<hexshore-board .view=${view} .language=${this.language} .production=${this.production}
      .choices=${guard([view, tool, shared, this.guide], () => boardChoices(session))}
      .marked=${guard([marked.join()], () => marked)}
      .overlay=${guard([pointed], () => arrowAt(pointed))}
      ?data-asking=${isAsking && view.players[view.active]?.bot === null}
      @board-choose=${({ detail }: CustomEvent<Action>) => session.act(view.active, detail)}
      @board-miss=${({ detail }: CustomEvent<string>) => explainMiss(session, detail)}></hexshore-board>`;
  }

  protected override updated(): void {
    const board = this.renderRoot.querySelector("hexshore-board");
    if (!this.#session || !this.shadowRoot || !board) return;
    this.#bots.follow(this.#session);
    const events = this.#unshown.splice(0);
    if (events.length === 0 || this.pace === "instant") return;
    const root = this.shadowRoot;
    afterPaint(() => {
      if (!this.isConnected) return;
      playSounds(events);
      showEvents(root, board, events);
    });
  }

  #situation(): string {
    const session = this.#session;
    if (!session) return "";
    const { view, holder, tool, overlay } = session;
    const drawers = seatsOf(view).map((seat) => session.tray(seat).drawer?.kind);
    return JSON.stringify([view.prompt, view.waitingFor, holder, tool, overlay, drawers]);
  }

  #backOut(event: KeyboardEvent): void {
    if (event.key === "Escape" && !event.defaultPrevented && this.#session?.backOut()) event.preventDefault();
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
