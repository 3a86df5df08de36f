import { type Cards, covers, gather } from "../engine/cards.ts";
import type { GameEvent, Good, Offer, Seat, TableView } from "../engine/index.ts";
import { isHuman, playerAt, seatsOf } from "../engine/players.ts";
import type { SlipLook } from "../mechanics/tray.ts";
import type { Grant } from "../protocol/grant.ts";
import type { Quotes, Update } from "../protocol/messages.ts";
import type { Message } from "../text/words.ts";
import { owedBy } from "./discards.ts";
import { isReference } from "./drawers/reference.ts";
import { offersOf, offerToShow, type TrayOffer, withoutCountersTo } from "./offers.ts";
import { isSecondPart } from "./pairs.ts";
import { holdsEverySeat, nextHolder, peopleOf, playersHere, type SeatingMode, seatedAt } from "./seating.ts";
import type { TableSettings } from "./settings.ts";
import type { BuildMode, DiceRequest, Drawer, PlainDrawer, TrayState } from "./tray-state.ts";
import { COVERED_TRAY } from "./tray-state.ts";

/** How long a peek that was opened by a tap stays open. */
const PEEK_MS = 4000;
/** A discard or a slip takes more thought. Each card that is chosen starts it anew. */
const DISCARD_PEEK_MS = 15_000;

/** What goes with a drawer, or with a question that has been answered. */
const PUT_AWAY = { slip: null, draft: COVERED_TRAY.draft };

/** What is open, uncovered or half chosen on the table. It follows the game, and never changes it. */
export class Trays {
  mode: SeatingMode = "solo";
  readonly grant: Grant;
  /** Some seats are at other screens. */
  readonly isPartial: boolean;
  /** Every seat that a person has had, at any screen. */
  people: Seat[];
  /** Those of them who are at this screen: all in the grant, until the last one says that the others have left. */
  seated: Seat[];
  /** Whose tray shows when there is only one. */
  holder: Seat;
  /** Whose drawer was opened last, and lies over the others. */
  front: Seat | null = null;
  buildMode: BuildMode | null = null;
  /** The ship that has been picked up from the board. */
  ship: string | null = null;
  /** A piece stands on the board unconfirmed, and its player has not been warned that ending the turn drops it. */
  unconfirmed = false;
  /**
   * Whether Roll and End turn have changed places in the only tray. They do at each second part, which has no roll,
   * so that the next player's button is never where the last one pressed.
   */
  turnButtonsSwapped = false;
  dice: DiceRequest | null;
  /** What covers the table: the whole log, or at the end the bare board in place of the result. */
  overlay: "log" | "board" | null = null;
  /** What a phone's player has turned to, where the game would show the other. */
  turnedTo: "cards" | "places" | null = null;
  #view: TableView;
  /** A state is replaced only when it changes, so that its tray is redrawn only then. */
  readonly #states: TrayState[];
  readonly #peekTimers = new Map<Seat, ReturnType<typeof setTimeout>>();
  readonly #settings: TableSettings;
  readonly #changed: () => void;

