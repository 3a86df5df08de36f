import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import { knightsDeeds } from "../engine/knights.ts";
import { hasToAnswer } from "../engine/offers.ts";
import { humansOf, isHuman } from "../engine/players.ts";
import type { Clocks } from "../protocol/messages.ts";
import type { LiveGame } from "./live-game.ts";

/** Nobody should have to wait minutes for a yes or a no. */
const LONGEST_ANSWER_MS = 30_000;
/** Between a bot's moves for a person: brisk, but slow enough to step in. */
const STEP_MS = 800;

/** What earns fresh time. A turn can hold only so many of these, unlike offers and trades. */
const PROGRESS: readonly GameEvent["type"][] = [
  "rolled",
  "built",
  "card-bought",
  "card-played",
  "robber-moved",
  "pirate-moved",
  "harbor-placed",
  "wonder-built",
  "redealt",
  ...knightsDeeds,
];

/** How far the game has come, as a number that each new turn and each piece of progress raises. */
function progressOf(log: readonly GameEvent[]): number {
  const start = log.findLastIndex(({ type }) => type === "turn-started");
  const turns = log.filter(({ type }) => type === "turn-started").length;
  return turns * 2 ** 16 + log.slice(start + 1).filter(({ type }) => PROGRESS.includes(type)).length;
}

const turnOf = ({ turn, active, prompt }: TableView) =>
  [turn, active, prompt.phase === "setup" && prompt.round].join();

/** What a person's time runs for. `waiting` is for answers to their own offers. */
export type Duty = "move" | "answer" | "vote" | "waiting";

/** Time is kept by account, so that going back to a decision does not begin it afresh. */
type Charge = { seat: Seat; duty: Duty; account: string; allowed: number };

export type Conditions = {
  seconds: number;
  /** The game is paused, or nobody is there to see it. */
  stopped: boolean;
  /** The bots wait for the people to finish a vote. */
  voting: boolean;
  /** The seats at each table. */
  tables: Seat[][];
};

type Listener = {
  /** Makes one move for the seat, unless it has ceased to be due by the time that it is chosen. */
  ranOut(seat: Seat, duty: Duty, isDue: () => boolean): Promise<void>;
  statusChanged(): void;
};

const now = () => Math.round(performance.now());

/** Keeps the time of each person whom the game awaits. */
export class TurnClock {
  readonly #game: LiveGame;
  readonly #listener: Listener;
  #conditions: Conditions = { seconds: 0, stopped: true, voting: false, tables: [] };
  readonly #spent = new Map<string, number>();
  /** What has been running since `#since`. */
  #charges: Charge[] = [];
  #since = 0;
  /** Undo does not lower it, so a move made again earns nothing. */
  #furthest = -1;
  #turn = "";
  /** Those for whom a bot is finishing this turn. */
  readonly #late = new Set<Seat>();
  /** Those who have come back since the last progress, and had fresh time for it. */
  readonly #forgiven = new Set<Seat>();
  /** Those whose move is being chosen. */
  readonly #moving = new Set<Seat>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #told = "{}";

  constructor(game: LiveGame, listener: Listener) {
    this.#game = game;
    this.#listener = listener;
  }

  get status(): Clocks {
    return this.#statusAt(now());
  }

