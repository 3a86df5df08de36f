import type { Problem } from "../../engine.ts";
import { screenText } from "../../screens/text/index.ts";
import { fields, oneOf } from "../../storage/notes.ts";
import { refusalText } from "../../table/refusal.ts";
import type { Catalogue, Language } from "../../text/language.ts";
import { terms } from "../../text/terms.ts";
import { linkErrors } from "../link.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";
import { problemWords, quotesTheFile } from "./problems/index.ts";
import { zhHant } from "./zh-Hant.ts";

const editorText: Catalogue<typeof en> = { en, ko, "zh-Hant": zhHant };

export const wordsIn = (language: Language) => ({
  ...editorText[language],
  language,
  terms: terms[language],
  screen: screenText[language],
});

export type Words = ReturnType<typeof wordsIn>;

/** One of the engine's problems, with its line and place. A code with no translation stays in English. */
export function problemText({ code, key, message, line, at }: Problem, language: Language): string {
  // In English, a file's own problem is best told in the engine's words, which name its keys.
  const known = language === "en" && line ? {} : problemWords[language];
  const general = known[code] && quotesTheFile.includes(code) ? `${known[code]} (${message})` : known[code];
  const sentence = known[`${code} ${key}`] ?? general ?? message;
  const where = [line && editorText[language].line(line), at].filter(Boolean).join(", ");
  return where ? `${where}: ${sentence}` : sentence;
}

/** Why a scenario file or a link was refused: a sentence, then each problem. */
export function errorLines(error: unknown, language: Language): string[] {
  const { code, problems } = fields(error);
  const linkError = oneOf(linkErrors, code);
  if (linkError) return [editorText[language].linkErrors[linkError]];
  const listed: Problem[] = Array.isArray(problems) ? problems : [];
  return [refusalText(error, language), ...listed.map((problem) => problemText(problem, language))];
}