  constructor(view: TableView, grant: Grant, settings: TableSettings, changed: () => void) {
    this.grant = grant;
    this.isPartial = !holdsEverySeat({ view, grant });
    this.#view = view;
    this.#settings = settings;
    this.#changed = changed;
    this.#states = seatsOf(view).map((seat) => ({
      ...COVERED_TRAY,
      offer: offerToShow(this.offersOf(seat), null),
    }));
    this.people = peopleOf(view, settings.people);
    this.seated = seatedAt(this.#game, settings.people);
    this.holder = this.due;
    this.dice = this.#ownRoll();
  }

  get #game() {
    return { view: this.#view, grant: this.grant };
  }

  /** The people who play at this screen. */
  get players(): Seat[] {
    return playersHere(this.#game);
  }

  /** Whether a person plays a seat at this screen. */
  plays(seat: Seat): boolean {
    return this.grant.seats.includes(seat) && isHuman(this.#view, seat);
  }

  may(right: Grant["rights"][number]): boolean {
    return this.grant.rights.includes(right);
  }

  of(seat: Seat): TrayState {
    const state = this.#states[seat];
    if (!state) throw new RangeError(`No player sits at seat ${seat}`);
    return state;
  }

  /** The tray from which a seat's choices are made. A rival has none, and borrows the holder's. */
  trayFor(seat: Seat): Seat {
    return this.mode === "around" && this.plays(seat) ? seat : this.holder;
  }

  /** The person here whom the game needs next. */
  get due(): Seat {
    const view = this.#view;
    const isAsked = (seat: Seat) =>
      view.phase !== "main" ||
      seat === view.active ||
      this.offersOf(seat).some(({ role }) => role === "asked");
    return nextHolder(this.#game, view.waitingFor.filter(isAsked));
  }

  offersOf(seat: Seat): TrayOffer[] {
    // Muting answers for every person, so it is not for one screen of several.
    const isMuted = this.#settings.muteBotOffers && !this.isPartial;
    return this.isPartial && !this.plays(seat) ? [] : offersOf(this.#view, seat, isMuted);
  }

  /** Whether counter-offers are listed above a tray. Where their maker did not hear them made, none may go unseen. */
  get listsCounters(): boolean {
    return this.isPartial || this.mode === "pass";
  }

  shownOffer(seat: Seat): TrayOffer | undefined {
    return this.offersOf(seat).find(({ offer }) => offer.id === this.of(seat).offer);
  }

  showOffer({ seat, offer }: TrayOffer): void {
    this.change(seat, { offer: offer.id, note: null });
  }

  change(seat: Seat, change: Partial<TrayState>): void {
    this.#write(seat, change);
    this.#changed();
  }

  set(change: Partial<Pick<Trays, "buildMode" | "ship" | "dice" | "overlay" | "seated" | "turnedTo">>): void {
    Object.assign(this, change);
    this.#changed();
  }

  tell(seat: Seat, text: Message): void {
    this.change(seat, { note: { text } });
  }

  open(seat: Seat, drawer: Drawer, draft = PUT_AWAY.draft): void {
    this.front = seat;
    this.change(seat, { ...PUT_AWAY, drawer, draft, note: null });
  }

  close(seat: Seat): void {
    this.change(seat, { ...PUT_AWAY, drawer: null, note: null });
  }

  toggle(seat: Seat, kind: PlainDrawer): void {
    if (this.of(seat).drawer?.kind === kind) this.close(seat);
    else this.open(seat, { kind });
  }

  /** Uncovers a hand. Around the table it is covered again by itself. */
  uncover(seat: Seat): void {
    clearTimeout(this.#peekTimers.get(seat));
    if (this.mode === "around") {
      this.#peekTimers.set(
        seat,
        setTimeout(() => this.cover(seat), owedBy(this.#view, seat) > 0 ? DISCARD_PEEK_MS : PEEK_MS),
      );
    }
    // A second player needs the board next, and has no roll to put the recap away.
    if (isSecondPart(this.#view)) this.#write(seat, { recapClosed: true });
    const { note } = this.of(seat);
    this.change(seat, { uncovered: true, held: false, slip: null, note: note?.secret ? note : null });
  }

  /** Uncovers a slip in place of the hand, or keeps it uncovered a while longer. */
  readSlip(seat: Seat, slip: SlipLook): void {
    clearTimeout(this.#peekTimers.get(seat));
    this.#peekTimers.set(
      seat,
      setTimeout(() => this.change(seat, { slip: null }), DISCARD_PEEK_MS),
    );
    this.change(seat, { slip, uncovered: false, note: null });
  }

  /** A secret reason has been read by then. */
  cover(seat: Seat): void {
    clearTimeout(this.#peekTimers.get(seat));
    if (this.of(seat).note?.secret) this.#write(seat, { note: null });
    this.change(seat, { uncovered: false, held: false, slip: null });
  }

  /** A pile that was chosen blind may name more than a hand holds, which shows once the hand does. */
  fitDiscards(seat: Seat, hand: Cards): void {
    const { discards } = this.of(seat);
    if (covers(hand, gather(discards))) return;
    const isHeld = (kind: Good, index: number) =>
      (gather(discards.slice(0, index))[kind] ?? 0) < (hand[kind] ?? 0);
    this.#write(seat, { discards: discards.filter(isHeld) });
  }

  /** Whether the board offers only one thing: a kind of piece, or the moves of a lifted ship. */
  get isNarrowed(): boolean {
    return this.buildMode !== null || this.ship !== null;
  }

  offerEverything(): void {
    this.set({ buildMode: null, ship: null });
  }

  /** Hands the only tray to a seat, covered. */
  passTo(seat: Seat): void {
    if (seat === this.holder) return;
    if (this.mode !== "around")
      this.#write(this.holder, { ...PUT_AWAY, uncovered: false, held: false, drawer: null, note: null });
    this.holder = seat;
    this.#changed();
  }

  coverHands(): void {
    for (const seat of this.#states.keys()) this.#write(seat, { ...PUT_AWAY, uncovered: false, held: false });
    this.#changed();
  }

  /** How to put away the last thing that was opened, if there is one. */
  wayOut(): (() => void) | undefined {
    const open = [this.front ?? 0, ...this.#states.keys()].find((seat) => this.of(seat).drawer);
    if (this.overlay) return () => this.set({ overlay: null });
    if (open !== undefined) return () => this.close(open);
    return this.isNarrowed ? () => this.offerEverything() : undefined;
  }

  /** Takes over what was half chosen at an earlier connection to the same turn, as when the host has reloaded. */
  inherit(former: Trays): void {
    const [view, before] = [this.#view, former.#view];
    const isSameStage = (["turn", "active", "phase"] as const).every((key) => view[key] === before[key]);
    if (!this.isPartial || !former.isPartial || !isSameStage) return;
    for (const seat of this.players.filter((each) => former.plays(each))) {
      const { drawer, discards } = former.of(seat);
      // The bots' terms went with the host that had heard them.
      if (drawer?.kind === "trade" && !isStale(drawer, view, false, false))
        this.#write(seat, { drawer: { kind: "trade", draft: drawer.draft } });
      if (owedBy(view, seat) === owedBy(before, seat)) this.#write(seat, { discards });
    }
  }

  /** Puts away whatever belonged to the game as it was. */
  follow({ view, actor, events }: Update, quotes: Quotes): void {
    const before = this.#view;
    this.#view = view;
    this.people = peopleOf(view, this.people);
    this.seated = seatedAt(this.#game, this.seated);
    const isNewStage = view.active !== before.active || view.phase !== before.phase;
    // Nobody at another screen can see that a piece or a roll is half chosen here.
    const isFromAfar = actor !== null && this.isPartial && !this.plays(actor) && events.every(isHaggling);
    if (!isFromAfar) {
      this.buildMode = null;
      this.dice = this.#ownRoll();
    }
    if (isNewStage && this.turnedTo === "cards") this.turnedTo = null;
    // The answers to an offer keep clear of End turn's usual place.
    if (view.offers.length > 0) this.turnButtonsSwapped = false;
    else if (view.turn !== before.turn && isSecondPart(view) && this.plays(view.active))
      this.turnButtonsSwapped = !this.turnButtonsSwapped;
    // Neither haggling nor another player's discard removes the cause of a refusal.
    const keepsNotes =
      actor !== null && !isNewStage && (view.phase === "discard" || events.every(isHaggling));
    for (const [seat, state] of this.#states.entries()) {
      const turnEnded = seat === before.active && seat !== view.active;
      // Everyone leans in to watch the robber.
      if (turnEnded || (isNewStage && view.phase === "move-robber")) this.#write(seat, { uncovered: false });
      // It does not come back after a Knight either.
      if (isNewStage)
        this.#write(seat, {
          recapClosed: seat === before.active && seat === view.active && view.turn === before.turn,
        });
      else if (seat === actor) this.#write(seat, { recapClosed: true });
      if (owedBy(view, seat) !== owedBy(before, seat)) this.#write(seat, { discards: COVERED_TRAY.discards });
      if (owedBy(before, seat) > 0 && owedBy(view, seat) === 0) this.#write(seat, { uncovered: false });
      if (seat === actor || !keepsNotes) this.#write(seat, { note: null });
      if (seat === actor || isNewStage) this.#write(seat, { sent: null });
      const isNeeded = this.plays(seat) && view.waitingFor.includes(seat);
      const staysOpen = isReference(state.drawer, view) && !isNeeded && seat !== before.active;
      if (!staysOpen && isStale(state.drawer, view, isNewStage, isNeeded))
        this.#write(seat, { ...PUT_AWAY, drawer: null });
      if (seat === actor || actor === null || (isNewStage && !staysOpen)) this.#write(seat, PUT_AWAY);
      const offers = this.offersOf(seat);
      const showable = this.listsCounters ? withoutCountersTo(offers, state.offer) : offers;
      this.#write(seat, { offer: offerToShow(showable, state.offer) });
    }
    // A bot's move must not snatch the tray from someone who is writing a counter-offer or taking a seat.
    const { drawer } = this.of(this.holder);
    const inUse = drawer?.kind === "trade" || (drawer !== null && this.players.length === 0);
    if (!inUse || this.mode === "around") this.passTo(this.due);
    for (const event of events) {
      const isDeclined =
        event.type === "offer-closed" && event.reason === "declined" && view.offers.length === 0;
      const offer = isDeclined && before.offers.find(({ id }) => id === event.offer);
      if (offer && this.plays(offer.from)) this.#tellOfRefusal(offer, quotes);
    }
  }

  /** A player on turn gets the draft back, with the bots' terms. Any other hears only why. */
  #tellOfRefusal({ from, to, give, get }: Offer, quotes: Quotes): void {
    const view = this.#view;
    const [asked, reason] = [to.filter((seat) => quotes[seat]), quotes[view.active]?.objection];
    if (from === view.active && asked.length > 0)
      this.open(from, { kind: "trade", draft: { give, get }, asked });
    else if (reason) {
      const { name } = playerAt(view, view.active);
      this.tell(from, ({ table }) => table.taskFor(name, table.objections[reason]));
    } else this.tell(from, ({ table }) => table.nobodyAccepted);
  }

  /** With real dice, a person's roll is asked for at once: pressing Roll first would be a wasted tap. */
  #ownRoll(): DiceRequest | null {
    const { diceKind, phase, active } = this.#view;
    const isDue = diceKind === "manual" && phase === "roll" && this.plays(active);
    return isDue ? { seat: active, action: { type: "roll" }, dice: [] } : null;
  }

  #write(seat: Seat, change: Partial<TrayState>): void {
    const state = this.of(seat);
    const differs = Object.entries(change).some(([key, value]) => state[key as keyof TrayState] !== value);
    if (differs) this.#states[seat] = { ...state, ...change };
  }
}

const isHaggling = ({ type }: GameEvent): boolean => type.startsWith("offer");

function isStale(drawer: Drawer | null, view: TableView, isNewStage: boolean, isNeeded: boolean): boolean {
  if (!drawer) return false;
  // A score sheet or a track can be read through other people's turns, until its reader is needed.
  if (drawer.kind === "player" || drawer.kind === "track") return isNewStage && isNeeded;
  if (drawer.kind === "hint" || drawer.kind === "place" || isNewStage) return true;
  const answered = drawer.kind === "trade" ? drawer.draft.replyTo?.offer : undefined;
  return answered !== undefined && !view.offers.some(({ id }) => id === answered);
}
