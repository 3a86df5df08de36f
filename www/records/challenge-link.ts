/** A board and a result to beat, carried in a link: `#challenge=2.DATA`. */

import { deflateSync, strToU8 } from "fflate";
import * as v from "valibot";
import { failure } from "../engine/errors.ts";
import { limits } from "../engine/limits.ts";
import { toBytes, toText } from "../storage/base64.ts";
import { inflated } from "../storage/inflate.ts";
import { unpack } from "../storage/link.ts";
import { Count, Day, parsed } from "../storage/schemas.ts";
import { DICTIONARY } from "./challenge-dictionary.ts";
import { digest } from "./digest.ts";
import { Rival } from "./game-record.ts";

const PREFIX = "#challenge=";
const FORMAT = 2;
/** An opening spells out its scenario, which can make it several times the size of the file. */
const SIZE_LIMIT = 8 * limits.scenarioBytes;

const DailyBoard = v.object({ daily: Day });

const OpenedBoard = v.object({
  /** The engine's, and unread here. */
  opening: v.looseObject({}),
  /** The challenger's. */
  seat: Count,
  /** Format 1 left out of an opening whatever it shared with the deal of seed 0. */
  isAbridged: v.optional(v.boolean()),
});

export const Challenge = v.intersect([v.union([DailyBoard, OpenedBoard]), v.object({ rival: Rival })]);

export type Board = v.InferOutput<typeof DailyBoard> | v.InferOutput<typeof OpenedBoard>;
export type Challenge = v.InferOutput<typeof Challenge>;

export const challengeErrors = ["challenge-damaged", "challenge-too-new"] as const;

export const challengeDamaged = () => failure("challenge-damaged", "The challenge is damaged or cut short.");
export const challengeTooNew = () => failure("challenge-too-new", "The challenge needs a newer Hexshore.");

export const isChallengeLink = (fragment: string): boolean => fragment.startsWith(PREFIX);

/** It follows the JSON, because one wrong letter could otherwise give another board or result. */
const checksum = (json: string) => `\n${digest(json).toString(36)}`;

export function challengeFragment(challenge: Challenge): string {
  const json = JSON.stringify(challenge);
  const data = deflateSync(strToU8(json + checksum(json)), { level: 9, dictionary: strToU8(DICTIONARY) });
  return `${PREFIX}${FORMAT}.${toText(data)}`;
}

/** Rejects, or gives null, if the data is damaged or too large. */
async function jsonIn(format: string | undefined, data: string): Promise<string | null> {
  if (format === "1") return unpack(data, "deflate", SIZE_LIMIT);
  const text = inflated(toBytes(data), SIZE_LIMIT, strToU8(DICTIONARY));
  const [json = ""] = text.split("\n", 1);
  return text === json + checksum(json) ? json : null;
}

/** Checks the form, and rejects with one of `challengeErrors`. Whether it can be played is the engine's to say. */
export async function challengeFromFragment(fragment: string): Promise<Challenge> {
  // Whatever follows the data is a chat program's.
  const [, format, data] = /^([1-9]\d*)\.([\w-]+)/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (!data || data.length > SIZE_LIMIT) throw challengeDamaged();
  if (Number(format) > FORMAT) throw challengeTooNew();
  const text = await jsonIn(format, data).catch(() => null);
  const challenge = parsed(v.pipe(v.string(), v.parseJson(), Challenge), text);
  if (!challenge) throw challengeDamaged();
  return "daily" in challenge ? challenge : { ...challenge, isAbridged: format === "1" };
}
