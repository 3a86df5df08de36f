import type { Action, Chance, Game, GameEvent, Level, PlayerView, Refusal, Seat, View } from "../engine.ts";
import { afterPaint } from "./effects/after-paint.ts";
import { lastMoves, type Mark } from "./last-moves.ts";
import { isHeadline, notice } from "./notices.ts";
import { isRefusal, refusalNote } from "./refusal.ts";
import { type Edge, edgesOf, humansOf, isHuman, nextHolder, playerAt, seatsOf } from "./seating.ts";
import type { Settings } from "./settings.ts";
import { coveredTray, type Note, type Tool, type TrayState } from "./tray-state.ts";

export type SessionHost = Settings & {
  /** Whether there is room for a tray on every edge. */
  readonly roomy: boolean;
  readonly game: Game | undefined;
  readonly isConnected: boolean;
  requestUpdate(): void;
  /** The game changed; `events` are an onlooker's. */
  stepped(events: GameEvent[]): void;
};

/** An action that waits for real dice to be tapped in. */
export type DiceRequest = { seat: Seat; action: Action; dice: (number | null)[] };

/**
 * One game at the table: the engine, and who may see what of it.
 * Everything is drawn from the onlooker's `view`; `secrets` is the only way to a hand.
 */
export class Session {
  view: View;
  /** The log: an onlooker's events, or those of the only human. */
  events: GameEvent[] = [];
  readonly edges: Edge[];
  marks: Mark[] = [];
  /** The latest events that deserve more than a line in the log. */
  headlines: GameEvent[] = [];
  tool: Tool | null = null;
  dice: DiceRequest | null = null;
  /** The human who may take back the last step. */
  undoSeat: Seat | null = null;
  /** Whose tray shows when there is only one. */
  holder: Seat;
  /** The humans have accepted a dealt map, so the bots may start on it. */
  mapAgreed = false;
  /** What covers the table: the whole log, or at the end the bare board in place of the result. */
  overlay: "log" | "board" | null = null;
  readonly game: Game;
  readonly settings: SessionHost;
  readonly #trays = new Map<Seat, TrayState>();
  readonly #ownViews = new Map<Seat, View>();

  constructor(game: Game, host: SessionHost) {
    this.game = game;
    this.settings = host;
    this.view = game.view(null);
    this.edges = edgesOf(this.view);
    this.holder = nextHolder(this.view);
    this.reload();
  }

  get mode(): "solo" | "around" | "pass" {
    if (humansOf(this.view).length <= 1) return "solo";
    return this.settings.seating === "around" && this.settings.roomy ? "around" : "pass";
  }

  /** Whether people who must not see each other's hands look at this screen. */
  get shared(): boolean {
    return this.mode !== "solo" && !this.settings.openHands;
  }

  tray(seat: Seat): TrayState {
    const tray = this.#trays.get(seat) ?? coveredTray();
    this.#trays.set(seat, tray);
    return tray;
  }

  /** The tray from which a seat's choices are made. */
  trayFor(seat: Seat): Seat {
    return this.mode === "around" ? seat : this.holder;
  }

  change(seat: Seat, change: Partial<TrayState>): void {
    Object.assign(this.tray(seat), change);
    this.settings.requestUpdate();
  }

  toggle(seat: Seat, kind: "cards" | "build" | "wonders"): void {
    this.change(seat, { drawer: this.tray(seat).drawer?.kind === kind ? null : { kind }, note: null });
  }

  set(change: Partial<Pick<Session, "tool" | "dice" | "mapAgreed" | "overlay" | "undoSeat">>): void {
    Object.assign(this, change);
    this.settings.requestUpdate();
  }

  /** A player with their hand, or null while it must stay off the screen. */
  secrets(seat: Seat): PlayerView | null {
    const { lifted, held } = this.tray(seat);
    const uncovered = !this.shared || ((lifted || held) && this.trayFor(seat) === seat);
    const shown = this.settings.openHands || (isHuman(this.view, seat) && uncovered);
    return shown ? playerAt(this.ownView(seat), seat) : null;
  }

  /** What a seat knows, for thinking with. Never draw from it. */
  ownView(seat: Seat): View {
    const view = this.#ownViews.get(seat) ?? this.game.view(seat);
    this.#ownViews.set(seat, view);
    return view;
  }

  /** Hands the only tray to a seat, covered. */
  passTo(seat: Seat): void {
    if (seat === this.holder) return;
    if (this.mode !== "around") this.change(this.holder, { lifted: false, held: false, drawer: null });
    this.holder = seat;
  }

  allows(seat: Seat, action: Action): boolean {
    return this.settings.guide?.allows?.(action, seat) ?? true;
  }

  /** A human's action. If it is refused, their tray says why. */
  act(seat: Seat, action: Action): boolean {
    if (this.allows(seat, action)) return this.attempt(seat, action);
    this.tell(seat, (words) => words.notInLesson);
    return false;
  }

