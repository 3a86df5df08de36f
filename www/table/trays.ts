import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import { humansOf, isHuman } from "../engine/players.ts";
import type { Update } from "../host/messages.ts";
import type { MechanicName } from "../mechanics/mechanic.ts";
import type { Message } from "../text/words.ts";
import type { Mode } from "./seating.ts";
import { nextHolder } from "./seating.ts";
import type { DiceRequest, Drawer, Tool, TrayState } from "./tray-state.ts";
import { coveredTray } from "./tray-state.ts";

/** What is open, uncovered or half chosen on the table. It follows the game, and never changes it. */
export class Trays {
  mode: Mode = "solo";
  /** Whose tray shows when there is only one. */
  holder: Seat;
  tool: Tool | null = null;
  dice: DiceRequest | null;
  /** What covers the table: the whole log, or at the end the bare board in place of the result. */
  overlay: "log" | "board" | null = null;
  #view: TableView;
  readonly #states: TrayState[];
  readonly #changed: () => void;

  constructor(view: TableView, changed: () => void) {
    this.#view = view;
    this.#states = view.players.map(() => coveredTray(view.step));
    this.#changed = changed;
    this.holder = nextHolder(view);
    this.dice = ownRoll(view);
  }

  of(seat: Seat): Readonly<TrayState> {
    const state = this.#states[seat];
    if (!state) throw new RangeError(`No player sits at seat ${seat}`);
    return state;
  }

  /** The tray from which a seat's choices are made. */
  trayFor(seat: Seat): Seat {
    return this.mode === "around" ? seat : this.holder;
  }

  change(seat: Seat, change: Partial<TrayState>): void {
    Object.assign(this.of(seat), change);
    this.#changed();
  }

  set(change: Partial<Pick<Trays, "tool" | "dice" | "overlay">>): void {
    Object.assign(this, change);
    this.#changed();
  }

  tell(seat: Seat, note: Message): void {
    this.change(seat, { note });
  }

  open(seat: Seat, drawer: Drawer): void {
    this.change(seat, { drawer, note: null });
  }

  close(seat: Seat): void {
    this.change(seat, { drawer: null, note: null });
  }

  toggle(seat: Seat, kind: "cards" | "build" | MechanicName): void {
    if (this.of(seat).drawer?.kind === kind) this.close(seat);
    else this.open(seat, { kind });
  }

  /** Hands the only tray to a seat, covered. */
  passTo(seat: Seat): void {
    if (seat === this.holder) return;
    if (this.mode !== "around")
      Object.assign(this.of(this.holder), { lifted: false, held: false, drawer: null });
    this.holder = seat;
    this.#changed();
  }

  /** Hands the only tray to whoever the game needs next. */
  passOn(): void {
    this.passTo(nextHolder(this.#view));
  }

  coverHands(): void {
    for (const state of this.#states) state.lifted = false;
    this.#changed();
  }

  /** Puts away the last thing that was opened. False if there was nothing. */
  backOut(): boolean {
    const open = this.#states.findIndex(({ drawer }) => drawer);
    if (this.overlay) this.set({ overlay: null });
    else if (open >= 0) this.close(open);
    else if (this.tool) this.set({ tool: null });
    else return false;
    return true;
  }

  /** Puts away whatever belonged to the game as it was. `shown` says whose hands were on the screen. */
  follow({ view, actor, events }: Update, shown: Seat[]): void {
    const before = this.#view;
    this.#view = view;
    this.tool = null;
    this.dice = ownRoll(view);
    for (const [seat, state] of this.#states.entries()) {
      const turnEnded = seat === before.active && seat !== view.active;
      const acted = seat === actor && isHuman(view, seat);
      if (turnEnded) state.lifted = false;
      if (turnEnded || (acted && shown.includes(seat))) state.toldUpTo = before.step;
      state.toldUpTo = Math.min(state.toldUpTo, view.step);
      if (view.phase !== "discard") state.discards = {};
      if (acted || !isSameStage(before, view)) state.note = null;
      if (isStale(state.drawer, before, view)) state.drawer = null;
    }
    // A bot's move must not snatch the tray from someone who is writing a counter-offer or taking a seat.
    const { drawer } = this.of(this.holder);
    const inUse = drawer?.kind === "trade" || (drawer !== null && humansOf(view).length === 0);
    if (!inUse || this.mode === "around") this.passOn();
    for (const event of events) this.#followTrade(event);
  }

  #followTrade(event: GameEvent): void {
    const [view, holder] = [this.#view, this.holder];
    if (event.type === "offered" && this.mode === "pass") {
      // Whoever answers will be looking at the same tray.
      if (event.to.some((seat) => seat !== holder && isHuman(view, seat)))
        this.change(holder, { lifted: false });
    } else if (event.type === "offer-closed" && event.reason === "declined") {
      if (view.offers.length === 0 && isHuman(view, event.seat)) {
        this.tell(event.seat, ({ table }) => table.nobodyAccepted);
      }
    }
  }
}

/** With real dice, a human's roll is asked for at once: pressing Roll first would be a wasted tap. */
function ownRoll(view: TableView): DiceRequest | null {
  const isDue = view.diceKind === "manual" && view.phase === "roll" && isHuman(view, view.active);
  return isDue ? { seat: view.active, action: { type: "roll" }, dice: [null, null] } : null;
}

const isSameStage = (before: TableView, view: TableView): boolean =>
  view.active === before.active && view.phase === before.phase;

function isStale(drawer: Drawer | null, before: TableView, view: TableView): boolean {
  if (!drawer || drawer.kind === "player") return false;
  if (drawer.kind === "hint" || !isSameStage(before, view)) return true;
  const answered = drawer.kind === "trade" ? drawer.draft.replyTo?.offer : undefined;
  return answered !== undefined && !view.offers.some(({ id }) => id === answered);
}
