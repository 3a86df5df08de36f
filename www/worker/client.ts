import type { Quote, Suggestion, SuggestOptions, Terms, View } from "../engine/index.ts";
import { loadEngine } from "../engine/load.ts";
import { jobs, type ThinkOptions } from "./jobs.ts";
import type { JobInput, JobName, JobProgress, JobResult, Reply, Request } from "./protocol.ts";
// Inline, because a worker's script must be a blob when the game comes from another origin or from a file.
import EngineWorker from "./worker.ts?worker&inline";

type Waiting = {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  onProgress?(progress: unknown): void;
};

/** A browser short of memory ends a worker without a word, so one that is silent this long counts as lost. */
const PATIENCE_MS = { think: 10_000, job: 120_000 };

class WorkerLost extends Error {
  readonly code = "no-worker";

  constructor() {
    super(
      "The game's worker has stopped, or the page does not let it start. A policy needs `worker-src blob:`.",
    );
  }
}

/** One worker and the requests that it has yet to answer. */
class Thread {
  hasAnswered = false;
  readonly #worker: Worker | undefined;
  readonly #waiting = new Map<number, Waiting>();
  readonly #patienceMs: number;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #nextId = 0;
  #stopped: { reason: unknown } | undefined;

  constructor(patienceMs: number) {
    this.#patienceMs = patienceMs;
    try {
      this.#worker = new EngineWorker();
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
      this.#worker.onerror = () => this.stop(new WorkerLost());
    } catch {
      // Older WebKit throws where other browsers fire `error`.
      this.stop(new WorkerLost());
    }
  }

  run<Name extends JobName>(
    module: WebAssembly.Module,
    name: Name,
    input: JobInput<Name>,
    onProgress?: (progress: JobProgress<Name>) => void,
  ): Promise<JobResult<Name>> {
    if (this.#stopped) return Promise.reject(this.#stopped.reason);
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#worker?.postMessage({ id, module, name, input } satisfies Request);
      this.#waiting.set(id, { resolve, reject, onProgress });
      if (this.#waiting.size === 1) this.#watch();
    });
  }

  stop(reason?: unknown): void {
    this.#stopped = { reason };
    this.#worker?.terminate();
    for (const waiting of this.#waiting.values()) waiting.reject(reason);
    this.#waiting.clear();
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.#waiting.size > 0)
      this.#watchdog = setTimeout(() => this.stop(new WorkerLost()), this.#patienceMs);
  }

  #receive(reply: Reply): void {
    const waiting = this.#waiting.get(reply.id);
    this.hasAnswered = true;
    if (reply.type !== "progress") this.#waiting.delete(reply.id);
    this.#watch();
    if (reply.type === "progress") waiting?.onProgress?.(reply.progress);
    else if (reply.type === "result") waiting?.resolve(reply.result);
    else waiting?.reject(Object.assign(new Error(reply.failure.message), reply.failure));
  }
}

let botThread: Thread | undefined;

/** Every game on the page shares one worker for its bots, which answers in order. */
async function askBot<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  job: (input: JobInput<Name>) => JobResult<Name>,
): Promise<JobResult<Name>> {
  const module = await loadEngine();
  botThread ??= new Thread(PATIENCE_MS.think);
  const thread = botThread;
  try {
    return await thread.run(module, name, input);
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
    // One that never worked is not tried again, or every move would wait for it.
    if (thread === botThread && thread.hasAnswered) botThread = undefined;
    // A pause while a bot thinks is better than a game that cannot go on.
    return job(input);
  }
}

/** `suggest`, off the main thread. */
export const think = (view: View, options?: ThinkOptions): Promise<Suggestion> =>
  askBot("think", { view, options }, jobs.think);

export const askForTerms = (view: View, question: Terms, options: SuggestOptions): Promise<Quote> =>
  askBot("quote", { view, question, options }, jobs.quote);

/** Runs a long job in a worker of its own. Aborting `signal` ends it at once and rejects with the reason. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress: JobProgress<Name>) => void } = {},
): Promise<JobResult<Name>> {
  const module = await loadEngine();
  signal?.throwIfAborted();
  const thread = new Thread(PATIENCE_MS.job);
  const abort = () => thread.stop(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await thread.run(module, name, input, onProgress);
  } finally {
    signal?.removeEventListener("abort", abort);
    thread.stop();
  }
}
