/** Every state of the table that has a look of its own, for the checks that must hold in all of them. */
import { Game, type Options, type Position } from "hexshore/engine";
import { Fingers } from "./fingers.ts";
import { atTheGate, doubleRaid, keptHarbor, midGame, plenty } from "./positions.ts";
import { control, type Table } from "./table.ts";

export type State = { game(): Game; reach?(table: Table): Promise<unknown> };

const everyCard = { knight: 2, "road-building": 1, "year-of-plenty": 1, monopoly: 1, "victory-point": 1 };
const two = { hand: { wool: 1, ore: 2 } };

/** With `bots`, seat 0 plays alone. */
export function tableStates({ names = [] as string[], bots = false } = {}): Record<string, State> {
  const players = [0, 1, 2, 3].map((seat) => ({
    ...(names[seat] && { name: names[seat] }),
    ...(bots && seat > 0 && { bot: "easy" as const }),
  }));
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
      // A player alone has no cover to lift, and a large tray has its costs out.
      const optional = ["peek", "show-hint", "build"];
      for (const action of actions) {
        const ways = action === "build" ? [action, "more"] : [action];
        const isThere = await table.pointer.has(ways.map((way) => control(way)).join());
        if (isThere || !optional.includes(action)) await table.press(0, action);
      }
    };
  const seven = () => after(base({}, { phase: "roll" }), [0, { type: "roll" }, { dice: [3, 4] }]);
  const discarding = (resources: string[]) => async (table: Table) => {
    await opening("peek")(table);
    for (const resource of resources) await table.press(0, "hand", resource);
  };
  const offered = () =>
    after(base(), [0, { type: "offer", give: { lumber: 2, brick: 1 }, get: { wool: 1, ore: 1 } }]);

  return {
    "set-up": { game: () => fresh("cloth-for-catan") },
    harbors: { game: () => fresh("new-world") },
    roll: { game: () => base({}, { phase: "roll" }) },
    "real dice": { game: () => base({ dice: "manual" }, { phase: "roll" }) },
    hand: { game: base, reach: opening("peek") },
    "covered cards": { game: base, reach: opening("cards") },
    monopoly: {
      game: base,
      async reach(table) {
        await table.press(0, "cards");
        await table.press(0, "play", "monopoly");
      },
    },
    main: { game: base },
    cards: { game: base, reach: opening("peek", "cards") },
    "bank trade": {
      game: base,
      async reach(table) {
        await table.press(0, "trade");
        await table.press(0, "give", "wool");
        await table.press(0, "get", "ore");
      },
    },
    trade: {
      game: base,
      async reach(table) {
        await table.press(0, "trade");
        await table.press(0, "give", "ore");
        await table.press(0, "get", "wool");
        await table.press(0, "trade-bank");
      },
    },
    ...(bots && {
      terms: {
        game: base,
        async reach(table: Table) {
          await table.press(0, "trade");
          await table.press(0, "get", "ore");
          await table.press(0, "ask-terms");
          await table.pointer.find(`[data-drawer="terms"] ${control("accept")}`);
        },
      },
    }),
    offer: { game: offered },
    "large offer": {
      game: () =>
        after(base(), [
          0,
          { type: "offer", give: { lumber: 2, brick: 1, wool: 4, grain: 1 }, get: { ore: 2 }, to: [1] },
        ]),
    },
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
    discard: { game: seven, reach: discarding(Object.keys(plenty)) },
    "discard chosen": { game: seven, reach: discarding([...Object.keys(plenty), "wool", "wool", "ore"]) },
    costs: { game: base, reach: opening("build") },
    "piece chosen": {
      game: base,
      async reach(table) {
        await opening("build")(table);
        await table.press(0, "piece", "road");
        await table.pointer.find(control("cancel"));
      },
    },
    confirm: {
      game: base,
      async reach(table) {
        const fingers = await Fingers.on(table.page);
        await fingers.tap(await table.pointer.find(`[data-at="${table.mirror.view(null).places.road[0]}"]`));
        await table.pointer.find("[data-confirm]");
      },
    },
    robber: { game: () => after(base(), [0, { type: "play-knight" }]) },
    "free roads": { game: () => after(base(), [0, { type: "play-road-building" }]) },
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
        await opening("hint", "show-hint")(table);
        await table.pointer.find(control("follow-hint"));
      },
    },
    "hint warning": { game: base, reach: opening("hint") },
    attack: { game: () => atTheGate(3, players), reach: opening("attack-fortress") },
    player: { game: base, reach: (table) => table.pointer.press(control("player", 0)) },
    "hand over": {
      game: base,
      async reach(table) {
        await table.pointer.press(control("player", 0));
        await table.pointer.press(control("controller", "easy"));
      },
    },
    recap: {
      game: () =>
        after(
          base({}, { phase: "roll", active: 3 }),
          [3, { type: "roll" }, { dice: [2, 4] }],
          [3, { type: "end-turn" }],
        ),
    },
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
