/** The turn clock. Its two elements count down by themselves, so the table is not drawn again each second. */

import { css, html, LitElement, nothing } from "lit";
import { icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import type { Words } from "../../text/words.ts";
import { define } from "../../ui/define.ts";
import { theme } from "../../ui/theme/index.ts";
import type { Countdown } from "../client.ts";
import type { Context } from "../context.ts";

const WARNING_SECONDS = 10;
/** A bot can finish a turn faster than anyone can read that it did. */
const NOTICE_MS = 4000;

const msLeft = ({ state, left, at }: Countdown) =>
  Math.max(0, state === "running" ? left - (performance.now() - at) : left);
const secondsLeft = (clock: Countdown) => Math.ceil(msLeft(clock) / 1000);
const isShort = (clock: Countdown) => clock.state === "running" && secondsLeft(clock) <= WARNING_SECONDS;

/** Draws itself again whenever one of its clocks shows another second. */
abstract class Ticking extends LitElement {
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected abstract get waits(): number[];

  protected static untilTick(clock: Countdown | undefined): number[] {
    return clock?.state === "running" && msLeft(clock) > 0 ? [msLeft(clock) % 1000 || 1000] : [];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override updated(): void {
    const { waits } = this;
    clearTimeout(this.#timer);
    if (waits.length > 0 && this.isConnected)
      this.#timer = setTimeout(() => this.requestUpdate(), Math.ceil(Math.min(...waits)));
  }
}

class ClockFace extends Ticking {
  static override properties = { clock: { attribute: false } };
  static override styles = css`
    :host { flex: none; font-size: max(13px, 0.8em); }
    span {
      display: block;
      padding: 0 0.3em;
      border: 1px solid transparent;
      border-radius: 0.5em;
      background: var(--ink);
      color: var(--paper-light);
      font-variant-numeric: tabular-nums;
      font-weight: 700;
      line-height: 1.15;
    }
    .stopped { border: 1px dashed var(--ink-soft); background: var(--paper-light); color: var(--ink-soft); }
    .short, .out { background: var(--danger); color: var(--on-strong); }
  `;

  declare clock: Countdown;

  protected get waits(): number[] {
    return Ticking.untilTick(this.clock);
  }

  protected override render() {
    const seconds = secondsLeft(this.clock);
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    return html`<span class=${isShort(this.clock) ? "short" : this.clock.state}>${digits}</span>`;
  }
}

type Timed = { seat: Seat; name: string; isHere: boolean; clock: Countdown | undefined };

/** The clocks in words: the time left and a warning for screen readers, and for all whose time has run out. */
class ClockNotes extends Ticking {
  static override properties = { seats: { attribute: false }, text: { attribute: false } };
  static override styles = [
    theme,
    css`
      :host { position: absolute; z-index: 5; grid-area: board; inset: 8px 8px auto; pointer-events: none; }
      .notices { display: grid; justify-items: center; gap: 4px; }
      .notice {
        display: flex;
        align-items: center;
        gap: 8px;
        margin: 0;
        padding: 4px 10px;
        border: 2px solid var(--danger);
        border-radius: 12px;
        background: var(--paper-light);
        color: var(--ink);
        font-weight: 600;
      }
      button { flex: none; pointer-events: auto; }
    `,
  ];

  declare seats: Timed[];
  declare text: Words["clock"];
  declare takeBack: (seat: Seat) => void;
  /** When each seat's notice goes. */
  readonly #noticeEnds = new Map<Seat, number>();
  #out: Seat[] = [];

  protected get waits(): number[] {
    const ends = [...this.#noticeEnds.values()].map((end) => end - performance.now());
    return [...ends, ...this.seats.flatMap(({ clock, isHere }) => (isHere ? Ticking.untilTick(clock) : []))];
  }

  protected override willUpdate(): void {
    const now = performance.now();
    for (const seat of this.#out) this.#noticeEnds.set(seat, now + NOTICE_MS);
    this.#out = this.seats.filter(({ clock }) => clock?.state === "out").map(({ seat }) => seat);
    for (const { seat, clock } of this.seats) {
      if (clock || (this.#noticeEnds.get(seat) ?? 0) <= now) this.#noticeEnds.delete(seat);
    }
  }

  /** The map moves clear of a notice. */
  protected override updated(): void {
    super.updated();
    const isShown = this.#out.length + this.#noticeEnds.size > 0;
    if (!isShown && !this.hasAttribute("data-shown")) return;
    this.toggleAttribute("data-shown", isShown);
    this.dispatchEvent(new Event("clock-notes", { bubbles: true }));
  }

  #notice({ seat, name, isHere }: Timed) {
    const isOut = this.#out.includes(seat);
    if (!isOut && !this.#noticeEnds.has(seat)) return nothing;
    const back = html`<button type="button" class="primary" data-action="take-back" value=${seat}
      @click=${() => this.takeBack(seat)}>${this.text.takeBack}</button>`;
    return html`<p class="notice">${icon("bot")}<span>${this.text.ranOut(name)}</span>${isOut && isHere ? back : nothing}</p>`;
  }

  protected override render() {
    const { text, seats } = this;
    const own = seats.flatMap(({ name, clock, isHere }) => (isHere && clock ? { name, clock } : []));
    return html`<div class="notices" aria-live="polite">${seats.map((each) => this.#notice(each))}</div>
      <div class="visually-hidden" aria-live="polite">${own.map(({ name, clock }) =>
        isShort(clock) ? html`<p>${text.nearlyOut(name)}</p>` : nothing,
      )}</div>
      ${own.map(({ name, clock }) => html`<p class="visually-hidden" role="timer">${text.left(name, secondsLeft(clock))}</p>`)}`;
  }
}

define("hexshore-clock", ClockFace);
define("hexshore-clock-notes", ClockNotes);

/** For beside a name. Screen readers get `clockNotes` instead, or a plaque's label would change each second. */
export function clockFace({ game }: Context, seat: Seat) {
  const clock = game.clocks[seat];
  return clock
    ? html`<hexshore-clock data-clock=${seat} aria-hidden="true" .clock=${clock}></hexshore-clock>`
    : nothing;
}

/** It lies over the top of the board, once the host has told of any clock. */
export function clockNotes({ game, view, words, commands }: Context) {
  if (!game.isTimed) return nothing;
  const seats = seatsOf(view).map(
    (seat): Timed => ({
      seat,
      name: playerAt(view, seat).name,
      isHere: game.grant.seats.includes(seat),
      clock: game.clocks[seat],
    }),
  );
  return html`<hexshore-clock-notes .seats=${seats} .text=${words.clock}
    .takeBack=${(seat: Seat) => commands.takeBack(seat)}></hexshore-clock-notes>`;
}
