import type { View } from "../../engine.ts";
import type { Catalogue, Language } from "../../text/language.ts";
import { type Terms, terms } from "../../text/terms.ts";
import { en } from "./en/index.ts";
import { ko } from "./ko/index.ts";
import { zhHant } from "./zh-Hant/index.ts";

const messages: Catalogue<typeof en> = { en, ko, "zh-Hant": zhHant };

/** The table's messages with the game's shared terms, in one language. */
export type Words = typeof en & { terms: Terms; language: Language };

export const wordsIn = (language: Language): Words => ({
  ...messages[language],
  terms: terms[language],
  language,
});

/** Without ships, the award for the longest route is named for roads. */
export const routeAward = ({ scenario }: Pick<View, "scenario">, words: Words): string =>
  words.terms.award[scenario.ships ? "longest-route" : "longest-road"];
