/** Every state of the table that has a look of its own, for the checks that must hold in all of them. */
import { Game, type Options, type Position } from "hexshore/engine";
import { doubleRaid, keptHarbor, midGame, plenty } from "./positions.ts";
import { control, type Table } from "./table.ts";

export type State = { game(): Game; reach?(table: Table): Promise<unknown> };

const everyCard = { knight: 2, "road-building": 1, "year-of-plenty": 1, monopoly: 1, "victory-point": 1 };
const two = { hand: { wool: 1, ore: 2 } };

export function tableStates(names: string[] = []): Record<string, State> {
  const players = [0, 1, 2, 3].map((seat) => (names[seat] ? { name: names[seat] } : {}));
  const base = (options: Partial<Options> = {}, position: Partial<Position> = {}) =>
    midGame(
      [{ hand: plenty, cards: everyCard, knights: 3 }, two, two, two],
      { players, ...options },
      position,
    );
  const after = (game: Game, ...moves: Parameters<Game["apply"]>[]) => {
    for (const move of moves) game.apply(...move);
    return game;
  };
  const fresh = (scenario: Options["scenario"]) => Game.create({ scenario, players, seed: 1, first: 0 });
  const opening =
    (...actions: string[]) =>
    async (table: Table) => {
      for (const action of actions) await table.press(0, action);
    };
  const offered = () =>
    after(base(), [0, { type: "offer", give: { lumber: 2, brick: 1 }, get: { wool: 1, ore: 1 } }]);

  return {
    "set-up": { game: () => fresh("cloth-for-catan") },
    harbors: { game: () => fresh("new-world") },
    roll: { game: () => base({}, { phase: "roll" }) },
    "real dice": { game: () => base({ dice: "manual" }, { phase: "roll" }) },
    hand: { game: base, reach: opening("peek") },
    curtain: { game: base, reach: opening("cards") },
    cards: { game: base, reach: opening("peek", "cards") },
    trade: {
      game: base,
      async reach(table) {
        await table.press(0, "hand", "ore");
        await table.press(0, "get", "wool");
        await table.press(0, "trade-bank");
      },
    },
    offer: { game: offered },
    answers: {
      game() {
        const game = offered();
        const offer = game.view(null).offers[0]?.id ?? Number.NaN;
        return after(
          game,
          [1, { type: "accept", offer }],
          [2, { type: "offer", give: { ore: 1 }, get: { brick: 3 }, replyTo: offer }],
        );
      },
    },
    discard: {
      game: () => after(base({}, { phase: "roll" }), [0, { type: "roll" }, { dice: [3, 4] }]),
      async reach(table) {
        await table.press(0, "lift");
        for (const resource of Object.keys(plenty)) await table.press(0, "hand", resource);
      },
    },
    pick: { game: () => after(base(), [0, { type: "play-year-of-plenty" }]) },
    gold: {
      game() {
        const game = fresh("new-shores");
        const mine = game.view(null).board.hexes.find(({ terrain }) => terrain === "gold");
        const total = mine?.number ?? Number.NaN;
        const miner = Game.arrange(
          { scenario: "new-shores", players, seed: 1 },
          { phase: "roll", players: [{ cities: [`${mine?.at}:S`] }, {}, {}, {}] },
        );
        return after(miner, [0, { type: "roll" }, { dice: [Math.floor(total / 2), Math.ceil(total / 2)] }]);
      },
    },
    "kept harbor": { game: () => keptHarbor(players) },
    raid: { game: () => doubleRaid(players.slice(0, 3)) },
    steal: {
      game: () => after(base(), [0, { type: "play-knight" }], [0, { type: "move-robber", to: "d3" }]),
    },
    hint: {
      game: base,
      reach: async (table) => {
        await opening("peek", "hint")(table);
        await table.pointer.find(control("follow-hint"));
      },
    },
    player: { game: base, reach: (table) => table.pointer.press(control("player", 0)) },
    wonders: {
      game: () => Game.arrange({ scenario: "wonders", players, seed: 1 }, { players: [{}, {}, {}, {}] }),
      reach: opening("wonders"),
    },
    log: { game: offered, reach: (table) => table.pointer.press(control("log")) },
    ending: {
      game() {
        const game = base({ target: 6 });
        return after(game, [0, { type: "build-city", at: game.view(null).places.city[0] ?? "" }]);
      },
    },
  };
}
