/**
 * A scenario carried in a link: `#scenario=2.DATA`, where 2 is the format and DATA is the TOML,
 * compressed and in URL-safe base64. Links are kept for ever, so a new encoding needs a new number.
 */

import { failure } from "../engine/errors.ts";
import { limits } from "../engine/limits.ts";
import { toBytes, toText } from "./base64.ts";

const PREFIX = "#scenario=";
const FORMAT = 2;
/** By format. gzip has a checksum, without which one wrong letter can give another map. */
const COMPRESSIONS = { 1: "deflate-raw", 2: "gzip" } as const;
/** A few bytes can inflate to gigabytes, so the engine's limit is checked here too. */
const SIZE_LIMIT = limits.scenarioBytes;
/** Deflate gains about a thousand to one at most, so one piece cannot overshoot the limit by much. */
const PIECE_BYTES = 256;

export const linkErrors = ["link-damaged", "link-too-new", "link-too-large"] as const;

const damaged = () => failure("link-damaged", "The link is damaged or cut short.");
const tooLarge = () =>
  failure("link-too-large", `The link's scenario is larger than ${SIZE_LIMIT / 1024} kB.`);

/** A text, compressed and in URL-safe base64. */
async function pack(text: string, compression: CompressionFormat): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream(compression));
  return toText(new Uint8Array(await new Response(stream).arrayBuffer()));
}

export const fragmentOf = async (toml: string): Promise<string> =>
  `${PREFIX}${FORMAT}.${await pack(toml, COMPRESSIONS[FORMAT])}`;

export const isScenarioLink = (fragment: string): boolean => fragment.startsWith(PREFIX);

/** Rejects with one of `linkErrors` as its `code`. */
export async function scenarioFromFragment(fragment: string): Promise<string> {
  if (fragment.length > 2 * SIZE_LIMIT) throw tooLarge();
  // Whatever follows the data is a chat program's: a full stop, a bracket, a tracking tag.
  const [, format, data] = /^(\d+)\.([\w-]+)/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (Number(format) > FORMAT) throw failure("link-too-new", "The link needs a newer Hexshore.");
  if (!data || (format !== "1" && format !== "2")) throw damaged();
  const toml = await unpack(data, COMPRESSIONS[format], SIZE_LIMIT).catch(() => Promise.reject(damaged()));
  if (toml === null) throw tooLarge();
  return toml;
}

/** Null as soon as the text passes the limit. */
export async function unpack(
  data: string,
  compression: CompressionFormat,
  limit: number,
): Promise<string | null> {
  const bytes = toBytes(data);
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      controller.enqueue(bytes.subarray(offset, offset + PIECE_BYTES));
      offset += PIECE_BYTES;
      if (offset >= bytes.length) controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream(compression)).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for (let [text, size] = ["", 0]; ; ) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    size += value.length;
    if (size > limit) {
      reader.cancel().catch(() => {});
      return null;
    }
    text += decoder.decode(value, { stream: true });
  }
}
