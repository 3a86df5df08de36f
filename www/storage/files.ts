/** Files that come in and go out: saves and backups (JSON), and scenarios (TOML). */

import { failure } from "../engine/errors.ts";
import { limits } from "../engine/limits.ts";

export const BACKUP_BYTES = 200 * 2 ** 20;

export const backupTooLarge = () => failure("backup-too-large", "The backup is too large.");

/** The mark comes first in the file, so its first bytes tell. */
export const isBackup = (text: string): boolean => /"backup"\s*:\s*"hexshore"/.test(text);

/** For the whole of a file that `src` names. */
const FETCH_PATIENCE_MS = 30_000;

/** The engine's limit is checked here too, so that a huge file is never read. */
function checkSize(bytes: number): void {
  const limit = limits.saveBytes;
  if (bytes > limit) {
    throw failure("save-too-large", `The file is larger than ${limit / 2 ** 20} MB.`, { limit });
  }
}

/** UTF-8, or UTF-16 if a byte order mark says so, as on the command line. The mark is dropped. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // UTF-16 without its mark has a NUL beside each letter.
    if (!text.includes("\0")) return text;
  } catch {
    // The bytes are no text in that encoding.
  }
  throw failure("bad-encoding", "The file cannot be read: save it as UTF-8.");
}

export async function readText(file: Blob): Promise<string> {
  if (!isBackup(await file.slice(0, 100).text())) checkSize(file.size);
  else if (file.size > BACKUP_BYTES) throw backupTooLarge();
  return decode(new Uint8Array(await file.arrayBuffer()));
}

export async function fetchText(src: string): Promise<string> {
  const unreachable = () => failure("unreachable", `Could not fetch ${src}.`, { src });
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), FETCH_PATIENCE_MS);
  try {
    const response = await fetch(src, { signal: patience.signal }).catch(() => undefined);
    if (!response?.ok) throw unreachable();
    checkSize(Number(response.headers.get("content-length")));
    const body = await response.blob().catch(() => undefined);
    if (!body) throw unreachable();
    return await readText(body);
  } finally {
    clearTimeout(timer);
    // This ends the download of a file that was refused unread.
    patience.abort();
  }
}

const isJson = (text: string) => text.trimStart().startsWith("{");

/** A scenario has a `key = value` line. Anything else is for the save loader to judge. */
export const isScenario = (text: string): boolean =>
  !isJson(text) && /^[^\S\n]*[\p{L}_]+[^\S\n]*[=＝]/mu.test(text);

/** A save or a backup, whole or not. */
export const holdsGames = (text: string): boolean => isJson(text) && text.includes('"hexshore"');

const isInstalledApp = () =>
  ("standalone" in navigator && navigator.standalone === true) ||
  matchMedia("(display-mode: standalone)").matches;

/** A download strands an app on the Home Screen, so there the file goes to the share sheet, if that takes it. */
export async function download(name: string, text: string, type: string): Promise<void> {
  const file = new File([text], name, { type });
  if (isInstalledApp() && navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      // The player has closed the sheet, or has it open already.
      if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    }
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(subject: string, text: string): Promise<void> {
  const day = new Date().toLocaleDateString("sv"); // Swedish dates are ISO dates, in local time.
  return download(`hexshore-${subject}-${day}.json`, text, "application/json");
}

export function downloadSave(text: string, scenarioId: string | null): void {
  void downloadJson(scenarioId ?? "custom", text);
}