  /** Several actions of a human, up to the first that is refused. The game is looked at once, after them all. */
  actAll(seat: Seat, actions: Action[]): void {
    const stop = actions.findIndex((action) => !(this.allows(seat, action) && this.#apply(seat, action)));
    if (stop !== 0 && actions.length > 0) this.#advance(seat);
    // Asked again, so that the reason is not cleared with the notes of the steps before it.
    if (actions[stop]) this.act(seat, actions[stop]);
  }

  /** Applies an action, or asks for its dice, or says why not. */
  attempt(seat: Seat, action: Action, chance?: Chance): boolean {
    const applied = this.#apply(seat, action, chance);
    if (applied) this.#advance(seat);
    return applied;
  }

  #apply(seat: Seat, action: Action, chance?: Chance): boolean {
    try {
      this.game.apply(seat, action, chance ?? this.settings.guide?.chance?.(action, seat));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (error.code === "dice-needed")
        this.set({ dice: { seat, action, dice: Array(error.count).fill(null) } });
      else this.refuse(seat, error);
      return false;
    }
    return true;
  }

  refuse(seat: Seat, refusal: Refusal): void {
    this.tell(
      seat,
      refusalNote(refusal, () => this.secrets(seat) !== null),
    );
  }

  tell(seat: Seat, note: Note): void {
    this.change(seat, { note });
  }

  undo(): void {
    if (this.undoSeat === null || !this.game.undo(this.undoSeat)) return;
    this.reload();
    this.settings.stepped([]);
  }

  setController(seat: Seat, bot: Level | null): void {
    this.game.setPlayer(seat, { bot });
    this.coverHands();
    this.reload();
    this.settings.stepped([]);
  }

  coverHands(): void {
    for (const tray of this.#trays.values()) tray.lifted = false;
  }

  /** Puts away the last thing that was opened. False if there was nothing. */
  backOut(): boolean {
    const open = seatsOf(this.view).find((seat) => this.tray(seat).drawer);
    if (this.overlay) this.set({ overlay: null });
    else if (open !== undefined) this.change(open, { drawer: null, note: null });
    else if (this.tool) this.set({ tool: null });
    else return false;
    return true;
  }

  /** About `count` of the last events, in whole steps. */
  latest(count: number): GameEvent[] {
    const from = this.events.at(-count)?.step ?? 0;
    return this.events.slice(this.events.findLastIndex(({ step }) => step < from) + 1);
  }

  /** Reads the game afresh, after a change that was not an action. */
  reload(): void {
    this.#look();
    this.headlines = [];
    this.events = this.game.history(this.#reader);
    this.undoSeat = humansOf(this.view).find((seat) => this.ownView(seat).canUndo) ?? null;
  }

  get #reader(): Seat | null {
    return this.mode === "solo" ? (humansOf(this.view)[0] ?? null) : null;
  }

  #advance(actor: Seat): void {
    const byHuman = isHuman(this.view, actor);
    const hasSeenHand = !this.shared || this.tray(actor).lifted;
    const step = this.view.step + 1;
    this.#look();
    const events = this.game.history(null, step);
    this.events = [
      ...this.events,
      ...(this.#reader === null ? events : this.game.history(this.#reader, step)),
    ];
    this.#offerUndo(byHuman ? actor : null);
    this.marks = lastMoves(this.marks, events, byHuman);
    if (events.some(isHeadline)) this.headlines = events.filter(isHeadline);
    if (byHuman) this.change(actor, { note: null, ...(hasSeenHand && { secret: null }) });
    for (const event of events) notice(this, event);
    for (let each = step; each <= this.view.step; each++) {
      this.settings.stepped(events.filter((event) => event.step === each));
    }
  }

  /** Only a seat's own view says whether it can undo, and a second view is too slow for the frame of a tap. */
  #offerUndo(actor: Seat | null): void {
    const { view } = this;
    if (this.undoSeat !== actor) this.undoSeat = null;
    if (actor === null) return;
    afterPaint(() => {
      if (this.view !== view || this.settings.game !== this.game || !this.settings.isConnected) return;
      const undoSeat = this.ownView(actor).canUndo ? actor : null;
      if (undoSeat !== this.undoSeat) this.set({ undoSeat });
    });
  }

  /** Takes the new view, and puts away whatever belonged to the old one. */
  #look(): void {
    const before = this.view;
    const view = this.game.view(null);
    this.view = view;
    this.#ownViews.clear();
    this.tool = null;
    this.dice = ownRoll(view);
    const newTurn = view.active !== before.active;
    if (newTurn) Object.assign(this.tray(before.active), { lifted: false, secret: null });
    for (const seat of seatsOf(view)) {
      const tray = this.tray(seat);
      if (view.phase !== "discard") tray.discards = {};
      if (newTurn || view.phase !== before.phase) tray.note = null;
      if (isStale(tray, before, view)) tray.drawer = null;
    }
    // A bot's move must not snatch the tray from someone who is writing a counter-offer or taking a seat.
    const { drawer } = this.tray(this.holder);
    const inUse = drawer?.kind === "trade" || (drawer !== null && humansOf(view).length === 0);
    if (!inUse || this.mode === "around") this.passTo(nextHolder(view));
    this.settings.requestUpdate();
  }
}

/** With real dice, a human's roll is asked for at once: pressing Roll first would be a wasted tap. */
function ownRoll(view: View): DiceRequest | null {
  const isDue = view.diceKind === "manual" && view.phase === "roll" && isHuman(view, view.active);
  return isDue ? { seat: view.active, action: { type: "roll" }, dice: [null, null] } : null;
}

function isStale({ drawer }: TrayState, before: View, view: View): boolean {
  if (!drawer || drawer.kind === "player") return false;
  if (drawer.kind === "hint" || view.active !== before.active || view.phase !== before.phase) return true;
  const answered = drawer.kind === "trade" ? drawer.draft.replyTo?.offer : undefined;
  return answered !== undefined && !view.offers.some(({ id }) => id === answered);
}
