import type { Hint, Quote, Suggestion, SuggestOptions, Terms, View } from "../engine/index.ts";
import { loadEngine } from "../engine/load.ts";
import {
  type JobInput,
  type JobName,
  type JobProgress,
  type JobResult,
  jobs,
  type ThinkOptions,
} from "./jobs.ts";
import { Thread, WorkerLost } from "./thread.ts";

const PATIENCE_MS = { think: 10_000, job: 120_000 };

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

export const askForHint = (view: View): Promise<Hint> => askBot("hint", view, jobs.hint);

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
  const thread = new Thread(PATIENCE_MS.job, onProgress);
  const abort = () => thread.stop(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await thread.run(module, name, input);
  } finally {
    signal?.removeEventListener("abort", abort);
    thread.stop();
  }
}
