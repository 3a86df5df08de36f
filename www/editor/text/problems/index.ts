import type { Catalogue } from "../../../text/language.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";
import { zhHant } from "./zh-Hant.ts";

/** By the engine's code. */
export const problemWords: Catalogue<Partial<Record<string, string>>> = { en, ko, "zh-Hant": zhHant };

/** The engine's own message names the key or the word at fault, so it follows the translation. */
export const quotesTheFile = [
  "not-toml",
  "unknown-key",
  "missing-key",
  "bad-value",
  "bad-cell",
  "out-of-range",
];
