/** A board and a result to beat, carried in a link: `#challenge=1.DATA`. docs/logbook.md has its format. */
import { failure } from "../engine/errors.ts";
import { limits } from "../engine/limits.ts";
import { isDate, type Rival, rivalFrom } from "./game-notes.ts";
import { pack, unpack } from "./link.ts";
import { fields, isCount } from "./web-storage.ts";

const PREFIX = "#challenge=";
const FORMAT = "1";
/** With a checksum, because one wrong letter could otherwise give another board or result. */
const COMPRESSION = "deflate";
/** A save spells out its scenario, which can make it several times the size of the file. */
const SIZE_LIMIT = 8 * limits.scenarioBytes;

/** A daily board by its date, or any other by its opening and the challenger's seat. */
export type Board = { daily: string } | { opening: object; seat: number };

export type Challenge = Board & { rival: Rival };

export const challengeErrors = ["challenge-damaged", "challenge-too-new"] as const;

export const challengeDamaged = () => failure("challenge-damaged", "The challenge is damaged or cut short.");
export const challengeTooNew = () => failure("challenge-too-new", "The challenge needs a newer Hexshore.");

export const isChallengeLink = (fragment: string): boolean => fragment.startsWith(PREFIX);

export const challengeFragment = async (challenge: Challenge): Promise<string> =>
  `${PREFIX}${FORMAT}.${await pack(JSON.stringify(challenge), COMPRESSION)}`;

/** Checks the form. Whether the opening can be played is the engine's to say. */
export function challengeFrom(stored: unknown): Challenge | undefined {
  const { daily, opening, seat, rival: result } = fields(stored);
  const rival = rivalFrom(result);
  if (!rival || [...rival.name].length > limits.nameCharacters) return undefined;
  if (isDate(daily)) return { daily, rival };
  return isCount(seat) ? { opening: fields(opening), seat, rival } : undefined;
}

/** Rejects with one of `challengeErrors` as its `code`. */
export async function challengeFromFragment(fragment: string): Promise<Challenge> {
  // Whatever follows the data is a chat program's.
  const [, format, data] = /^(\d+)\.([\w-]+)/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (!data || data.length > SIZE_LIMIT) throw challengeDamaged();
  if (Number(format) > Number(FORMAT)) throw challengeTooNew();
  const challenge = await unpack(data, COMPRESSION, SIZE_LIMIT)
    .then((text) => challengeFrom(JSON.parse(text ?? "null")))
    .catch(() => undefined);
  if (!challenge || format !== FORMAT) throw challengeDamaged();
  return challenge;
}
