import { type Suggestion, suggest, type View } from "../engine/index.ts";
import { loadEngine } from "../engine/load.ts";
import type { ThinkOptions } from "./jobs.ts";
import type { JobInput, JobName, JobProgress, JobResult, Reply, Request } from "./protocol.ts";
// Inline, because a worker's script must be a blob when the game comes from another origin or from a file.
import EngineWorker from "./worker.ts?worker&inline";

type Waiting = {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  onProgress?(progress: unknown): void;
};

class WorkerRefused extends Error {
  constructor() {
    super("The page does not let the game start a worker. Its policy needs `worker-src blob:`.");
  }
}

/** One worker and the requests that it has yet to answer. */
class Thread {
  readonly #worker = new EngineWorker();
  readonly #waiting = new Map<number, Waiting>();
  #nextId = 0;
  #stopped: { reason: unknown } | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    this.#worker.onerror = () => this.stop(new WorkerRefused());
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
      this.#worker.postMessage({ id, module, name, input } satisfies Request);
      this.#waiting.set(id, { resolve, reject, onProgress });
    });
  }

  stop(reason?: unknown): void {
    this.#stopped = { reason };
    this.#worker.terminate();
    for (const waiting of this.#waiting.values()) waiting.reject(reason);
    this.#waiting.clear();
  }

  #receive(reply: Reply): void {
    const waiting = this.#waiting.get(reply.id);
    if (reply.type === "progress") {
      waiting?.onProgress?.(reply.progress);
      return;
    }
    this.#waiting.delete(reply.id);
    if (reply.type === "result") waiting?.resolve(reply.result);
    else waiting?.reject(Object.assign(new Error(reply.failure.message), reply.failure));
  }
}

let botThread: Thread | undefined;

/** `suggest`, off the main thread. Every game on the page shares one worker, which answers in order. */
export async function think(view: View, options?: ThinkOptions): Promise<Suggestion> {
  const module = await loadEngine();
  botThread ??= new Thread();
  try {
    return await botThread.run(module, "think", { view, options });
  } catch (error) {
    if (!(error instanceof WorkerRefused)) throw error;
    // A pause while a bot thinks is better than a game that cannot go on.
    return suggest(view, options);
  }
}

/** Runs a long job in a worker of its own. Aborting `signal` ends it at once and rejects with the reason. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress: JobProgress<Name>) => void } = {},
): Promise<JobResult<Name>> {
  const module = await loadEngine();
  signal?.throwIfAborted();
  const thread = new Thread();
  const abort = () => thread.stop(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await thread.run(module, name, input, onProgress);
  } finally {
    signal?.removeEventListener("abort", abort);
    thread.stop();
  }
}
