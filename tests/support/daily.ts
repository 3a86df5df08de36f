import { readFileSync } from "node:fs";
import { Game, type View } from "hexshore/engine";
import { dailyGame } from "../../www/records/daily.ts";

/** Never edited: these dates must give these games in every release. */
export const pinned: Record<string, unknown> = JSON.parse(
  readFileSync("tests/browser/logbook/fixtures/daily-1.json", "utf8"),
);

export const outline = ({ scenario, target, edition, diceKind, first, players, board }: View) => ({
  rules: [scenario.id, target, edition, diceKind, first].join(" "),
  players: players.map(({ color, bot, captain }) => (bot ? `${color} ${bot} ${captain}` : color)).join(", "),
  hexes: board.hexes.map(({ terrain, number }) => `${terrain}${number ?? ""}`).join(" "),
  harbors: board.harbors.map(({ at, kind }) => `${at} ${kind}`).join(" "),
  outlaws: `${board.robber} ${board.pirate}`,
});

export const dealt = (date: string) => Game.create(dailyGame(date).options).view(null);
