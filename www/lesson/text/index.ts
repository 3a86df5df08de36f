import type { Catalogue } from "../../text/language.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";
import { zhHant } from "./zh-Hant.ts";

export type LessonText = typeof en;

export const lessonText: Catalogue<LessonText> = { en, ko, "zh-Hant": zhHant };
