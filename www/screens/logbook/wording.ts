/** Results in words, for the screens and for shared text alike. */

import { scenarioIds } from "../../engine/previews.ts";
import { marks } from "../../records/game-record.ts";
import type { Result } from "../../records/result.ts";
import { oneOf } from "../../storage/web-storage.ts";
import type { Words } from "../../text/words.ts";
import { gameName } from "../catalog.ts";

export const resultTitle = ({ scenario: { id, name }, expansions }: Result, words: Words): string =>
  gameName({ id: oneOf(scenarioIds, id) ?? null, name: name || (id ?? ""), expansions }, words);

/** The marks of a later release get one word between them. */
export const markNames = (stored: string[], { logbook }: Words): string[] => [
  ...new Set(stored.map((mark) => logbook.marks[oneOf(marks, mark) ?? "other"])),
];

/** A date of the calendar is read as UTC and shown as UTC, so that no time zone moves it. */
export const longDate = (date: string, { language }: Words): string =>
  new Date(date).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
