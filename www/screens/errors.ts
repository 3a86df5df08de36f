import type { Problem } from "../engine/index.ts";
import { backupErrors } from "../records/backup.ts";
import { challengeErrors } from "../records/challenge-link.ts";
import { logbookErrors } from "../records/stored-logbook.ts";
import { invitationErrors } from "../room/invitation.ts";
import { linkErrors } from "../storage/link.ts";
import { fields, oneOf } from "../storage/web-storage.ts";
import { errorText, problemText } from "../text/errors.ts";
import type { Words } from "../text/words.ts";
import { hostingErrors } from "./services/hosting.ts";

/** Why a file, a link, a stored game or a job failed: a sentence, then each problem. */
export function errorLines(error: unknown, words: Words): string[] {
  const { code, src, problems } = fields(error);
  if (code === "unreachable") return [words.screens.unreachable(String(src))];
  if (code === "no-worker") return [words.editor.noWorker];
  if (code === "gone") return [words.screens.gone];
  if (code === "bad-encoding") return [words.screens.badEncoding];
  if (code === "not-a-map") return [words.editor.notAMap];
  const backupError = oneOf(backupErrors, code);
  if (backupError) return [words.screens.backupErrors[backupError]];
  const logbookError = oneOf(logbookErrors, code);
  if (logbookError) return [words.logbook.errors[logbookError]];
  const challengeError = oneOf(challengeErrors, code);
  if (challengeError) return [words.challenge.errors[challengeError]];
  const roomError = oneOf([...hostingErrors, ...invitationErrors], code);
  if (roomError) return [words.room.errors[roomError]];
  const linkError = oneOf(linkErrors, code);
  if (linkError) return [words.editor.linkErrors[linkError]];
  const listed: Problem[] = Array.isArray(problems) ? problems : [];
  return [errorText(error, words), ...listed.map((problem) => problemText(problem, words))];
}
