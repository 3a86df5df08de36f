/** Files that come in and go out: saves (JSON) and scenarios (TOML). */

import { failure } from "../engine/errors.ts";
import { limits } from "../engine/limits.ts";

/** The engine's limit is checked here too, so that a huge file is never read. */
function checkSize(bytes: number): void {
  const limit = limits.saveBytes;
  if (bytes > limit) {
    throw failure("save-too-large", `The file is larger than ${limit / 2 ** 20} MB.`, { limit });
  }
}

/** Decodes UTF-8, or the UTF-16 that Notepad writes, and drops the byte order mark. */
export async function readText(file: Blob): Promise<string> {
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export async function fetchText(src: string): Promise<string> {
  const unreachable = () => failure("unreachable", `Could not fetch ${src}.`, { src });
  const response = await fetch(src).catch(() => undefined);
  if (!response?.ok) throw unreachable();
  checkSize(Number(response.headers.get("content-length")));
  const body = await response.blob().catch(() => undefined);
  if (!body) throw unreachable();
  return readText(body);
}

/** A scenario has a `key = value` line. Anything else is for the save loader to judge. */
export function isScenario(text: string): boolean {
  return !text.trimStart().startsWith("{") && /^[^\S\n]*[\p{L}_]+[^\S\n]*[=＝]/mu.test(text);
}

export function download(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadSave(text: string, scenarioId: string | null): void {
  const day = new Date().toLocaleDateString("sv"); // Swedish dates are ISO dates, in local time.
  download(`hexshore-${scenarioId ?? "custom"}-${day}.json`, text, "application/json");
}
