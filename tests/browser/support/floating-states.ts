/** States that differ from others only in what floats over the table. */
import { Game } from "hexshore/engine";
import { Fingers } from "./fingers.ts";
import { boardStates } from "./knights-board.ts";
import { keptHarbor, midGame, plenty, settledGame } from "./positions.ts";
import { progressStates } from "./progress.ts";
import { suggestedMove } from "./script.ts";
import type { State } from "./states.ts";
import { control, type Table } from "./table.ts";

/** With `bots`, seat 0 plays alone. */
export function floatingStates({ bots = false } = {}): Record<string, State> {
  const seats = (count: number) =>
    Array.from({ length: count }, (_, seat) => (bots && seat > 0 ? { bot: "easy" as const } : {}));
  const players = seats(4);
  const rich = { hand: plenty };
  const drafting = (seat: number) => async (table: Table) => {
    await table.press(seat, "trade");
    await table.press(seat, "give", "wool");
    await table.press(seat, "get", "ore");
  };
  const hinting = async (table: Table) => {
    await table.press(0, "hint");
    if (await table.pointer.has(control("show-hint"))) await table.press(0, "show-hint");
    await table.pointer.find(control("follow-hint"));
  };
  /** Everyone else rolls, trades, builds and buys. */
  const busyRound = (count: number) => {
    const game = settledGame(
      Array(count).fill({ hand: { lumber: 1, brick: 1, wool: 3, grain: 1, ore: 1 } }),
      { players: seats(count) },
    );
    game.apply(0, { type: "end-turn" });
    for (let turn = 0; game.view(null).active !== 0 || game.view(null).phase !== "roll"; turn++) {
      const { active, phase } = game.view(null);
      if (phase === "roll") game.apply(active, { type: "roll" }, { dice: [2 + (turn % 2), 6] });
      const legal = () => game.actions(active);
      for (const type of ["build-road", "buy-card", "trade-bank"]) {
        const action = legal().find((each) => each.type === type);
        if (action) game.apply(active, action);
      }
      game.apply(active, { type: "end-turn" });
    }
    return game;
  };

  return {
    ...progressStates(players),
    ...boardStates(seats),
    refusal: {
      game: () => midGame([{ hand: { wool: 1 } }], { players }),
      async reach(table) {
        await drafting(0)(table);
        await table.press(0, "trade-bank");
        await table.pointer.find(control("close"));
      },
    },
    "drawn card": {
      game: () => midGame([rich], { players }),
      reach: (table) => table.play(0, { type: "buy-card" }),
    },
    headline: {
      game: () => midGame([{ knights: 2, cards: { knight: 1 } }], { players }),
      reach: (table) => table.play(0, { type: "play-knight" }),
    },
    "kept harbor, confirm": {
      game: () => keptHarbor(players),
      async reach(table) {
        const fingers = await Fingers.on(table.page);
        await fingers.tap(await table.pointer.find(`[data-at="${table.mirror.view(null).places.road[0]}"]`));
        await table.page.locator("[data-confirm]").first().waitFor();
      },
    },
    "long hint": { game: () => settledGame([rich], { scenario: "new-shores", players }), reach: hinting },
    "hint in the set-up": {
      game: () => Game.create({ scenario: "new-shores", players, seed: 1, first: 0 }),
      reach: hinting,
    },
    "long recap": { game: () => busyRound(4) },
    "six: long recap": { game: () => busyRound(6) },
    "offer behind a trade": {
      game() {
        const game = midGame([rich, rich], { players });
        game.apply(1, { type: "offer", give: { ore: 1 }, get: { brick: 2 }, to: [0] });
        return game;
      },
      reach: (table) => table.press(0, "counter"),
    },
    "trade at sea": {
      game: () => settledGame([rich], { scenario: "new-shores", players }),
      reach: drafting(0),
    },
    ...(bots
      ? {
          "six: terms": {
            game: () => settledGame(Array(6).fill(rich), { players: seats(6) }),
            async reach(table: Table) {
              await table.press(0, "trade");
              await table.press(0, "get", "ore");
              await table.press(0, "ask-terms");
              await table.pointer.find('[data-drawer="terms"] [data-answer]');
            },
          },
        }
      : {
          "side trade": { game: () => midGame([{}, rich], { players }, { active: 1 }), reach: drafting(1) },
          "plaques beside a trade": {
            game: () => settledGame([], { players: [...players, { bot: "easy" }, { bot: "easy" }] }),
            reach: drafting(0),
          },
          "plaques under a trade": {
            game: () => settledGame([], { players: [...players, { bot: "easy" }] }, { active: 3 }),
            reach: drafting(3),
          },
          "far trade": {
            game: () => midGame([{}, {}, {}, rich], { players }, { active: 3 }),
            reach: drafting(3),
          },
        }),
    // A whole game, because scores from many sources take more lines.
    "ending at sea": {
      game() {
        const game = Game.create({ scenario: "four-islands", players, seed: 1 });
        while (game.view(null).phase !== "over") {
          const { seat, action } = suggestedMove(game);
          game.apply(seat, action);
        }
        return game;
      },
    },
  };
}
