import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { gzipSync } from "node:zlib";
import { Failure } from "./commands.mjs";
import { filesUnder } from "./files.mjs";

export const SITE_LIMIT = 1_300_000;

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** Reports the gzipped size of each file in `folder`, and throws if together they pass `limit` bytes. */
export function checkSize(folder, limit, report = console.error) {
  let total = 0;
  for (const path of filesUnder(folder)) {
    const size = gzipSync(readFileSync(path), { level: 9 }).length;
    total += size;
    report(`${kilobytes(size).padStart(10)}  ${relative(folder, path)}`);
  }
  report(`${kilobytes(total).padStart(10)}  in all, gzipped; the limit is ${kilobytes(limit)}`);
  if (total > limit) throw new Failure(`${folder} is ${total - limit} bytes over its limit.`);
}
