import type { Game, Options } from "../engine.ts";
import { downloadSave } from "../storage/files.ts";
import { Keeper, type KeeperNews } from "../storage/keeper.ts";
import type { Shelf, Ticket } from "../storage/shelf.ts";

/** The game on the table, and how its saving stands. */
export class OpenGame {
  readonly game: Game;
  readonly keeper: Keeper;
  /** Why the latest moves are not stored, if they are not. */
  trouble: "storage-full" | "storage-refused" | null = null;
  /** Another tab has taken the game over. */
  elsewhere = false;

  constructor(game: Game, shelf: Shelf, ticket: Ticket, changed: (news: KeeperNews) => void) {
    this.game = game;
    this.keeper = new Keeper(shelf, game, ticket, (news) => {
      if (news === "saved" && !this.trouble) return;
      if (news === "elsewhere") this.elsewhere = true;
      else if (news === "saved") this.trouble = null;
      else if (news !== "copied") this.trouble = news;
      changed(news);
    });
    if (ticket.revision === 0) this.keeper.noteChange();
  }

  /** Options for another game like this one. An imported game on a custom map has none. */
  rematch(): Options | null {
    const { scenario, players, edition, diceKind, target } = this.game.view(null);
    const setup = this.keeper.ticket.options ?? (scenario.id && { scenario: scenario.id });
    if (!setup) return null;
    const crew = players.map(({ name, color, bot }) => ({ name, color, bot }));
    return { ...setup, players: crew, edition, dice: diceKind, target };
  }

  download(): void {
    downloadSave(this.game.save(), this.game.view(null).scenario.id);
  }
}
