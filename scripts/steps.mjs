import { Failure, say } from "./commands.mjs";

/** A run of checks, which goes on after one has failed and reports on all of them at the end. */
export class Steps {
  #start = performance.now();
  #results = [];
  #say;

  constructor(report = say) {
    this.#say = report;
  }

  /** Does one step, and says whether it passed. Steps may run side by side. */
  async run(title, work) {
    const start = performance.now();
    const error = await work().then(
      () => undefined,
      (thrown) => thrown,
    );
    const result = line(error ? "FAILED" : "passed", start, title);
    this.#results.push({ title, error, result });
    this.#say(error ? `${result}\n${error instanceof Failure ? error.message : error.stack}` : result);
    return !error;
  }

  /** Lists the steps with their times, and throws if any failed. */
  finish() {
    this.#say(
      ["Summary", ...this.#results.map(({ result }) => result), line("", this.#start, "in all")].join("\n"),
    );
    const failed = this.#results.filter(({ error }) => error).map(({ title }) => title);
    if (failed.length > 0) throw new Failure(`these failed: ${failed.join("; ")}`);
    this.#say("All passed");
  }
}

function line(verdict, start, title) {
  const seconds = `${Math.round((performance.now() - start) / 1000)} s`;
  return `${verdict.padEnd(6)} ${seconds.padStart(6)}  ${title}`;
}
