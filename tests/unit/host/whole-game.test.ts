import { expect, test } from "vitest";
import { Game, type Options } from "../../../www/engine/index.ts";
import { leaksOf, privateParts } from "./leaks.ts";
import { holding, hostOf, Remote, saveOf } from "./support.ts";

const HUMANS = [0, 1, 2];

const GAMES: [string, Omit<Options, "players">, string[]][] = [
  ["Seafarers", { scenario: "forgotten-tribe", target: 10 }, ["stole"]],
  ["Cities & Knights", { scenario: "base", expansions: ["cities-and-knights"] }, ["stole", "progress-drawn"]],
];

test.each(GAMES)(
  "a whole game of %s is played through JSON, and no hand reaches a table that may not have it",
  async (_name, options, seen) => {
    const players = [{}, {}, {}, { bot: "normal" as const }];
    const host = hostOf(Game.create({ ...options, players, seed: 3 }));
    // A tablet for two that uncovers a hand only to play it, a phone for one, and an onlooker.
    const holdings = [[0, 1], [2], []];
    const [tablet, phone, onlooker] = await Promise.all(
      holdings.map((holds) => Remote.join(host, holding(...holds))),
    );
    if (!tablet || !phone || !onlooker) throw new Error("A table did not join");
    const tables = [tablet, phone, onlooker];
    const leaks: string[] = [];
    for (const [index, table] of tables.entries()) {
      table.inspect = (message) => {
        const allowed = table.wants.filter((seat) => holdings[index]?.includes(seat));
        leaks.push(
          ...leaksOf(message, allowed).map((leak) => `table ${index}, step ${table.view.step}: ${leak}`),
        );
      };
      for (const message of table.heard) table.inspect(message);
    }
    await phone.showHands(0, 1, 2, 3);
    await phone.showHands(2);
    await onlooker.showHands(0, 1, 2, 3);

    const asked = () => tablet.view.waitingFor.slice(0, 1).find((seat) => HUMANS.includes(seat));
    for (;;) {
      await tablet.until(() => tablet.view.phase === "over" || asked() !== undefined);
      const seat = asked();
      if (seat === undefined) break;
      const table: Remote = seat === 2 ? phone : tablet;
      const { version } = table;
      if (table === tablet) await tablet.showHands(seat);
      const hint = await table.request({ type: "hint", seat }, version);
      if (table === tablet) await tablet.showHands();
      if (hint.type === "hint")
        await table.request({ type: "act", seat, actions: [hint.suggestion.action] }, version);
    }

    expect(leaks).toEqual([]);
    const game = Game.load(saveOf(host));
    const { internal: _, ...end } = game.view(null);
    expect(end.ending).toBe("target");
    for (const table of tables) expect([table.view, table.log]).toEqual([end, game.history(null)]);

    // The check had something to find: the phone got its own hand, and every secret that its seat saw.
    expect(Object.keys(phone.hands)).toEqual(["2"]);
    expect(phone.hands[2]?.player).toEqual(game.view(2).players[2]);
    const { sightings = [] } = phone.hands[2] ?? {};
    expect(sightings.reduce((log, { index, event }) => log.with(index, event), phone.log)).toEqual(
      game.history(2),
    );
    expect(sightings.map(({ event }) => event.type)).toEqual(expect.arrayContaining(seen));
    expect(phone.heard.flatMap((message) => leaksOf(message, []))).not.toEqual([]);
    expect(onlooker.heard.flatMap((message) => privateParts(message))).toEqual([]);
  },
);
