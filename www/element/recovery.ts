import type { App } from "../app/app.ts";
import { loadEngine } from "../engine/load.ts";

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
    const { tab, games, library, notices } = app.services;
    const [{ place }, { session }] = [tab, app];
    const unwritten = session?.autosave.salvage();
    app.to({ name: "loading" });
    const { screen } = app;
    const started = strikes < 3 && (await loadEngine().catch(reportError));
    if (app.screen !== screen) return;
    if (!started) return app.to({ name: "no-engine" });

    if (strikes === 1 && session && place?.name !== "editor") {
      await library.list().catch(() => []);
      // Where storage is refused, the last copy that was taken for it is all there is.
      const copy = unwritten?.();
      const open = () =>
        copy ? games.fromFile(copy.save, copy.entry.record) : games.resume(session.record.id);
      await notices.attempt(() => app.enter(open, place?.name === "replay"));
    } else if (strikes === 1) await notices.attempt(() => app.reopen(place));
    if (strikes !== this.#strikes) return;
    if (app.screen === screen) app.to({ name: "start" });
    notices.tell({ kind: "restarted" });
  }
}
