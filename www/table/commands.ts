import { NO_CARDS } from "../engine/cards.ts";
import type { Action, Level, Refusal, Seat } from "../engine/index.ts";
import { isHuman, playerAt, seatsOf } from "../engine/players.ts";
import type { Intent, Reply } from "../protocol/messages.ts";
import { refusalText } from "../text/errors.ts";
import { withGivenNames } from "../text/given-names.ts";
import type { Message } from "../text/words.ts";
import type { HostClient } from "./client.ts";
import { mechanicCards } from "./held-cards.ts";
import { exposureOf, mayHint, tellsOfHand } from "./privacy.ts";
import type { TableSettings } from "./settings.ts";
import type { DiceRequest, Drawer, Note, SecretReason, TradeDraft } from "./tray-state.ts";
import type { Trays } from "./trays.ts";

/** What the controls ask of the host. A refusal shows in the tray of whoever asked. */
export class Commands {
  readonly #client: HostClient;
  readonly #trays: Trays;
  readonly #settings: TableSettings;
  readonly #hintsAsked = new WeakSet<Drawer>();
  readonly #reasonsAsked = new WeakSet<Note>();

  constructor(client: HostClient, trays: Trays, settings: TableSettings) {
    this.#client = client;
    this.#trays = trays;
    this.#settings = settings;
  }

  /** Only a lesson forbids anything. */
  allows(seat: Seat, action: Action): boolean {
    return this.#settings.guide?.allows?.(action, seat) ?? true;
  }

  act(seat: Seat, action: Action, onDone?: () => void): void {
    this.actAll(seat, [action], onDone);
  }

