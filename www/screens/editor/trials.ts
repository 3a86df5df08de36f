import type { ReactiveController, ReactiveControllerHost } from "lit";
import { patchesOf } from "../../draft/areas.ts";
import type { Edition, Expansion, Role, Trial } from "../../engine/index.ts";
import { runJob } from "../../worker/client.ts";
import type { EditorState } from "./state.ts";

export const GAMES_PER_RUN = 100;

/** An area, and the share of the games in which somebody got there. */
export type Reach = { kind: Role | "fog"; hexes: string[]; share: number };

type Subject = { toml: string; players: number; edition: Edition | undefined; expansions: Expansion[] };

/** Bots playing a draft in a worker, and the games that they have finished. */
export class Trials implements ReactiveController {
  games: Trial[] = [];
  subject: Subject | undefined;
  /** How many games there will be when the run ends. */
  goal = 0;
  failure: unknown;
  readonly #host: ReactiveControllerHost;
  #run: AbortController | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get running(): boolean {
    return this.#run !== undefined;
  }

  hostDisconnected(): void {
    this.cancel();
  }

  /** Adds to the games so far, if they were of the same thing. The seeds count up, so a test repeats. */
  async start(subject: Subject): Promise<void> {
    this.cancel();
    if (JSON.stringify(subject) !== JSON.stringify(this.subject)) this.games = [];
    const run = new AbortController();
    [this.subject, this.#run, this.failure] = [subject, run, undefined];
    this.goal = this.games.length + GAMES_PER_RUN;
    const onProgress = (game: Trial) => {
      this.games.push(game);
      this.#host.requestUpdate();
    };
    const input = { ...subject, firstSeed: this.games.length, games: GAMES_PER_RUN };
    await runJob("trials", input, { signal: run.signal, onProgress }).catch((error: unknown) => {
      if (!run.signal.aborted) this.failure = error;
    });
    if (this.#run === run) this.cancel();
  }

  /** The games already played are kept. */
  cancel(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.#host.requestUpdate();
  }

  /** Results are of one exact file and its expansions, and go as soon as either changes. */
  keepOnlyFor(toml: string, expansions: Expansion[]): void {
    const { subject } = this;
    if (!subject || (subject.toml === toml && subject.expansions.join() === expansions.join())) return;
    this.cancel();
    [this.games, this.subject, this.failure] = [[], undefined, undefined];
  }

  shareOf(test: (game: Trial) => boolean | number): number {
    return this.games.reduce((sum, game) => sum + Number(test(game)), 0) / this.games.length;
  }

  reaches({ sketch, survey }: EditorState): Reach[] {
    const fog = sketch.cells.filter(({ terrain }) => terrain === "fog").map(({ at }) => at);
    const areas = [
      ...survey.regions.map(({ role, hexes }) => ({ kind: role, hexes })),
      ...patchesOf(fog).map((hexes) => ({ kind: "fog" as const, hexes })),
    ];
    return areas
      .filter(({ hexes }) => hexes.length > 0 && this.games.length > 0)
      .map((area) => ({
        ...area,
        share: this.shareOf(({ reached }) => area.hexes.some((at) => reached.includes(at))),
      }));
  }
}
