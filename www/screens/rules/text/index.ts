import type { Catalogue } from "../../../text/language.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";
import { zhHant } from "./zh-Hant.ts";

export type RulesText = typeof en;

export const rulesText: Catalogue<RulesText> = { en, ko, "zh-Hant": zhHant };