  /** All or nothing, and one Undo. */
  actAll(seat: Seat, actions: Action[], onDone?: () => void): void {
    if (!actions.every((action) => this.allows(seat, action))) {
      this.#trays.tell(seat, ({ table }) => table.notInLesson);
      return;
    }
    // An impatient tap only sends the first one again.
    if (this.#trays.of(seat).sent) {
      this.#client.repeat();
      return;
    }
    const [sent = null] = actions;
    this.#client.request({ type: "act", seat, actions }, (reply) => {
      if (this.#trays.of(seat).sent === sent) this.#trays.change(seat, { sent: null });
      const refusal = reply.type === "refused" ? reply.refusal : undefined;
      if (refusal?.code === "dice-needed") {
        this.#trays.set({
          dice: { seat, action: actions[0] ?? null, count: refusal.count, dice: [] },
        });
      } else if (refusal !== undefined) this.#refuseActions(seat, actions, refusal);
      else if (reply.type === "rejected" && this.#trays.isPartial)
        this.#trays.change(seat, { note: { text: ({ table }) => table.tooLate, notice: true } });
      else this.#conclude(seat, reply, onDone);
    });
    this.#trays.change(seat, { sent });
  }

  /** The same action from each of the seats, one after another. */
  actFor([seat, ...others]: Seat[], action: Action): void {
    if (seat !== undefined) this.act(seat, action, () => this.actFor(others, action));
  }

  enterDice({ seat, action }: DiceRequest, dice: number[]): void {
    this.#client.request(
      action ? { type: "act", seat, actions: [action], dice } : { type: "roll-for-bot", dice },
      (reply) => this.#conclude(seat, reply),
    );
  }

  /** Goes on if the engine would allow it, and otherwise says why not. */
  check(seat: Seat, intent: Intent, onAllowed: () => void): void {
    this.#client.request({ type: "check", seat, intent }, (reply) => {
      if (intent.type === "piece" && reply.type === "refused" && reply.refusal?.code === "nowhere-to-build") {
        this.#trays.tell(seat, ({ table }) => table.nowhere[intent.piece]);
      } else if (intent.type === "action" && reply.type === "refused")
        this.#refuseActions(seat, [intent.action], reply.refusal);
      else this.#conclude(seat, reply, onAllowed);
    });
  }

  /** Why an action would be refused, for the caller to tell or not. */
  whyNot(seat: Seat, action: Action, onAnswer: (refusal: Refusal | null) => void): void {
    this.#client.request({ type: "check", seat, intent: { type: "action", action } }, (reply) => {
      if (reply.type !== "rejected") onAnswer(reply.type === "refused" ? reply.refusal : null);
    });
  }

  refuse(seat: Seat, refusal: Refusal): void {
    if (refusal.code === mechanicCards(this.#client.game.view)?.cards.mends)
      this.#trays.open(seat, { kind: "cards" });
    if (tellsOfHand(refusal)) this.#refuseInSecret(seat, { refusal });
    else this.#trays.tell(seat, (words) => refusalText(refusal, words));
  }

  /** `from` is the tray in which it was pressed. Where that is another's, it says whose step has gone. */
  undo(from: Seat): void {
    const { undoSeat: seat } = this.#client.game;
    if (seat === null) return;
    this.#client.request({ type: "undo", seat }, (reply) => {
      if (reply.type !== "done" || seat === from) return;
      const text: Message = (words) =>
        words.table.undoneFor(playerAt(withGivenNames(this.#client.game.view, words), seat).name);
      this.#trays.change(this.#trays.holder, { note: { text, notice: true } });
    });
  }

  setPlayer(seat: Seat, bot: Level | null): void {
    this.#trays.coverHands();
    this.#client.request({ type: "set-player", seat, bot });
  }

  takeBack(seat: Seat): void {
    this.#client.request({ type: "take-back", seat });
  }

  releaseBots(): void {
    this.#client.request({ type: "release-bots" });
  }

  hurry(): void {
    this.#client.request({ type: "hurry" });
  }

  /** Asks every bot about a draft with one side empty. */
  askTerms(seat: Seat, draft: TradeDraft): void {
    const { view } = this.#client.game;
    const waiting: Drawer = { kind: "trade", draft, asked: [] };
    this.#trays.open(seat, waiting);
    this.#client.request(
      { type: "ask-terms", seat, question: { give: draft.give, get: draft.get } },
      (reply) => {
        if (this.#trays.of(seat).drawer !== waiting) return;
        const asked = seatsOf(view).filter((other) => !isHuman(view, other));
        this.#trays.open(seat, { kind: "trade", draft, ...(reply.type === "done" && { asked }) });
        this.#conclude(seat, reply);
      },
    );
  }

  /** Fills each open hint drawer, as soon as its advice may be shown. */
  fetchHints(): void {
    const { game } = this.#client;
    for (const seat of seatsOf(game.view)) {
      const { drawer } = this.#trays.of(seat);
      if (
        drawer?.kind !== "hint" ||
        drawer.suggestion ||
        this.#hintsAsked.has(drawer) ||
        !mayHint(game.view, drawer, this.#isShown(seat))
      )
        continue;
      this.#hintsAsked.add(drawer);
      this.#client.request({ type: "hint", seat }, (reply) => {
        if (this.#trays.of(seat).drawer !== drawer) return;
        if (reply.type === "hint") this.#trays.open(seat, { ...drawer, suggestion: reply.suggestion });
        // The hand was covered meanwhile, so the advice is asked for again once it may be shown.
        else if (reply.type === "rejected" && !this.#client.game.hands[seat]) this.#hintsAsked.delete(drawer);
        else this.#trays.change(seat, { drawer: null, note: { text: ({ hints }) => hints.failed } });
      });
    }
  }

  /** Asks again why an action was refused, once its player looks at their hand and the host may say it all. */
  fetchReasons(): void {
    const { view, hands } = this.#client.game;
    for (const seat of seatsOf(view)) {
      const { note } = this.#trays.of(seat);
      const action = note?.secret?.action;
      if (!action || !hands[seat] || this.#reasonsAsked.has(note)) continue;
      this.#reasonsAsked.add(note);
      this.whyNot(seat, action, (refusal) => {
        if (refusal && this.#trays.of(seat).note === note)
          this.#trays.change(seat, { note: { ...note, secret: { refusal } } });
      });
    }
  }

  #isShown(seat: Seat): boolean {
    return exposureOf(seat, this.#trays, this.#settings) === "shown";
  }

  /** `refusal` is null where the host has kept it back. */
  #refuseActions(seat: Seat, [action, another]: Action[], refusal: Refusal | null): void {
    if (refusal && !tellsOfHand(refusal, action)) this.refuse(seat, refusal);
    // Anyone could learn what a hand lacks by making offers, so the table sees what it sees of any other no.
    else if (action?.type === "accept" && !this.#isShown(seat))
      this.act(seat, { type: "decline", offer: action.offer });
    // It names what the first refused action lacks, which may be less than the batch does.
    else if (another && refusal?.code === "cannot-afford")
      this.#refuseInSecret(seat, { refusal: { ...refusal, missing: NO_CARDS } });
    else this.#refuseInSecret(seat, this.#client.game.hands[seat] ? { refusal } : { refusal, action });
  }

  /** The table reads the same words whatever the reason, which waits where the hand shows. */
  #refuseInSecret(seat: Seat, secret: SecretReason): void {
    const text: Message = ({ table }) =>
      this.#trays.mode === "around" ? table.peekForReason : table.showForReason;
    this.#trays.change(seat, { note: { text, secret } });
  }

  #conclude(seat: Seat, reply: Reply, onDone?: () => void): void {
    if (reply.type === "refused" && reply.refusal) this.refuse(seat, reply.refusal);
    else if (reply.type === "done") onDone?.();
  }
}
