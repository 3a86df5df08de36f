import type { Refusal } from "../engine.ts";
import type { Language } from "../text/language.ts";
import { type Words, wordsIn } from "./text/words.ts";
import type { Note } from "./tray-state.ts";

export const isRefusal = (error: unknown): error is Refusal =>
  typeof error === "object" && error !== null && "code" in error && typeof error.code === "string";

function explain(refusal: Refusal, { refusals, terms }: Words): string {
  switch (refusal.code) {
    case "bad-player-count":
      return refusals.playerCount(refusal.allowed);
    case "name-too-long":
      return refusals.nameLength(refusal.limit);
    case "bad-target":
      return refusals.targetRange(refusal.min, refusal.max);
    case "save-too-large":
      return refusals.saveSize(Math.round(refusal.limit / 2 ** 20));
    case "too-many-offers":
      return refusals.offerLimit(refusal.limit);
    case "cannot-afford":
      return refusals.missing(terms.cards(refusal.missing));
    case "wrong-phase":
      return refusal.phase === "roll" ? refusals.rollFirst : refusals.plain[refusal.code];
    default:
      return refusals.plain[refusal.code];
  }
}

/** Why the engine said no, for any error that it throws. */
export function refusalText(error: unknown, language: Language): string {
  const known = isRefusal(error) ? explain(error, wordsIn(language)) : undefined;
  return known ?? (error instanceof Error ? error.message : String(error));
}

/** A refusal for a tray. It names the missing cards only while the hand is on show anyway. */
export const refusalNote =
  (refusal: Refusal, isHandShown: () => boolean): Note =>
  (words) =>
    refusal.code === "cannot-afford" && !isHandShown()
      ? words.refusals.plain[refusal.code]
      : explain(refusal, words);
