import type { Action, Level, Refusal, Seat } from "../engine/index.ts";
import { isHuman, seatsOf } from "../engine/players.ts";
import type { Intent, Reply } from "../protocol/messages.ts";
import { refusalText } from "../text/errors.ts";
import type { HostClient } from "./client.ts";
import { exposureOf, mayHint } from "./privacy.ts";
import type { TableSettings } from "./settings.ts";
import type { DiceRequest, Drawer, TradeDraft } from "./tray-state.ts";
import type { Trays } from "./trays.ts";

const playsCard = ({ type }: Action): boolean => type.startsWith("play-");

/** What the controls ask of the host. A refusal shows in the tray of whoever asked. */
export class Commands {
  readonly #client: HostClient;
  readonly #trays: Trays;
  readonly #settings: TableSettings;
  readonly #hintsAsked = new WeakSet<Drawer>();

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
    this.#client.request({ type: "act", seat, actions }, (reply) => {
      const refusal = reply.type === "refused" ? reply.refusal : undefined;
      if (refusal?.code === "dice-needed") {
        this.#trays.set({
          dice: { seat, action: actions[0] ?? null, dice: Array(refusal.count).fill(null) },
        });
      } else if (refusal?.code === "cannot-afford" && actions.length > 1) {
        // It names what the first refused action lacks, which may be less than the batch does.
        this.#trays.tell(seat, ({ refusals }) => refusals.plain[refusal.code]);
      } else if (refusal !== undefined && actions.some(playsCard)) this.#refuseCard(seat, refusal);
      else this.#conclude(seat, reply, onDone);
    });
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
      } else this.#conclude(seat, reply, onAllowed);
    });
  }

  /** Why an action would be refused, for the caller to tell or not. */
  whyNot(seat: Seat, action: Action, onAnswer: (refusal: Refusal | null) => void): void {
    this.#client.request({ type: "check", seat, intent: { type: "action", action } }, (reply) => {
      if (reply.type !== "rejected") onAnswer(reply.type === "refused" ? reply.refusal : null);
    });
  }

  /** It names the missing cards only while the hand is on show anyway. */
  refuse(seat: Seat, refusal: Refusal): void {
    this.#trays.tell(seat, (words) =>
      refusal.code === "cannot-afford" && !this.#isShown(seat)
        ? words.refusals.plain[refusal.code]
        : refusalText(refusal, words),
    );
  }

  undo(): void {
    const { undoSeat: seat } = this.#client.game;
    if (seat !== null) this.#client.request({ type: "undo", seat });
  }

  setPlayer(seat: Seat, bot: Level | null): void {
    this.#trays.coverHands();
    this.#client.request({ type: "set-player", seat, bot });
  }

  releaseBots(): void {
    this.#client.request({ type: "release-bots" });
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
        else this.#trays.change(seat, { drawer: null, note: ({ hints }) => hints.failed });
      });
    }
  }

  #isShown(seat: Seat): boolean {
    return exposureOf(seat, this.#client.game.view, this.#trays, this.#settings) === "shown";
  }

  /** Most reasons would tell the table whether the card is held. */
  #refuseCard(seat: Seat, refusal: Refusal | null): void {
    if (refusal?.code === "not-your-turn" || refusal?.code === "wrong-phase") this.refuse(seat, refusal);
    else
      this.#trays.tell(seat, (words) =>
        refusal && this.#isShown(seat) ? refusalText(refusal, words) : words.table.cannotPlay,
      );
  }

  #conclude(seat: Seat, reply: Reply, onDone?: () => void): void {
    if (reply.type === "refused" && reply.refusal) this.refuse(seat, reply.refusal);
    else if (reply.type === "done") onDone?.();
  }
}
