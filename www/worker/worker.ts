import { initSync, renew } from "../engine/index.ts";
import { isTrap } from "../engine/traps.ts";
import { jobs } from "./jobs.ts";
import type { Reply, Request } from "./protocol.ts";

type AnyJob = (input: unknown, report: (progress: unknown) => void) => unknown;

const reply = (message: Reply) => self.postMessage(message);

self.onmessage = ({ data: { id, module, name, input } }: MessageEvent<Request>) => {
  try {
    initSync({ module });
    const result = (jobs[name] as AnyJob)(input, (progress) => reply({ id, type: "progress", progress }));
    reply({ id, type: "result", result });
  } catch (thrown) {
    // The next request then starts a new engine.
    if (isTrap(thrown)) renew();
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    reply({ id, type: "failure", failure: { ...error, message: error.message } });
  }
};
