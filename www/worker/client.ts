import { loadEngine, type Suggestion, type View } from "../engine.ts";
import type { ThinkOptions } from "./jobs.ts";
import type { JobInput, JobName, JobProgress, JobResult, Reply, Request } from "./protocol.ts";
// Inline, because a worker's script must be a blob when the game comes from another origin or from a file.
import EngineWorker from "./worker.ts?worker&inline";

type Waiting = {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  onProgress?(progress: unknown): void;
};

/** One worker and the requests that it has yet to answer. */
class Thread {
  stopped = false;
  readonly #worker = new EngineWorker();
  readonly #waiting = new Map<number, Waiting>();
  #nextId = 0;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    this.#worker.onerror = () => this.stop(new Error("The game's worker could not run."));
  }

  run<Name extends JobName>(
    module: WebAssembly.Module,
    name: Name,
    input: JobInput<Name>,
    onProgress?: (progress: JobProgress<Name>) => void,
  ): Promise<JobResult<Name>> {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#worker.postMessage({ id, module, name, input } satisfies Request);
      this.#waiting.set(id, { resolve, reject, onProgress });
    });
  }

  stop(reason?: unknown): void {
    this.stopped = true;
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
  if (!botThread || botThread.stopped) botThread = new Thread();
  return botThread.run(module, "think", { view, options });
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
