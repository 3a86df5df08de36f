/** Why something was refused, from the `code` of the error. */
import { total } from "../engine/cards.ts";
import { isRefusal } from "../engine/errors.ts";
import type { Problem, ProblemCode, Refusal } from "../engine/index.ts";
import type { Words } from "./words.ts";

export function refusalText(refusal: Refusal, { refusals, terms, knights }: Words): string {
  switch (refusal.code) {
    case "unsuitable-map":
      return knights.unsuitable(refusal.obstacle);
    case "bad-player-count":
      return refusals.playerCount(refusal.allowed);
    case "name-too-long":
      return refusals.nameLength(refusal.limit);
    case "bad-target":
      return refusals.targetRange(refusal.min, refusal.max);
    case "bad-hand-limit":
      return refusals.handLimitRange(refusal.min, refusal.max);
    case "save-too-large":
      return refusals.saveSize(Math.round(refusal.limit / 2 ** 20));
    case "too-many-offers":
      return refusals.offerLimit(refusal.limit);
    case "cannot-afford":
      return total(refusal.missing) > 0
        ? refusals.missing(terms.cards(refusal.missing))
        : refusals.plain[refusal.code];
    case "wrong-phase":
      return refusal.phase === "roll" ? refusals.rollFirst : refusals.plain[refusal.code];
    default:
      return refusals.plain[refusal.code];
  }
}

/** For anything that was thrown. Without a known code, it speaks for itself. */
export function errorText(error: unknown, words: Words): string {
  const known = isRefusal(error) ? refusalText(error, words) : undefined;
  return known ?? (error instanceof Error ? error.message : String(error));
}

/** For these the engine's own message names the key or the word at fault, so it follows the translation. */
const quotesTheFile: ProblemCode[] = [
  "not-toml",
  "unknown-key",
  "missing-key",
  "bad-value",
  "bad-cell",
  "out-of-range",
  "supply-short",
];

/** What is wrong with a scenario, and what to do. */
export function remedy({ code, message }: Problem, { problems }: Words): string {
  // The public type leaves a code open, since the list may grow.
  const known = problems[code as ProblemCode];
  if (!known) return message.replace(/\.?$/, ".");
  return quotesTheFile.includes(code as ProblemCode) ? `${known} (${message})` : known;
}

/** A problem of a file, with its line and place. In English it is in the engine's words, which name the keys. */
export function problemText(problem: Problem, words: Words): string {
  const { line, at, message } = problem;
  const where = [line && words.editor.line(line), at].filter(Boolean).join(", ");
  return `${where && `${where}: `}${words.language === "en" ? message : remedy(problem, words)}`;
}
