import * as en from "./en/index.ts";
import { isolating } from "./isolate.ts";
import * as ko from "./ko/index.ts";
import type { Catalogue, Language } from "./language.ts";
import { merge } from "./merge.ts";
import * as zhHant from "./zh-Hant/index.ts";

/** Joins the words that each mechanic has for the engine's codes to those of the base game. */
function assemble(language: Language, messages: typeof en) {
  const { refusals, hints, coach, terms, knights } = messages;
  const mechanics = [...Object.values(messages.mechanics), knights];
  return isolating({
    ...messages,
    language,
    refusals: { ...refusals, plain: { ...refusals.plain, ...merge(mechanics, "refusals") } },
    hints: { ...hints, reasons: { ...hints.reasons, ...merge(mechanics, "reasons") } },
    coach: {
      ...coach,
      purchases: { ...coach.purchases, ...knights.purchases },
      differences: { ...coach.differences, ...knights.reasons },
      sources: { ...coach.sources, ...knights.sources },
    },
    terms: { ...terms, endings: { ...terms.endings, ...merge(mechanics, "endings") } },
  });
}

/** All that the page says, in one language. */
export type Words = ReturnType<typeof assemble>;

export const wordsIn: Catalogue<Words> = {
  en: assemble("en", en),
  ko: assemble("ko", ko),
  "zh-Hant": assemble("zh-Hant", zhHant),
};

/** A message that is worded when it is drawn, so that it follows a change of language. */
export type Message = (words: Words) => string;
