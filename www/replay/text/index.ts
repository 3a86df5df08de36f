import type { Catalogue } from "../../text/language.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";
import { zhHant } from "./zh-Hant.ts";

export type ReplayText = typeof en;

export const replayText: Catalogue<ReplayText> = { en, ko, "zh-Hant": zhHant };
