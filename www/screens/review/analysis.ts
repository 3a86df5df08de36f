/** The worker's review of a finished game, a seat at a time. */
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Decision, Seat, TurnChances } from "../../engine/index.ts";
import type { Replay } from "../../session/replay.ts";
import { runJob } from "../../worker/client.ts";
import type { ReviewProgress } from "../../worker/jobs.ts";

type Findings = { chances?: TurnChances[]; decisions: Map<Seat, Decision[]> };

/** Kept for as long as the game is open, since each seat takes seconds. */
const found = new WeakMap<Replay, Findings>();

export function findingsOf(game: Replay): Findings {
  const findings = found.get(game) ?? { decisions: new Map() };
  found.set(game, findings);
  return findings;
}

export class Analysis implements ReactiveController {
  /** The step that it has come to. */
  step = 0;
  failed = false;
  readonly #element: ReactiveControllerHost;
  #run: AbortController | undefined;

  constructor(element: ReactiveControllerHost) {
    this.#element = element;
    element.addController(this);
  }

  get running(): boolean {
    return this.#run !== undefined;
  }

  hostDisconnected(): void {
    this.cancel();
  }

  async start(game: Replay, seat: Seat): Promise<void> {
    this.cancel();
    const [findings, run] = [findingsOf(game), new AbortController()];
    [this.step, this.failed] = [0, false];
    if (findings.decisions.has(seat)) return;
    this.#run = run;
    const onProgress = (progress: ReviewProgress) => {
      if ("step" in progress) this.step = progress.step;
      else findings.chances ??= progress.chances;
      this.#element.requestUpdate();
    };
    try {
      const input = { save: game.save(), seat };
      findings.decisions.set(seat, await runJob("review", input, { signal: run.signal, onProgress }));
    } catch {
      if (!run.signal.aborted) this.failed = true;
    }
    if (this.#run === run) this.cancel();
  }

  cancel(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.#element.requestUpdate();
  }
}
