import type { Problem, Scenario } from "../../engine.ts";
import { scenarioIds } from "../../screens/catalog.ts";
import { translated } from "../../screens/extras.ts";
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

/** A built-in's file has its English name. */
export function titleOf({ scenario, name }: Scenario, words: Words): string {
  const id = oneOf(scenarioIds, scenario);
  return id && name === terms.en.scenario[id]
    ? words.terms.scenario[id]
    : translated("name", name, words.language) || words.untitled;
}

/** What is wrong and what to do. A code with no translation stays in English. */
export function remedy({ code, message }: Problem, language: Language): string {
  const known = problemWords[language][code];
  if (!known) return message.replace(/\.?$/, ".");
  return quotesTheFile.includes(code) ? `${known} (${message})` : known;
}

/** A problem of a file, with its line and place. In English it is in the engine's words, which name the keys. */
export function problemText(problem: Problem, language: Language): string {
  const { line, at, message } = problem;
  const where = [line && editorText[language].line(line), at].filter(Boolean).join(", ");
  return `${where && `${where}: `}${language === "en" ? message : remedy(problem, language)}`;
}

/** Why a scenario file or a link was refused: a sentence, then each problem. */
export function errorLines(error: unknown, language: Language): string[] {
  const { code, problems } = fields(error);
  const linkError = oneOf(linkErrors, code);
  if (linkError) return [editorText[language].linkErrors[linkError]];
  const listed: Problem[] = Array.isArray(problems) ? problems : [];
  return [refusalText(error, language), ...listed.map((problem) => problemText(problem, language))];
}
