import { colors } from "../engine/players.ts";
import type { App } from "../screens/app.ts";
import { crewOptions } from "../screens/start/options.ts";
import { fetchText } from "../storage/files.ts";
import { defaultScenario } from "../storage/settings.ts";
import type { Attributes } from "./attributes.ts";
import { followLink } from "./link.ts";

/** Some browsers neither open nor refuse a database. The page must come up all the same. */
const storagePatienceMs = 10_000;

/** The unfinished game to carry on with: this tab's own, or else the one played last. */
async function unfinishedGame(app: App, mustResume: boolean): Promise<string | undefined> {
  const { lastOpened } = app;
  if (lastOpened === false && !mustResume) return undefined;
  const games = await Promise.race([
    app.gamesAtStart,
    new Promise<[]>((resolve) => setTimeout(resolve, storagePatienceMs, [])),
  ]);
  const game = games.find(({ id }) => id === lastOpened) ?? games[0];
  return game && !game.over ? game.id : undefined;
}

function startAtOnce(app: App, { players = [], scenario, layout, edition, seed }: Attributes): void {
  const names = colors.map((color) => ({ name: "", color }));
  const crew = players.flatMap((bot, seat) => (names[seat] ? [{ ...names[seat], bot }] : []));
  app.start({
    scenario: app.custom ? { toml: app.custom } : (scenario ?? defaultScenario),
    players: crewOptions(crew, app.words),
    layout,
    edition,
    seed,
  });
}

/** Opens what the element's attributes ask for. `wanted` turns false if they change meanwhile. */
export async function startUp(app: App, attributes: Attributes, resume: boolean, wanted: () => boolean) {
  const { scenario, layout, edition, players, src, bad } = attributes;
  app.seed = attributes.seed;
  app.custom = null;
  app.preferences.preset({ scenario, layout, edition, target: scenario && null });

  /** A link comes first, then an unfinished game, then `src`. */
  async function open(): Promise<void> {
    if (!(await followLink(app))) {
      const unfinished = resume ? await unfinishedGame(app, Boolean(players ?? src)) : undefined;
      if (unfinished && wanted()) return app.resume(unfinished);
      const file = src === undefined ? undefined : await fetchText(src);
      if (!wanted()) return;
      if (file === undefined) app.show({ name: "start" });
      else app.openFile(file);
    }
    const gameIsClear = bad.every(({ name }) => name === "lang" || name === "pace");
    if (players && gameIsClear && app.screen.name === "start") startAtOnce(app, attributes);
  }
  await app.attempt(open);
  if (!wanted()) return;

  const notice = bad.length > 0 ? { kind: "attributes" as const, bad } : app.notice;
  if (app.screen.name === "loading") app.show({ name: "start" });
  app.tell(notice);
}
