/** What the public log gives a captain to take personally. What a bot then does about it is the engine's affair. */

import type { GameEvent, Seat, TableView } from "../engine/index.ts";

/**
 * `tricked`: lost to a Monopoly what it had just traded for. `wary`: turns down the one who played it.
 * `hounded`: robbed by the same thief again. `avenged`: robs one who tricked or hounded it.
 * `snubbed`: turned down time after time.
 */
export type Feeling = "tricked" | "wary" | "hounded" | "avenged" | "snubbed";

type Occasion = { seat: Seat; feeling: Feeling; about: Seat };

/** For how many rounds a trick is still spoken of. */
const WARY_ROUNDS = 6;
const SNUBS = 4;

const pair = (seat: Seat, about: Seat) => `${seat} ${about}`;

export class Quarrels {
  readonly #view: TableView;
  readonly #makers = new Map<number, Seat>();
  readonly #lastThief = new Map<Seat, Seat>();
  /** These two go by `pair`. */
  readonly #unavenged = new Set<string>();
  readonly #refusals = new Map<string, number>();
  #last: GameEvent | undefined;

  constructor(view: TableView) {
    this.#view = view;
  }

  /** Takes each event of the log in order. */
  note(event: GameEvent, turn: number): Occasion[] {
    const last = this.#last;
    this.#last = event;
    switch (event.type) {
      case "monopolized": {
        const victims = this.#view.tricks.find((trick) => trick.turn === turn)?.victims ?? [];
        return victims.map((seat) => this.#wrong(seat, "tricked", event.seat));
      }
      case "stole":
        // Two cards that are taken together are one theft.
        return last?.type === "stole" && last.from === event.from && last.seat === event.seat
          ? []
          : this.#theft(event.seat, event.from);
      case "offered":
        this.#makers.set(event.offer, event.seat);
        return [];
      case "offer-declined":
        return this.#refusal(event.seat, this.#makers.get(event.offer), turn);
      case "traded":
        this.#refusals.delete(pair(event.seat, event.with));
        this.#refusals.delete(pair(event.with, event.seat));
        return [];
      default:
        return [];
    }
  }

  #wrong(seat: Seat, feeling: Feeling, about: Seat): Occasion {
    this.#unavenged.add(pair(seat, about));
    return { seat, feeling, about };
  }

  #theft(thief: Seat, victim: Seat): Occasion[] {
    const isAgain = this.#lastThief.get(victim) === thief;
    this.#lastThief.set(victim, thief);
    const occasions = isAgain ? [this.#wrong(victim, "hounded", thief)] : [];
    if (this.#unavenged.delete(pair(thief, victim)))
      occasions.push({ seat: thief, feeling: "avenged", about: victim });
    return occasions;
  }

  #refusal(seat: Seat, maker: Seat | undefined, turn: number): Occasion[] {
    if (maker === undefined) return [];
    const { tricks, players } = this.#view;
    const isWary = tricks.some(
      (trick) =>
        trick.seat === maker &&
        trick.victims.includes(seat) &&
        trick.turn < turn &&
        turn <= trick.turn + WARY_ROUNDS * players.length,
    );
    if (isWary) return [{ seat, feeling: "wary", about: maker }];
    const refusals = (this.#refusals.get(pair(maker, seat)) ?? 0) + 1;
    this.#refusals.set(pair(maker, seat), refusals);
    return refusals % SNUBS === 0 ? [{ seat: maker, feeling: "snubbed", about: seat }] : [];
  }
}
