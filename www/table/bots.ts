import type { Action, Seat, View } from "../engine.ts";
import { think } from "../worker/client.ts";
import { humansOf, isHuman, playerAt, seatsOf } from "./seating.ts";
import type { Session } from "./session.ts";
import type { Pace } from "./settings.ts";

/** Keeps a slow device from holding up the game. */
export const THINKING_LIMIT_MS = 1000;

const PAUSE_MS: Record<Pace, number> = { normal: 1000, fast: 300, instant: 0 };

/** Discards and picks come a card at a time, and nobody needs to watch each one. */
const pauseFor = ({ phase }: View, pace: Pace): number =>
  PAUSE_MS[pace] / (phase === "discard" || phase === "pick" ? 5 : 1);

/** The bot to ask next. An active bot waits until the humans have answered its offers. */
function nextBot(view: View): Seat | undefined {
  const bots = view.waitingFor.filter((seat) => !isHuman(view, seat));
  const mayGoOn = view.phase === "discard" || bots.length === view.waitingFor.length;
  return bots.find((seat) => seat !== view.active) ?? (mayGoOn ? bots[0] : undefined);
}

/** A bot that is first to place a harbor would take away the humans' say on a dealt map. */
export function awaitsMapAgreement({ view, mapAgreed, settings }: Session): boolean {
  const open = view.mechanics.placedHarbors?.canRedeal === true && humansOf(view).length > 0;
  return open && !mapAgreed && settings.pace !== "instant" && nextBot(view) !== undefined;
}

/** Steps that need no thought: muted offers are declined, and bots go along with a redeal. */
function formality({ view, settings }: Session): { seat: Seat; action: Action } | undefined {
  const humans = humansOf(view);
  for (const offer of settings.muteBotOffers ? view.offers : []) {
    if (isHuman(view, offer.from) || offer.replyTo !== null) continue;
    const answered = [...offer.accepted, ...offer.declined];
    const seat = offer.to.find((to) => humans.includes(to) && !answered.includes(to));
    if (seat !== undefined) return { seat, action: { type: "decline", offer: offer.id } };
  }
  const { canRedeal = false, redealVotes = [] } = view.mechanics.placedHarbors ?? {};
  if (!canRedeal || humans.length === 0 || !humans.every((seat) => redealVotes.includes(seat)))
    return undefined;
  const seat = seatsOf(view).find((voter) => !redealVotes.includes(voter));
  return seat === undefined ? undefined : { seat, action: { type: "redeal" } };
}

/** Plays the bots' seats, one move at a time. */
export class BotDriver {
  /** The position being thought about. An answer for any other is dropped. */
  #job: { view: View } | null = null;

  /** Call after every change: starts the next move, or drops the one under way if it no longer applies. */
  follow(session: Session): void {
    const { view, settings } = session;
    if (settings.paused || session.dice) {
      this.stop();
      return;
    }
    const step = formality(session);
    const seat = step?.seat ?? (awaitsMapAgreement(session) ? undefined : nextBot(view));
    if (seat === undefined) this.stop();
    else if (this.#job?.view !== view) void this.#play(session, seat, step?.action);
  }

  stop(): void {
    this.#job = null;
  }

  async #play(session: Session, seat: Seat, formal: Action | undefined): Promise<void> {
    const job = { view: session.view };
    this.#job = job;
    const pause = formal ? 0 : pauseFor(job.view, session.settings.pace);
    const [choice] = await Promise.all([
      formal ?? choose(session, seat),
      new Promise((resolve) => setTimeout(resolve, pause)),
    ]);
    if (this.#job !== job || session.view !== job.view) return;
    const action = playable(session, seat, choice);
    if (action) session.attempt(seat, action);
  }
}

async function choose(session: Session, seat: Seat): Promise<Action | undefined> {
  const view = session.ownView(seat);
  const scripted = session.settings.guide?.botAction?.(view);
  if (scripted) return scripted;
  try {
    const level = playerAt(view, seat).bot ?? "normal";
    return (await think(view, { level, seed: view.step, maxMs: THINKING_LIMIT_MS })).action;
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

/** A bot that fails must not freeze the game: it passes where it can, and the fault is reported. */
function playable({ game }: Session, seat: Seat, choice: Action | undefined): Action | undefined {
  const refusal = choice && game.refusal(seat, choice);
  if (choice && (!refusal || refusal.code === "dice-needed")) return choice;
  if (refusal) reportError(new Error(`A bot's move was refused: ${refusal.message}`));
  const actions = game.actions(seat);
  return actions.find(({ type }) => ["end-turn", "roll", "decline"].includes(type)) ?? actions[0];
}
