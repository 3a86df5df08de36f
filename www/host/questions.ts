import type { Action, Seat, TableView } from "../engine/index.ts";

/** What a seat can be asked at one time: its next move, whether to undo, who plays it, and each open offer. */
export type Topic = "move" | "undo" | "player" | `offer ${number}`;

export function topicOf(action: Action | undefined): Topic {
  const offer = action?.type === "offer" ? action.replyTo : action && "offer" in action && action.offer;
  return typeof offer === "number" ? `offer ${offer}` : "move";
}

/** Each question, with all that would make it another one if it changed. What other seats answer is left out. */
function questionsFor(view: TableView, seat: Seat): [Topic, unknown][] {
  const { turn, active, prompt, waitingFor, offers, board } = view;
  const bot = view.players[seat]?.bot;
  const asked = "owed" in prompt ? { ...prompt, owed: prompt.owed[seat] } : prompt;
  const isAwaited = prompt.phase === "main" || waitingFor.includes(seat);
  // Until play begins, a vote can bring another map.
  const map = turn === 0 && board.hexes;
  return [
    ["move", [bot, turn, active, asked, isAwaited, map]],
    ["undo", bot],
    ["player", bot],
    ...offers.map(({ id, accepted, declined }): [Topic, unknown] => [
      `offer ${id}`,
      [bot, accepted.includes(seat), declined.includes(seat)],
    ]),
  ];
}

/** Numbers a game's changes, and knows since which of them each question has stood. */
export class Questions {
  version = 0;
  #open = new Map<string, { content: string; since: number }>();

  constructor(view: TableView) {
    this.follow(view);
  }

  /** Call after every change. A question that `actor` has `answered` is a new one, however like the last it looks. */
  follow(view: TableView, actor?: Seat, answered: Topic[] = []): void {
    const before = this.#open;
    this.version++;
    this.#open = new Map();
    for (const topic of answered) before.delete(`${actor} ${topic}`);
    for (const seat of view.players.keys()) {
      for (const [topic, facts] of questionsFor(view, seat)) {
        const [key, content] = [`${seat} ${topic}`, JSON.stringify(facts)];
        const old = before.get(key);
        this.#open.set(key, old?.content === content ? old : { content, since: this.version });
      }
    }
  }

  /** Whether the question that a table saw in that version is still the one being asked. */
  stands(seat: Seat, topic: Topic, version: number): boolean {
    const question = this.#open.get(`${seat} ${topic}`);
    return question !== undefined && question.since <= version && version <= this.version;
  }
}
