import type { Seat } from "../engine/index.ts";
import { seatsOf } from "../engine/players.ts";
import { type Grant, rights } from "../protocol/grant.ts";
import type { Hands, Reply, TableRequest, Update } from "../protocol/messages.ts";
import type { LiveGame } from "./live-game.ts";
import { FORBIDDEN, withoutHand } from "./replies.ts";

/** What one connection may do and see. */
export class Access {
  readonly grant: Grant;
  readonly #game: LiveGame;
  readonly #handsAreOpen: () => boolean;
  /** The hands that it has asked for, and the request in which it did. */
  #wanted = { seats: [] as Seat[], id: -1 };

  constructor(grant: Grant, game: LiveGame, handsAreOpen: () => boolean) {
    this.grant = structuredClone(grant);
    this.#game = game;
    this.#handsAreOpen = handsAreOpen;
  }

  allows(request: TableRequest): boolean {
    const right = rights.find((each) => each === request.type);
    if (right && !this.grant.rights.includes(right)) return false;
    switch (request.type) {
      case "act":
      case "undo":
      case "check":
      case "ask-terms":
      case "take-back":
        return this.#plays(request.seat);
      case "hint":
        return this.#mayHearHint(request.seat);
      case "set-player":
        return this.#holds(request.seat);
      case "show-hands":
        return this.#handsAreOpen() || request.seats.every((seat) => this.#holds(seat));
      case "roll-for-bot":
      case "release-bots":
      case "hurry":
        return true;
    }
  }

  /** Says whether it was taken: a request that a later one has overtaken must not uncover a hand again. */
  want(seats: Seat[], id: number): boolean {
    if (id < this.#wanted.id) return false;
    this.#wanted = { seats, id };
    return true;
  }

  /** A seat has passed between a person and a bot, so its hand must be asked for afresh. */
  cover(seat: Seat): void {
    if (!this.#handsAreOpen()) this.#wanted.seats = this.#wanted.seats.filter((each) => each !== seat);
  }

  get hands(): Hands {
    const shown = seatsOf(this.#game.view).filter((seat) => this.#sees(seat));
    return Object.fromEntries(shown.map((seat) => [seat, this.#game.secretsOf(seat)]));
  }

  filterUpdate(update: Update): Update {
    const { undoSeat } = update;
    const mayUndo = undoSeat !== null && this.#plays(undoSeat) && this.grant.rights.includes("undo");
    return mayUndo ? update : { ...update, undoSeat: null };
  }

  /** Call just before sending, since a hand may be covered while a reply is being worked out. */
  filterReply(request: TableRequest, reply: Reply): Reply {
    if (request.type === "hint" && !this.#mayHearHint(request.seat)) return FORBIDDEN;
    return "seat" in request && !this.#sees(request.seat) ? withoutHand(request, reply) : reply;
  }

  #holds(seat: Seat): boolean {
    return this.grant.seats.includes(seat) && seat < this.#game.view.players.length;
  }

  #plays(seat: Seat): boolean {
    return this.#holds(seat) && this.#game.view.players[seat]?.bot === null;
  }

  #sees(seat: Seat): boolean {
    return this.#wanted.seats.includes(seat) && (this.#handsAreOpen() || this.#plays(seat));
  }

  /** Advice tells of the hand that it is based on. Set-up has no secrets. */
  #mayHearHint(seat: Seat): boolean {
    return this.#plays(seat) && (this.#game.view.turn === 0 || this.#sees(seat));
  }
}
