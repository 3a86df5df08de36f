import type { App } from "../app/app.ts";
import { colors } from "../engine/players.ts";
import type { Entry } from "../records/game-store.ts";
import { isReturn } from "../screens/services/tab.ts";
import { nameOf } from "../screens/start/seats.ts";
import { fetchText, isScenario } from "../storage/files.ts";
import { type CrewMember, defaultScenario } from "../storage/settings.ts";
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
  const { game: own, place, embedding } = app.services.tab;
  const asksForGame = Boolean(attributes.players ?? attributes.src);
  // A reload of the start screen takes no game from another tab.
  const hasNoGame = own === false || (isReturn() && place?.name === "start");
  if (hasNoGame && !asksForGame) return undefined;
  const games = await patiently(app.services.library.atStart);
  const game =
    games.find(({ record }) => record.id === own) ??
    games.find((entry) => belongsTo(entry, embedding, attributes));
  // A reload keeps a finished game in view, unless the page asks for one to play.
  const staysInView = game?.record.id === own && isReturn() && (place?.name === "replay" || !asksForGame);
  return game && (!game.over || staysInView) ? game.record.id : undefined;
}

const crewOf = (players: NonNullable<Attributes["players"]>): CrewMember[] =>
  colors.slice(0, players.length).map((color, seat) => ({ name: "", color, bot: players[seat] ?? null }));

function startAtOnce(app: App, attributes: Attributes, toml?: string) {
  const { players = [], scenario, layout, edition, expansions, seed } = attributes;
  const options = {
    scenario: toml ? { toml } : (scenario ?? defaultScenario),
    players: crewOf(players).map((member) => ({ ...member, name: nameOf(member, app.words) })),
    layout,
    edition,
    expansions,
    seed,
  };
  return app.enter(() => app.services.games.begin(options));
}

/** The start screen offers what the page asks for. */
function presetChoices(app: App, attributes: Attributes): void {
  const { scenario, layout, edition, expansions, players, seed } = attributes;
  const { preferences, gallery, page } = app.services;
  page.seed = seed;
  page.hasFixedPlayers = players !== undefined;
  gallery.custom = null;
  // A goal goes with its scenario, so one for a map that is gone must not fall to another.
  const isGone = !gallery.listings().some(({ key }) => key === preferences.settings.scenario);
  const chosen = scenario ?? (isGone ? defaultScenario : undefined);
  preferences.impose({ scenario: chosen, layout, edition, expansions, target: chosen && null });
  if (players) preferences.impose({ crew: crewOf(players), first: null });
}

/** Opens what the element's attributes ask for. `wanted` turns false if they change meanwhile. */
export async function startUp(app: App, attributes: Attributes, resume: boolean, wanted: () => boolean) {
  const { players, src, bad } = attributes;
  const { notices, preferences, gallery, games, library, tab } = app.services;
  const { place } = tab;
  const returning = resume && isReturn();
  presetChoices(app, attributes);

  /** Where something else has come before `src`, the start screen still gets its scenario. */
  function offerLater(): void {
    if (src === undefined) return;
    fetchText(src)
      .then((file) => wanted() && !gallery.custom && isScenario(file) && gallery.choose(file))
      // What is on show does not need it.
      .catch(() => {});
  }

  /** A link comes first, then the place before a reload, then an unfinished game, then `src`. */
  async function open(): Promise<void> {
    const linked = await followLink(app);
    if (!linked) {
      if (returning && (await app.reopen(place))) return offerLater();
      const game = resume ? await gameToResume(app, attributes) : undefined;
      if (game && wanted())
        return app.enter(() => games.resume(game), returning && place?.name === "replay").then(offerLater);
      const file = src === undefined ? undefined : await fetchText(src);
      if (!wanted()) return;
      if (file === undefined || isScenario(file)) {
        if (file) gallery.choose(file);
        app.to({ name: "start" });
      } else {
        const stored = await patiently(library.list());
        if (wanted()) await app.enter(() => games.fromFileOnce(file, stored));
      }
    }
    const gameIsClear = bad.every(({ name }) => ["lang", "pace", "relay"].includes(name));
    if (!players || !gameIsClear || app.screen.name !== "start") return;
    const offered = gallery.listings().find(({ key }) => key === preferences.settings.scenario)?.scenario;
    await startAtOnce(
      app,
      attributes,
      (linked || src) && typeof offered === "object" ? offered.toml : undefined,
    );
  }
  await notices.attempt(open);
  if (!wanted()) return;

  const notice = bad.length > 0 ? { kind: "attributes" as const, bad } : notices.shown;
  if (app.screen.name === "loading") app.to({ name: "start" });
  notices.tell(notice);
}
