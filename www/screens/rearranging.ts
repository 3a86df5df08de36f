/** A dealt map's way from the table to the editor and back. */

import { dealtToml, type Options } from "../engine/index.ts";
import type { OpenGame } from "../host/open-game.ts";
import type { App } from "./app.ts";

/** The game that waits while its map is in the editor. */
export type Waiting = { id: string; save: string; options: Omit<Options, "scenario"> };

export function rearrange(app: App, { host, autosave }: OpenGame): void {
  const { players, edition, diceKind, first } = host.view;
  const crew = players.map(({ name, color, bot }) => ({ name, color, bot }));
  const save = host.save();
  const options = { players: crew, edition, dice: diceKind, first, seed: app.seed };
  app.show({ name: "editor", toml: dealtToml(save), waiting: { id: autosave.stored.id, save, options } });
}

/** The same players sit down at the new map, and the game on the old one is gone. */
export async function playRearranged(app: App, { id, options }: Waiting, toml: string): Promise<void> {
  app.start({ ...options, scenario: { toml } });
  await app.forget(id);
}

/** Where the browser stores nothing, the game comes back from its save. */
export async function keepOldMap(app: App, { id, save }: Waiting): Promise<void> {
  await app.resume(id).catch(() => app.importSave(save));
}
