import type { Refusal } from "./index.ts";

export const isRefusal = (error: unknown): error is Refusal =>
  typeof error === "object" && error !== null && "code" in error && typeof error.code === "string";

/** An error of the page's own, shaped like the engine's: worded from its `code` when it is shown. */
export const failure = (code: string, message: string, details: object = {}): Error =>
  Object.assign(new Error(message), { code }, details);
