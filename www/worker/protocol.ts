import type { jobs } from "./jobs.ts";

export type JobName = keyof typeof jobs;

type Job<Name extends JobName> = (typeof jobs)[Name];
export type JobInput<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobResult<Name extends JobName> = ReturnType<Job<Name>>;
export type JobProgress<Name extends JobName> =
  Parameters<Job<Name>> extends [unknown, (progress: infer Progress) => void] ? Progress : never;

/** The compiled engine comes with every request, so the worker never fetches anything. */
export type Request = { id: number; module: WebAssembly.Module; name: JobName; input: unknown };

/** Cloning an Error drops the engine's `code` and details, so a failure travels as plain fields. */
export type Failure = { message: string };

export type Reply = { id: number } & (
  | { type: "progress"; progress: unknown }
  | { type: "result"; result: unknown }
  | { type: "failure"; failure: Failure }
);
