import init from "hexshore/engine";
import { expect, test } from "vitest";
import { dailyGame } from "../../../www/records/daily.ts";
import { dealt, outline, pinned } from "../../support/daily.ts";

await init();

test("each pinned date deals its board, and a year has every seat and captain about as often", () => {
  expect(Object.keys(pinned).length).toBeGreaterThan(9);
  for (const [date, game] of Object.entries(pinned)) expect(outline(dealt(date)), date).toEqual(game);
  const year = Array.from({ length: 365 }, (_, day) =>
    dailyGame(new Date(Date.UTC(2027, 0, 1 + day)).toJSON().slice(0, 10)),
  );
  expect(new Set(year.map(({ options }) => options.seed)).size).toBe(365);
  const counts = new Map<string, number>();
  for (const { options } of year) {
    for (const [seat, player] of options.players.entries()) {
      const key = `${seat} ${player.captain ?? "person"}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  expect(counts.size).toBe(4 * 7);
  for (const [key, count] of counts) expect(count, key).toBeGreaterThan(key.endsWith("person") ? 65 : 25);
});
