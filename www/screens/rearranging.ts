/** A dealt map's way from the table to the editor and back. */

import { dealtToml } from "../engine/index.ts";
import { sameTable, viewOfSave } from "../host/games.ts";
import type { OpenGame } from "../host/open-game.ts";
import type { Waiting } from "../storage/tab.ts";
import type { App } from "./app.ts";

export function rearrange(app: App, { host, autosave }: OpenGame): void {
  const save = host.save();
  app.show({ name: "editor", toml: dealtToml(save), waiting: { id: autosave.stored.id, save } });
}

/** The same players sit down at the new map, and the game on the old one is gone. */
export async function playRearranged(app: App, { id, save }: Waiting, toml: string): Promise<void> {
  const view = viewOfSave(save);
  app.preferences.enterGame(id);
  app.start({ scenario: { toml }, ...sameTable(view), first: view.first, seed: app.seed });
  await app.forget(id);
}

/** Where the browser stores nothing, the game comes back from its save. */
export async function keepOldMap(app: App, { id, save }: Waiting): Promise<void> {
  await app.resume(id).catch(() => app.importSave(save));
}
