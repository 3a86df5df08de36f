import { loadEngine } from "../engine/load.ts";
import type { App } from "../screens/app.ts";

/** Traps that come closer together than this are taken to have one cause. */
const SAME_CAUSE_MS = 30_000;

/** Brings an app back after the engine has trapped. */
export class Recovery {
  #strikes = 0;
  #lastTrap = Number.NEGATIVE_INFINITY;

  /** To the same place; if that traps again, to the start screen; and if that does too, it gives up. */
  async run(app: App): Promise<void> {
    const now = Date.now();
    this.#strikes = now - this.#lastTrap < SAME_CAUSE_MS ? this.#strikes + 1 : 1;
    this.#lastTrap = now;
    const strikes = this.#strikes;
    const { place } = app.tab;
    const game = app.open?.autosave;
    const unstored = game?.salvage();
    app.show({ name: "loading" });
    const { screen } = app;
    const started = strikes < 3 && (await loadEngine().catch(reportError));
    if (app.screen !== screen) return;
    if (!started) return app.show({ name: "no-engine" });

    if (strikes === 1 && game) {
      const resumed = await app.attempt(async () => {
        const stored = (await app.savedGames()).some(({ id }) => id === game.stored.id);
        if (stored && !game.hasUnwritten) await app.resume(game.stored.id, place.name === "replay");
      });
      // Where storage is refused, the last copy that was taken for it is all there is.
      if ((!resumed || app.screen === screen) && unstored)
        await app.attempt(() => app.importSave(unstored, game.stored.notes));
    } else if (strikes === 1) app.reopen(place);
    if (strikes !== this.#strikes) return;
    if (app.screen === screen) app.show({ name: "start" });
    app.tell({ kind: "restarted" });
  }
}
