import type { RecentMove } from "../board/recent-moves.ts";
import type { GameEvent, TableView } from "../engine/index.ts";
import type { Grant } from "../protocol/grant.ts";
import type { Quotes, Update } from "../protocol/messages.ts";
import type { Connect } from "../protocol/transport.ts";
import { withGivenNames } from "../text/given-names.ts";
import type { Words } from "../text/words.ts";
import type { GameState } from "./client.ts";
import { HostClient } from "./client.ts";
import { Commands } from "./commands.ts";
import { detailOf, displayOf } from "./events.ts";
import { lastMoves } from "./last-moves.ts";
import { sortHands, wantedSeats } from "./privacy.ts";
import { modeOf, seatedAt } from "./seating.ts";
import type { TableSettings } from "./settings.ts";
import { Trays } from "./trays.ts";

/** The element that draws the table. */
export type TableElement = TableSettings & {
  /** Whether there is room for a tray on every edge. */
  readonly roomy: boolean;
  readonly words: Words;
  requestUpdate(): void;
  /** Someone acted. `events` are an onlooker's, and `before` is the view that they have changed. */
  played(events: GameEvent[], before: TableView): void;
};

/** What the parts of a table draw from and act through, once the host has sent the game. */
export type TableModel = {
  game: GameState;
  trays: Trays;
  commands: Commands;
  /** Where the rivals have just played. */
  recentMoves: RecentMove[];
  /** The latest events that deserve more than a line in the log. */
  headlines: GameEvent[];
};

const isSameGrant = (a: Grant, b: Grant) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Keeps the trays in step with the game, and the hands asked of the host in step with the trays. */
export class Controller {
  model: TableModel | undefined;
  readonly #element: TableElement;
  readonly client: HostClient;
  /** The players want to sit around a screen that is too small, and have been told so. */
  #cramped = false;
  /** The trays of the table's last connection, until this one has its own. */
  #former: Trays | undefined;

  constructor(connect: Connect, element: TableElement, former?: Trays) {
    this.#element = element;
    this.#former = former;
    this.client = new HostClient(connect, (game, update) => this.#hear(game, update));
  }

  /** Call when a setting or the room has changed. */
  refresh(): void {
    const { model } = this;
    if (!model) return;
    this.#seat(model.trays);
    this.client.showHands(wantedSeats(this.client.game.view, model.trays, this.#element));
    const { game } = this.client;
    const worded = withGivenNames(game.view, this.#element.words);
    model.game = worded === game.view ? game : { ...game, view: worded };
    for (const [seat, secrets] of Object.entries(sortHands(game, model.trays, this.#element).hands)) {
      if (secrets?.player.hand) model.trays.fitDiscards(Number(seat), secrets.player.hand);
    }
    model.commands.fetchHints();
    model.commands.fetchReasons();
  }

  close(): void {
    this.client.close();
  }

  /** The render is asked for last, so that a host on this page has answered by the time it runs. */
  readonly #changed = (): void => {
    this.refresh();
    this.#element.requestUpdate();
  };

  #seat(trays: Trays): void {
    const { game } = this.client;
    const [before, wasCramped] = [trays.mode, this.#cramped];
    trays.mode = modeOf(game, seatedAt(game, trays.seated), this.#element);
    this.#cramped = trays.mode === "pass" && this.#element.seating === "around";
    // A peek must not turn into a whole hand.
    if (trays.mode !== before) trays.coverHands();
    if (this.#cramped && !wasCramped) trays.tell(trays.holder, ({ table }) => table.tooSmallToSit);
    if (wasCramped && !this.#cramped) trays.change(trays.holder, { note: null });
  }

  #hear(game: GameState, update: Update | undefined): void {
    if (!this.model || !isSameGrant(game.grant, this.model.trays.grant)) this.model = this.#firstModel(game);
    else if (update) this.#follow(this.model, update, game.bots.quotes);
    else if (game.bots.dice && game.grant.rights.includes("roll-for-bot") && !this.model.trays.dice) {
      const { seat, count } = game.bots.dice;
      this.model.trays.dice = { seat, action: null, count, dice: [] };
    }
    this.#changed();
  }

  #firstModel(game: GameState): TableModel {
    const trays = new Trays(game.view, game.grant, this.#element, this.#changed);
    if (this.#former) trays.inherit(this.#former);
    this.#former = undefined;
    const commands = new Commands(this.client, trays, this.#element);
    return { game, trays, commands, recentMoves: [], headlines: [] };
  }

  #follow(model: TableModel, update: Update, quotes: Quotes): void {
    const { actor, events } = update;
    this.#seat(model.trays);
    model.trays.follow(update, quotes);
    const headlines = events.filter(
      (event) => displayOf(event).headline || detailOf(event, update.view, this.#element.words),
    );
    // On a phone a headline lies on the log, where a player looks for what their roll has paid.
    const isOwnRoll = events.some((event) => event.type === "rolled" && model.trays.plays(event.seat));
    if (actor === null || isOwnRoll || headlines.length > 0) model.headlines = headlines;
    if (actor === null) return;
    model.recentMoves = lastMoves(model.recentMoves, update, model.trays.players);
    this.#element.played(events, model.game.view);
  }
}
