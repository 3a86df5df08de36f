import { type Endpoint, expose, wrap } from "comlink";
import { initSync, renew } from "../engine/index.ts";
import { isTrap } from "../engine/traps.ts";
import { type JobName, jobs } from "./jobs.ts";

type Report = (progress: unknown) => void;

// The project is typed for a window, whose `postMessage` differs.
const page = self as Endpoint;

// On the worker's own channel and not a callback's, so that no report arrives after the result.
const report = wrap<Report>(page);

/** The compiled engine comes with every call, so the worker never fetches anything. */
function run(module: WebAssembly.Module, name: JobName, input: unknown): unknown {
  try {
    initSync({ module });
    return (jobs[name] as (input: unknown, report: Report) => unknown)(input, (progress) => report(progress));
  } catch (thrown) {
    // The next call then starts a new engine.
    if (isTrap(thrown)) renew();
    // As plain fields, because Comlink drops an Error's `code` and details.
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    throw { ...error, message: error.message };
  }
}

export type Run = typeof run;

expose(run, page);
