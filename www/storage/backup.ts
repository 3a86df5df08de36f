/** The file that holds everything stored under one key. docs/screens.md has its format. */
import { failure } from "../engine/errors.ts";
import type { Options } from "../engine/index.ts";
import { isNewerLogbook } from "./logbook.ts";
import { type Medals, medalsFrom } from "./medals.ts";
import { type Progress, progressFrom } from "./progress.ts";
import { fields } from "./web-storage.ts";

const FORMAT = 1;

export const BACKUP_BYTES = 200 * 2 ** 20;

export type BackedUpGame = {
  id: string;
  savedAt: number;
  options: Options | null;
  save: string;
  notes?: unknown;
  aids?: unknown;
};

export type Backup = {
  games: BackedUpGame[];
  maps: string[];
  drafts: string[];
  voyages: Progress;
  medals: Medals;
  /** As it is stored. A backup of the first release has none. */
  logbook: unknown;
};

export const backupErrors = [
  "backup-damaged",
  "backup-too-new",
  "backup-too-large",
  "backup-no-room",
] as const;

export const backupTooLarge = () => failure("backup-too-large", "The backup is too large.");

/** The mark comes first in the file, so its first bytes tell. */
export const isBackup = (text: string): boolean => /"backup"\s*:\s*"hexshore"/.test(text);

export function writeBackup(backup: Backup): string {
  const text = JSON.stringify({ backup: "hexshore", format: FORMAT, ...backup });
  if (new Blob([text]).size > BACKUP_BYTES) throw backupTooLarge();
  return text;
}

const isText = (value: unknown) => typeof value === "string";

function isGame(value: unknown): value is BackedUpGame {
  const { id, savedAt, options, save } = fields(value);
  const isDate = typeof savedAt === "number" && !Number.isNaN(new Date(savedAt).getTime());
  return isText(id) && isText(save) && isDate && typeof options === "object";
}

/** Checks the form of the whole. Whether each game and map can be played is the engine's to say. */
export function readBackup(text: string): Backup {
  const damaged = () => failure("backup-damaged", "The backup is damaged or cut short.");
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw damaged();
  }
  const { format, games, maps, drafts, voyages, medals, logbook } = fields(parsed);
  if (Number(format) > FORMAT || isNewerLogbook(logbook))
    throw failure("backup-too-new", "The backup needs a newer Hexshore.");
  const listOf = <T>(list: unknown, isItem: (item: unknown) => item is T): T[] => {
    if (format !== FORMAT || !Array.isArray(list) || !list.every(isItem)) throw damaged();
    return list;
  };
  return {
    games: listOf(games, isGame),
    maps: listOf(maps, isText),
    drafts: listOf(drafts, isText),
    voyages: progressFrom(voyages),
    medals: medalsFrom(medals),
    logbook,
  };
}
