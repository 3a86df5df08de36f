import {
  type Action,
  applyBatch,
  type Chance,
  type Game,
  type GameEvent,
  type Level,
  pieceRefusal,
  type Refusal,
  type Seat,
  type TableView,
  tableView,
  tradeRefusal,
  undoSeat,
} from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Intent, Secrets, Update } from "../protocol/messages.ts";
import { Questions, type Topic, topicOf } from "./questions.ts";

/** A game, with what tables are told of it worked out once for each change. */
export class LiveGame {
  readonly engine: Game;
  view: TableView;
  /** An onlooker's. */
  log: GameEvent[];
  readonly questions: Questions;
  readonly #secrets = new Map<Seat, Secrets>();
  /** Each seat's sightings among the first `read` events of the log. */
  readonly #sightings = new Map<Seat, { read: number; found: Secrets["sightings"] }>();

  constructor(engine: Game) {
    this.engine = engine;
    this.view = tableView(engine, null);
    this.log = engine.history(null);
    this.questions = new Questions(this.view);
  }

  /** What a table that has the first `kept` events lacks. */
  updateFrom(kept: number, actor: Seat | null = null): Update {
    const [{ version }, events] = [this.questions, this.log.slice(kept)];
    return { version, view: this.view, kept, events, actor, undoSeat: undoSeat(this.engine) };
  }

  /** Throws the engine's refusal, and then nothing has changed. */
  apply(seat: Seat, actions: Action[], chance?: Chance): Update {
    applyBatch(this.engine, seat, actions, chance);
    const kept = this.log.length;
    this.log = [...this.log, ...this.engine.history(null, this.view.step + 1)];
    this.#look(seat, [topicOf(actions[0]), "undo"]);
    return this.updateFrom(kept, seat);
  }

  undo(seat: Seat): Update | undefined {
    if (!this.engine.undo(seat)) return undefined;
    this.#look(seat, ["move", "undo"]);
    this.log = this.log.filter(({ step }) => step <= this.view.step);
    this.#sightings.clear();
    return this.updateFrom(this.log.length);
  }

  setPlayer(seat: Seat, bot: Level | null): Update {
    this.engine.setPlayer(seat, { bot });
    this.#look();
    return this.updateFrom(this.log.length);
  }

  refusal(seat: Seat, intent: Intent): Refusal | null {
    switch (intent.type) {
      case "action":
        return this.engine.refusal(seat, intent.action);
      case "piece":
        return pieceRefusal(this.engine, seat, intent.piece, intent.withHand);
      case "trade":
        return tradeRefusal(this.engine, seat);
    }
  }

  secretsOf(seat: Seat): Secrets {
    const secrets = this.#secrets.get(seat) ?? {
      player: playerAt(tableView(this.engine, seat), seat),
      actions: this.engine.actions(seat),
      sightings: this.#sightingsOf(seat),
    };
    this.#secrets.set(seat, secrets);
    return secrets;
  }

  /** Found by comparing the two logs, so that only the engine knows which events have secrets. */
  #sightingsOf(seat: Seat): Secrets["sightings"] {
    const { read, found } = this.#sightings.get(seat) ?? { read: 0, found: [] };
    const next = this.log[read];
    const fresh = (next ? this.engine.history(seat, next.step) : [])
      .map((event, offset) => ({ index: read + offset, event }))
      .filter(({ index, event }) => JSON.stringify(event) !== JSON.stringify(this.log[index]));
    const all = [...found, ...fresh];
    this.#sightings.set(seat, { read: this.log.length, found: all });
    return all;
  }

  #look(actor?: Seat, answered?: Topic[]): void {
    this.view = tableView(this.engine, null);
    this.questions.follow(this.view, actor, answered);
    this.#secrets.clear();
  }
}
