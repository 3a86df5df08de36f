/** Making a backup, and merging one into what is stored. A merge never loses a move of either side. */
import { failure, isRefusal } from "../../engine/errors.ts";
import { checkScenario } from "../../engine/index.ts";
import { viewOfSave } from "../../host/games.ts";
import { type BackedUpGame, type Backup, readBackup, writeBackup } from "../../storage/backup.ts";
import { Drafts } from "../../storage/drafts.ts";
import { downloadJson } from "../../storage/files.ts";
import { joinedNotes, notesFrom } from "../../storage/game-notes.ts";
import { type Revision, summarize } from "../../storage/game-store.ts";
import { logbookFrom, unreadableResults } from "../../storage/logbook.ts";
import { merged } from "../../storage/logbook-edits.ts";
import type { App } from "../app.ts";
import { keepMap } from "../kept-maps.ts";

/** How many were added or brought up to date, and how many could not be read. */
export type Restored = { games: number; maps: number; unreadable: number };

export async function downloadBackup(app: App): Promise<void> {
  await app.catchUp();
  const games: BackedUpGame[] = [];
  for (const { id, savedAt, options, notes } of await app.savedGames()) {
    const stored = await app.store.read(id);
    const aids = app.preferences.aidsOf(id);
    if (stored) games.push({ id, savedAt, options, save: stored.text, notes: notesFrom(notes), aids });
  }
  const tomls = (list: { toml: string }[]) => list.map(({ toml }) => toml);
  const backup: Backup = {
    games,
    maps: tomls(app.maps.list()),
    drafts: tomls(new Drafts(app.storageKey).list()),
    voyages: app.preferences.mergeProgress({}),
    medals: app.preferences.mergeMedals({}),
    logbook: await app.store.logbook(),
  };
  await downloadJson("backup", writeBackup(backup));
}

/** Whether `later` is the same game as `earlier`, at the same step or further on. */
function continues(later: string, earlier: string): boolean {
  const past = (save: string): string[] => {
    const { start, history } = JSON.parse(save);
    return [start, ...history].map((part) => JSON.stringify(part));
  };
  try {
    const steps = past(later);
    return past(earlier).every((step, index) => step === steps[index]);
  } catch {
    return false;
  }
}

/** Says whether it stored anything. A game that went two ways is kept both ways. */
async function mergeGame(app: App, game: BackedUpGame): Promise<boolean> {
  const { store } = app;
  const { id, savedAt, options, save } = game;
  const stored = await store.read(id);
  if (stored && (stored.text === save || continues(stored.text, save))) return false;
  // Named after the backup's state, so that restoring twice makes one copy.
  if (stored && !continues(save, stored.text)) return mergeGame(app, { ...game, id: `${id}+${savedAt}` });
  const last: Revision = stored?.entry ?? { id, revision: 0, options };
  const notes = joinedNotes(notesFrom(last.notes), notesFrom(game.notes));
  const written = await store.write({ ...last, notes }, summarize(viewOfSave(save)), save, savedAt);
  if (game.aids) app.preferences.mergeAids(id, game.aids);
  // Another tab has just changed it, so the comparison is made again.
  return typeof written === "object" || mergeGame(app, game);
}

export async function restoreBackup(app: App, text: string): Promise<Restored> {
  const backup = readBackup(text);
  const restored = { games: 0, maps: 0, unreadable: 0 };
  const noRoom = () => failure("backup-no-room", "The browser would not store all of the backup.");
  app.preferences.mergeProgress(backup.voyages);
  app.preferences.mergeMedals(backup.medals);

  for (const toml of backup.maps) {
    if (app.maps.find(toml)) continue;
    if (checkScenario(toml).length > 0) restored.unreadable++;
    else if (keepMap(app.maps, toml)) restored.maps++;
    else throw noRoom();
  }
  const drafts = new Drafts(app.storageKey);
  for (const toml of backup.drafts.toReversed()) {
    if (drafts.find(toml)) continue;
    if (!drafts.save(toml)) throw noRoom();
    restored.maps++;
  }
  if (backup.logbook) {
    // Before the games, which would otherwise be counted afresh under names that have changed since.
    await app.logbook.change((book) => merged(book, logbookFrom(backup.logbook)));
    restored.unreadable += unreadableResults(backup.logbook);
  }
  for (const game of backup.games) {
    try {
      if (await mergeGame(app, game)) restored.games++;
    } catch (error) {
      if (!isRefusal(error)) throw error instanceof DOMException ? noRoom() : error;
      restored.unreadable++;
    }
  }
  await app.catchUp();
  return restored;
}
