import type { Level, Options, TableView } from "../engine/index.ts";
import { levels } from "../engine/players.ts";
import { notesFrom } from "../storage/game-notes.ts";
import type { Revision } from "../storage/game-store.ts";
import { fields, oneOf } from "../storage/web-storage.ts";

const levelsIn = (options: Options | null) =>
  Array.isArray(options?.players)
    ? options.players.map((player) => oneOf(levels, fields(player).bot) ?? null)
    : undefined;

/** Who sat down to the game. The first release noted no takeover, but kept the options. */
export function lineupOf({ players }: TableView, { notes, options }: Revision): (Level | null)[] {
  const lineup = notesFrom(notes).lineup ?? levelsIn(options);
  return lineup?.length === players.length ? lineup : players.map(({ bot }) => bot);
}
