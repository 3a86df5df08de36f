/** A browser's storage in Node, with the services that the app builds on it. */
import "fake-indexeddb/auto";
import { vi } from "vitest";
import { type Action, Game, type Options, type PlayerOptions, type Seat } from "../../../www/engine/index.ts";
import { counting, gamesOf, winsIn } from "../../../www/records/figures.ts";
import { GameStore } from "../../../www/records/game-store.ts";
import { ratingOf } from "../../../www/records/rating.ts";
import { StoredLogbook } from "../../../www/records/stored-logbook.ts";
import { Voyages } from "../../../www/records/voyages.ts";
import { Gallery } from "../../../www/screens/services/gallery.ts";
import { Preferences } from "../../../www/screens/services/preferences.ts";
import { Backups } from "../../../www/session/backup.ts";
import { Games } from "../../../www/session/games.ts";
import { Library } from "../../../www/session/library.ts";
import type { Session } from "../../../www/session/session.ts";
import { Drafts } from "../../../www/storage/drafts.ts";
import { settled } from "../host/support.ts";

const stored = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => stored.set(key, value),
});
vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: true }));
vi.stubGlobal("navigator", {});

let devices = 0;

/** Another device, or with the same key another visit to one. */
export function device(key = `device ${devices++}`) {
  const [store, voyages, warnings] = [new GameStore(key), new Voyages(key), [] as string[]];
  const logbook = new StoredLogbook(store, () => {});
  const library = new Library(store, logbook, () => warnings.push("not-logged"));
  const listener = {
    played() {},
    changed: (_: Session, status?: string) => status && warnings.push(status),
    finished(result: NonNullable<Session["result"]>) {
      voyages.add(result);
      library.waitFor(library.count(result));
    },
  };
  const [gallery, drafts] = [new Gallery(key, new Preferences(key, () => {})), new Drafts(key)];
  const backups = new Backups({ store, library, logbook, voyages, gallery, drafts });
  return {
    ...{ key, store, voyages, logbook, library, gallery, drafts, backups, warnings },
    games: new Games(store, library, listener, () => ""),
    restore: (backup: object | string) =>
      backups.restore(typeof backup === "string" ? backup : JSON.stringify(backup), () => {}),
    /** A person's games, wins and rating. */
    async totals(name: string) {
      await library.catchUp();
      const games = counting(gamesOf(logbook.book, name));
      return [games.length, winsIn(games), ratingOf(games)?.rating];
    },
  };
}

/** Sends one request from a table of its own, and gives the hands that it was then sent. */
export async function ask(session: Session, request: object): Promise<string[]> {
  session.configure({ pace: "instant", muteBotOffers: false, paused: true });
  const transport = session.connect();
  let [version, hands] = [0, [] as string[]];
  transport.onMessage((message) => {
    if ("update" in message) version = message.update.version;
    if ("hands" in message) hands = Object.keys(message.hands);
  });
  await settled();
  transport.send({ ...request, id: 0, version } as Parameters<typeof transport.send>[0]);
  await settled();
  transport.close();
  return hands;
}

export const act = (session: Session, seat: Seat, action: Action) =>
  ask(session, { type: "act", seat, actions: [action] });

export const WINNING_MOVE: Action = { type: "build-city", at: "d3:SE" };

export const win = (session: Session) => act(session, 0, WINNING_MOVE);

export const people = (...names: string[]): PlayerOptions[] => names.map((name) => ({ name }));

export const against = (bot: PlayerOptions["bot"], name?: string): PlayerOptions[] => [
  { name },
  { bot },
  { bot },
];

/** New Shores, where `WINNING_MOVE` wins for seat 0. The others have 2 points and their `chips`. */
export function aboutToWin(players: PlayerOptions[], options: Partial<Options> = {}, chips = [1, 0]): Game {
  const goal = players[0]?.target ?? options.target ?? 14;
  const game = Game.arrange(
    { scenario: "new-shores", players, seed: 1, ...options },
    {
      phase: "roll",
      players: [
        { settlements: ["d3:SE", "e1:SE"], roads: ["e4/NW"], chips: goal - 3, hand: { grain: 2, ore: 3 } },
        { settlements: ["c2:SE", "g2:N"], roads: ["c2/E"], chips: chips[0] },
        { settlements: ["e2:N", "g3:N"], roads: ["e2/NE"], chips: chips[1] },
      ],
    },
  );
  game.apply(0, { type: "roll" }, { dice: [1, 1] });
  return game;
}

export function won(...setting: Parameters<typeof aboutToWin>): Game {
  const game = aboutToWin(...setting);
  game.apply(0, WINNING_MOVE);
  return game;
}

export const backupOf = (parts: object) => ({
  ...{ backup: "hexshore", format: 1, games: [], maps: [], drafts: [], voyages: {} },
  ...parts,
});
