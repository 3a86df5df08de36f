import { expect, test } from "vitest";
import { languages } from "../../../www/text/language.ts";
import { wordsIn } from "../../../www/text/words.ts";

const RESOURCE = { en: /resource/i, ko: /자원/, "zh-Hant": /資源/ };

test.each(languages)("what is said in %s of any kind of card does not call it a resource", (language) => {
  const { table, refusals, recap } = wordsIn[language];
  const said = [
    table.youGive,
    table.youGet,
    table.gives("A"),
    table.anyoneGives,
    table.bankNeeds,
    table.bankHolds("B"),
    table.needsNothing("C"),
    table.cardsInHand,
    recap.gotNothing("A"),
    refusals.plain["cannot-afford"],
    refusals.plain["bank-empty"],
    refusals.plain["same-resource"],
  ];
  expect(said.filter((text) => RESOURCE[language].test(text))).toEqual([]);
});
