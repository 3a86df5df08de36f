import type { Catalogue } from "../../text/language.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";
import { zhHant } from "./zh-Hant.ts";

export type ScreenText = typeof en;

export const screenText: Catalogue<ScreenText> = { en, ko, "zh-Hant": zhHant };
