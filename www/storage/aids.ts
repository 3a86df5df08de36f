import { fields, type WebStorage } from "./web-storage.ts";

/** Settings that show what a table may have agreed to hide, so each game keeps its own. */
export const aidNames = ["openHands", "showNeeds"] as const;

export type Aids = Partial<Record<(typeof aidNames)[number], boolean>>;

/** Older games follow the settings again. */
const MOST_GAMES = 200;

/** The aids among some settings, or in stored data. */
export function aidsIn(source: unknown): Aids {
  const given = fields(source);
  return Object.fromEntries(
    aidNames.flatMap((name) => (typeof given[name] === "boolean" ? [[name, given[name]]] : [])),
  );
}

const readGames = (storage: WebStorage) => fields(fields(storage.read("aids")).games);

const writeGames = (storage: WebStorage, games: [id: string, aids: unknown][]) =>
  storage.write("aids", { format: 1, games: Object.fromEntries(games.slice(-MOST_GAMES)) });

export const readAids = (storage: WebStorage, id: string): Aids => aidsIn(readGames(storage)[id]);

export function writeAids(storage: WebStorage, id: string, aids: Aids): void {
  const others = Object.entries(readGames(storage)).filter(([other]) => other !== id);
  writeGames(storage, [...others, [id, aids]]);
}

export function changeAllAids(storage: WebStorage, change: Aids): void {
  const games = Object.entries(readGames(storage));
  writeGames(
    storage,
    games.map(([id, aids]) => [id, { ...aidsIn(aids), ...change }]),
  );
}
