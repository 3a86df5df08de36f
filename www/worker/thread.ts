import { expose, type Remote, wrap } from "comlink";
import type { JobInput, JobName, JobResult } from "./jobs.ts";
import type { Run } from "./worker.ts";
// Inline, because a worker's script must be a blob when the game comes from another origin or from a file.
import EngineWorker from "./worker.ts?worker&inline";

export class WorkerLost extends Error {
  readonly code = "no-worker";

  constructor() {
    super(
      "The game's worker has stopped, or the page does not let it start. A policy needs `worker-src blob:`.",
    );
  }
}

/** One worker. Comlink would wait for ever on a call to one that has ended, and this rejects it. */
export class Thread {
  hasAnswered = false;
  readonly #worker: Worker | undefined;
  readonly #run: Remote<Run> | undefined;
  readonly #waiting = new Set<(reason: unknown) => void>();
  readonly #patienceMs: number;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #stopped: { reason: unknown } | undefined;

  /** A browser short of memory ends a worker without a word, so one that is silent for `patienceMs` counts as lost. */
  constructor(patienceMs: number, onProgress?: (progress: never) => void) {
    this.#patienceMs = patienceMs;
    try {
      this.#worker = new EngineWorker();
    } catch {
      // Older WebKit throws where other browsers fire `error`.
      this.stop(new WorkerLost());
      return;
    }
    this.#worker.addEventListener("error", () => this.stop(new WorkerLost()));
    this.#worker.addEventListener("message", () => {
      this.hasAnswered = true;
      this.#watch();
    });
    this.#run = wrap<Run>(this.#worker);
    expose((progress: never) => void onProgress?.(progress), this.#worker);
  }

  run<Name extends JobName>(
    module: WebAssembly.Module,
    name: Name,
    input: JobInput<Name>,
  ): Promise<JobResult<Name>> {
    if (this.#stopped) return Promise.reject(this.#stopped.reason);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      if (this.#waiting.size === 1) this.#watch();
      this.#run?.(module, name, input)
        .finally(() => {
          this.#waiting.delete(reject);
          this.#watch();
        })
        .then(
          (result) => resolve(result as JobResult<Name>),
          (failure) => reject(Object.assign(new Error(failure.message), failure)),
        );
    });
  }

  stop(reason?: unknown): void {
    this.#stopped = { reason };
    this.#worker?.terminate();
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.#waiting.size > 0)
      this.#watchdog = setTimeout(() => this.stop(new WorkerLost()), this.#patienceMs);
  }
}
