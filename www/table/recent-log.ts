import type { Hands } from "../host/messages.ts";
import type { Words } from "../text/words.ts";
import type { GameState } from "./client.ts";
import { type LogLine, logLines, startOfLatest } from "./log-lines.ts";
import { readableLog } from "./privacy.ts";
import type { Mode } from "./seating.ts";

/** Enough events to fill a column. The whole log is worded only when it is opened. */
const RECENT_EVENTS = 36;

/** The end of the log in words, kept until the log, its reader or the language changes. */
export class RecentLog {
  #source: unknown[] = [];
  #lines: LogLine[] = [];

  lines(game: GameState, hands: Hands, mode: Mode, words: Words): LogLine[] {
    const source = [game.log, words, mode === "solo" && Object.values(hands).find(Boolean)];
    if (source.some((part, index) => part !== this.#source[index])) {
      const events = readableLog(game, hands, mode, startOfLatest(game.log, RECENT_EVENTS));
      [this.#source, this.#lines] = [source, logLines(events, game.view, words)];
    }
    return this.#lines;
  }
}
