import { Game, type GameEvent, type Options, type Position, type TableView } from "../engine/index.ts";
import { Host } from "../host/host.ts";
import type { HostOptions } from "../host/settings.ts";
import { openVote } from "../mechanics/index.ts";
import { wholeTable } from "../protocol/grant.ts";
import type { Pace } from "../protocol/pace.ts";
import type { Connect } from "../protocol/transport.ts";
import { askForHint, askForTerms, think } from "../worker/client.ts";

const usual: HostOptions = {
  think,
  hint: askForHint,
  quote: askForTerms,
  isVoteOpen: (view) => openVote(view) !== undefined,
};

export const hostOf = (game: Game, script: Partial<HostOptions> = {}): Host =>
  new Host(game, { ...usual, ...script });

/** How a scripted game begins: from its deal, or from a position. */
export type Opening = { options: Options; position?: Position };

const gameAt = ({ options, position }: Opening): Game =>
  position ? Game.arrange(options, position) : Game.create(options);

/** A game in which a script stands in for the bots, for hints and for chance. It has no record, and is not stored. */
export class ScriptedGame {
  readonly #host: Host;

  constructor(from: Opening | string, script: Partial<HostOptions>, changed: () => void) {
    this.#host = hostOf(typeof from === "string" ? Game.load(from) : gameAt(from), script);
    this.#host.subscribe(changed);
  }

  readonly connect: Connect = () => this.#host.connect(wholeTable(this.view));

  get view(): TableView {
    return this.#host.view;
  }

  get log(): readonly GameEvent[] {
    return this.#host.log;
  }

  setPace(pace: Pace): void {
    this.#host.configure({ pace });
  }

  save(): string {
    return this.#host.read((game) => game.save());
  }

  close(): void {
    this.#host.close();
  }
}