  /** Call after every change. */
  follow(conditions = this.#conditions): void {
    this.#settle();
    this.#conditions = conditions;
    if (conditions.seconds > 0) this.#noteProgress();
    const isOn = conditions.seconds > 0 && !conditions.stopped;
    this.#charges = isOn ? this.#awaited().flatMap((seat) => this.#chargeFor(seat) ?? []) : [];
    const waits = this.#charges.filter(({ seat }) => !this.#moving.has(seat)).map((each) => this.#left(each));
    clearTimeout(this.#timer);
    if (waits.length > 0) this.#timer = setTimeout(() => this.#expire(), Math.min(...waits));
    this.#tell();
  }

  /** The person is back. They get fresh time only once between two pieces of progress. */
  takeBack(seat: Seat): void {
    if (!this.#late.delete(seat)) return;
    this.#settle();
    if (!this.#forgiven.has(seat)) {
      for (const account of this.#spent.keys())
        if (account.startsWith(`${seat} `)) this.#spent.delete(account);
    }
    this.#forgiven.add(seat);
    this.follow();
  }

  stop(): void {
    this.follow({ ...this.#conditions, seconds: 0 });
  }

  #settle(): void {
    const [before, after] = [this.#since, now()];
    for (const { account } of this.#charges) {
      this.#spent.set(account, (this.#spent.get(account) ?? 0) + after - before);
    }
    this.#since = after;
  }

  #noteProgress(): void {
    const [progress, turn] = [progressOf(this.#game.log), turnOf(this.#game.view)];
    if (turn !== this.#turn) this.#late.clear();
    this.#turn = turn;
    if (progress <= this.#furthest) return;
    this.#furthest = progress;
    this.#spent.clear();
    this.#forgiven.clear();
  }

  #awaited(): Seat[] {
    const { view } = this.#game;
    return this.#conditions.voting ? humansOf(view) : view.waitingFor.filter((seat) => isHuman(view, seat));
  }

  #left({ account, allowed }: Charge): number {
    return Math.max(0, allowed - (this.#spent.get(account) ?? 0));
  }

  /** The decision that a seat is awaited for. */
  #decisionOf(seat: Seat): Charge {
    const { view } = this.#game;
    const allowed = this.#conditions.seconds * 1000;
    if (this.#conditions.voting) return { seat, duty: "vote", account: `${seat} vote`, allowed };
    const offer = seat !== view.active && view.offers.find((each) => hasToAnswer(each, seat));
    if (view.phase !== "main" || !offer)
      return { seat, duty: "move", account: `${seat} ${view.phase}`, allowed };
    // A person's offers are bounded by that person's clock. A bot has none, so its offers share one account.
    const account = `${seat} offer ${isHuman(view, offer.from) ? offer.id : "of a bot"}`;
    return { seat, duty: "answer", account, allowed: Math.min(allowed, LONGEST_ANSWER_MS) };
  }

  #chargeFor(seat: Seat): Charge | undefined {
    const { phase, prompt, waitingFor } = this.#game.view;
    const decision = this.#decisionOf(seat);
    if (decision.duty === "vote") return decision;
    if (this.#late.has(seat)) {
      const allowed = "owed" in prompt || phase === "pick" ? STEP_MS / 4 : STEP_MS;
      return { ...decision, account: `${seat} step`, allowed };
    }
    if (phase === "main" && decision.duty === "move") {
      // Waiting is free for as long again as a decision may take, or else offers could hold the game for ever.
      const waiting: Charge = { ...decision, duty: "waiting", account: `${seat} waiting` };
      return waitingFor.length > 1 && this.#left(waiting) > 0 ? waiting : decision;
    }
    // People who share a device may have to pass it on, so they are timed one after another.
    const ahead = this.#awaited().slice(0, this.#awaited().indexOf(seat));
    const shares = (table: Seat[]) => table.includes(seat) && ahead.some((other) => table.includes(other));
    return this.#conditions.tables.some(shares) ? undefined : decision;
  }

  #expire(): void {
    this.#settle();
    const due = this.#charges.find(
      (charge) => charge.duty !== "waiting" && !this.#moving.has(charge.seat) && this.#left(charge) === 0,
    );
    if (due) void this.#moveFor(due);
    else this.follow();
  }

  async #moveFor({ seat, duty }: Charge): Promise<void> {
    // To ignore an offer is a way to say no, and no sign that someone has left.
    if (duty === "move") this.#late.add(seat);
    this.#moving.add(seat);
    this.follow();
    const isDue = () => this.#late.has(seat) && this.#charges.some((charge) => charge.seat === seat);
    try {
      await this.#listener.ranOut(seat, duty, isDue);
    } finally {
      this.#settle();
      this.#spent.delete(`${seat} step`);
      this.#moving.delete(seat);
      this.follow();
    }
  }

  #statusAt(time: number): Clocks {
    const clockOf = (seat: Seat): Clocks[Seat] => {
      const charge = this.#charges.find((each) => each.seat === seat && each.duty !== "waiting");
      if (!charge) return { state: "stopped", left: this.#left(this.#decisionOf(seat)) };
      if (this.#late.has(seat)) return { state: "out", left: 0 };
      return { state: "running", left: Math.max(0, this.#left(charge) - (time - this.#since)) };
    };
    const timed = this.#conditions.seconds > 0 ? this.#awaited() : [];
    return Object.fromEntries(timed.map((seat) => [seat, clockOf(seat)]));
  }

  /** Tables count down by themselves, so they are told only when a deadline moves. That is the time left at 0. */
  #tell(): void {
    const before = this.#told;
    this.#told = JSON.stringify(this.#statusAt(0));
    if (this.#told !== before) this.#listener.statusChanged();
  }
}
