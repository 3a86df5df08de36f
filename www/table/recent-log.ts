import type { Hands } from "../protocol/messages.ts";
import type { Words } from "../text/words.ts";
import type { GameState } from "./client.ts";
import { type LogLine, logLines } from "./log-lines.ts";
import { readableLog } from "./privacy.ts";
import { type Remark, remarksIn } from "./remarks.ts";
import type { SeatingMode } from "./seating.ts";
import { startOfTurns, type Turn, turnsOf } from "./turns.ts";

/** The last round of the log: event by event for the ear, and turn by turn for the eye. */
export type Recent = { lines: LogLine[]; turns: Turn[]; remarks: Map<number, Remark> };

/** Kept until the log, its reader or the language changes. The whole log is worded only when it is opened. */
export class RecentLog {
  #source: unknown[] = [];
  #recent: Recent = { lines: [], turns: [], remarks: new Map() };

  read(game: GameState, hands: Hands, mode: SeatingMode, words: Words): Recent {
    const { log, view } = game;
    const source = [log, words, mode === "solo" && Object.values(hands).find(Boolean)];
    if (source.some((part, index) => part !== this.#source[index])) {
      // With paired turns, six wait as many as seven parts for their next.
      const reach = view.players.length + (view.pair ? 2 : 1);
      const events = readableLog(game, hands, mode, startOfTurns(log, reach));
      const lines = logLines(events, view, words);
      this.#source = source;
      this.#recent = { lines, turns: turnsOf(lines, view, words), remarks: remarksIn(log, view, words) };
    }
    return this.#recent;
  }
}
