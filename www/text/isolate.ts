/** A right-to-left name takes the numbers and punctuation beside it into its own order, unless it is isolated. */

/** The blocks that Unicode keeps for right-to-left scripts, and its marks of direction. */
const TURNING =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202a-\u202e\u2066-\u2069]/u;
const ISOLATED = /\u2068[^\u2066-\u2069]*\u2069/g;
const ISOLATE_MARKS = /[\u2066-\u2069]/g;

/** For showing only: the marks must not reach a save or a stored name. Text that needs none gets none. */
export const isolated = (text: string): string =>
  TURNING.test(text.replace(ISOLATED, "")) ? `\u2068${text.replace(ISOLATE_MARKS, "")}\u2069` : text;

const isolatedPart = (part: unknown): unknown =>
  typeof part === "string" ? isolated(part) : Array.isArray(part) ? part.map(isolatedPart) : part;

/** A catalogue whose messages isolate the texts that they are given, so that no caller has to. */
export function isolating<Messages>(messages: Messages): Messages {
  if (typeof messages === "function") {
    const message = (...parts: unknown[]) => messages(...parts.map(isolatedPart));
    // The tests of wording read a message's source.
    return Object.assign(message, { toString: () => String(messages) }) as Messages;
  }
  if (typeof messages !== "object" || messages === null || Array.isArray(messages)) return messages;
  // Each part is wrapped when it is first read, since start-up reads few of them.
  const wrapped = {};
  for (const [key, part] of Object.entries(messages)) {
    if (typeof part !== "object") Object.assign(wrapped, { [key]: isolating(part) });
    else {
      const get = () => Object.defineProperty(wrapped, key, { value: isolating(part) })[key as keyof object];
      Object.defineProperty(wrapped, key, { enumerable: true, configurable: true, get });
    }
  }
  return wrapped as Messages;
}
