/** The file that holds everything stored under one key. */
import * as v from "valibot";
import { failure } from "../engine/errors.ts";
import { BACKUP_BYTES, backupTooLarge } from "../storage/files.ts";
import { parsed, Time, Word } from "../storage/schemas.ts";
import { fields } from "../storage/web-storage.ts";
import { isNewerLogbook } from "./logbook.ts";

const FORMAT = 1;

export const backupErrors = [
  "backup-damaged",
  "backup-too-new",
  "backup-too-large",
  "backup-no-room",
  "draft-too-large",
  "result-damaged",
] as const;

/** Its other keys hold its record, in the form of whichever release wrote it. */
const BackedUpGame = v.looseObject({ id: Word, savedAt: Time, save: v.string() });

const Backup = v.object({
  games: v.array(BackedUpGame),
  maps: v.array(v.string()),
  drafts: v.array(v.string()),
  voyages: v.optional(v.unknown()),
  medals: v.optional(v.unknown()),
  logbook: v.optional(v.unknown()),
});

export type BackedUpGame = v.InferOutput<typeof BackedUpGame>;
export type Backup = v.InferOutput<typeof Backup>;

export function writeBackup(backup: Backup): string {
  const text = JSON.stringify({ backup: "hexshore", format: FORMAT, ...backup });
  if (new Blob([text]).size > BACKUP_BYTES) throw backupTooLarge();
  return text;
}

/** Checks the form of the whole. Whether each game and map can be played is the engine's to say. */
export function readBackup(text: string): Backup {
  const file = fields(parsed(v.pipe(v.string(), v.parseJson()), text));
  if (Number(file.format) > FORMAT || isNewerLogbook(file.logbook))
    throw failure("backup-too-new", "The backup needs a newer Hexshore.");
  const backup = file.format === FORMAT && parsed(Backup, file);
  if (!backup) throw failure("backup-damaged", "The backup is damaged or cut short.");
  return backup;
}
