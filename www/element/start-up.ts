import { colors } from "../engine/players.ts";
import type { App } from "../screens/app.ts";
import { listings } from "../screens/catalog.ts";
import { nameOf } from "../screens/start/seats.ts";
import { fetchText, isScenario } from "../storage/files.ts";
import type { Entry } from "../storage/game-store.ts";
import { type CrewMember, defaultScenario } from "../storage/settings.ts";
import { isReturn } from "../storage/tab.ts";
import type { Attributes } from "./attributes.ts";
import { belongsTo } from "./embedding.ts";
import { followLink } from "./link.ts";

/** Some browsers neither open nor refuse a database. The page must come up all the same. */
const storagePatienceMs = 10_000;

const patiently = (games: Promise<Entry[]>): Promise<Entry[]> =>
  Promise.race([
    games.catch(() => []),
    new Promise<[]>((resolve) => setTimeout(resolve, storagePatienceMs, [])),
  ]);

/** The game to carry on with: this tab's own, or else the unfinished one that was played here last. */
async function gameToResume(app: App, attributes: Attributes): Promise<string | undefined> {
  const { game: own, place, embedding } = app.tab;
  const asksForGame = Boolean(attributes.players ?? attributes.src);
  if (own === false && !asksForGame) return undefined;
  const games = await patiently(app.gamesAtStart);
  const game =
    games.find(({ id }) => id === own) ?? games.find((entry) => belongsTo(entry, embedding, attributes));
  // A reload keeps a finished game in view, unless the page asks for one to play.
  const staysInView = game?.id === own && isReturn() && (place.name === "replay" || !asksForGame);
  return game && (!game.over || staysInView) ? game.id : undefined;
}

const crewOf = (players: NonNullable<Attributes["players"]>): CrewMember[] =>
  colors.slice(0, players.length).map((color, seat) => ({ name: "", color, bot: players[seat] ?? null }));

function startAtOnce(app: App, { players = [], scenario, layout, edition, seed }: Attributes, toml?: string) {
  app.start({
    scenario: toml ? { toml } : (scenario ?? defaultScenario),
    players: crewOf(players).map((member) => ({ ...member, name: nameOf(member, app.words) })),
    layout,
    edition,
    seed,
  });
}

/** The start screen offers what the page asks for. */
function presetChoices(app: App, { scenario, layout, edition, players, seed }: Attributes): void {
  const { preferences } = app;
  app.seed = seed;
  app.hasFixedPlayers = players !== undefined;
  app.custom = null;
  // A goal goes with its scenario, so one for a map that is gone must not fall to another.
  const isGone = !listings(app).some(({ key }) => key === preferences.settings.scenario);
  const chosen = scenario ?? (isGone ? defaultScenario : undefined);
  preferences.preset({ scenario: chosen, layout, edition, target: chosen && null });
  if (players) preferences.preset({ crew: crewOf(players), first: null });
}

/** Opens what the element's attributes ask for. `wanted` turns false if they change meanwhile. */
export async function startUp(app: App, attributes: Attributes, resume: boolean, wanted: () => boolean) {
  const { players, src, bad } = attributes;
  const { place } = app.tab;
  const returning = resume && isReturn();
  presetChoices(app, attributes);

  /** Where something else has come before `src`, the start screen still gets its scenario. */
  function offerLater(): void {
    if (src === undefined) return;
    fetchText(src)
      .then((file) => wanted() && !app.custom && isScenario(file) && app.chooseScenario(file))
      // What is on show does not need it.
      .catch(() => {});
  }

  /** A link comes first, then the place before a reload, then an unfinished game, then `src`. */
  async function open(): Promise<void> {
    const linked = await followLink(app);
    if (!linked) {
      if (returning && app.reopen(place)) return offerLater();
      const game = resume ? await gameToResume(app, attributes) : undefined;
      if (game && wanted()) return app.resume(game, returning && place.name === "replay").then(offerLater);
      const file = src === undefined ? undefined : await fetchText(src);
      if (!wanted()) return;
      if (file === undefined) app.show({ name: "start" });
      else if (isScenario(file)) app.offerScenario(file);
      else {
        const stored = await patiently(app.savedGames());
        if (wanted()) await app.openOnce(file, stored);
      }
    }
    const gameIsClear = bad.every(({ name }) => name === "lang" || name === "pace");
    if (!players || !gameIsClear || app.screen.name !== "start") return;
    const offered = listings(app).find(({ key }) => key === app.preferences.settings.scenario)?.scenario;
    startAtOnce(app, attributes, (linked || src) && typeof offered === "object" ? offered.toml : undefined);
  }
  await app.attempt(open);
  if (!wanted()) return;

  const notice = bad.length > 0 ? { kind: "attributes" as const, bad } : app.notice;
  if (app.screen.name === "loading") app.show({ name: "start" });
  app.tell(notice);
}
