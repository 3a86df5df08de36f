/** Positions in which something of Cities & Knights is chosen on the board. */
import type { Game, Options, ProgressCard } from "hexshore/engine";
import { Fingers } from "./fingers.ts";
import { attackDue, eightKinds, faces, knightsGame, realms, withKnights } from "./knights.ts";
import { settledGame } from "./positions.ts";
import type { State } from "./states.ts";
import { control, type Table } from "./table.ts";

/** Seat 0's strong knight is beside the robber, its own basic one and a weaker rival of seat 1's, which can retreat. */
export const skirmishers = { strong: "d3:SE", basic: "c3:S", rival: "d3:S" };

export function skirmish(progress: ProgressCard[] = [], options: Partial<Options> = {}): Game {
  const { strong, basic, rival } = skirmishers;
  const own = {
    hand: eightKinds,
    roads: [...realms[0].roads, "d3/NE", "d3/NW", "e3/E", "d4/SW"],
    citiesAndKnights: {
      knights: [{ at: strong, strength: 2, active: true }, { at: basic }],
      improvements: { politics: 3 },
      progress,
    },
  };
  const other = { roads: [...realms[1].roads, "d3/SW"], citiesAndKnights: { knights: [{ at: rival }] } };
  return knightsGame([own, other], options, { robber: "d3", citiesAndKnights: { attacked: true } });
}

/** For the sweep of what covers what. `seats` gives the players of a game for so many. */
export function boardStates(seats: (count: number) => Options["players"]): Record<string, State> {
  const players = seats(4);
  const tap = async (table: Table, at: string) =>
    (await Fingers.on(table.page)).tap(await table.pointer.find(`[data-at="${at}"]`));
  const commanding = (at: string) => async (table: Table) => {
    if (await table.pointer.has(".shows-cards")) await table.pointer.press(control("turn-to"));
    await tap(table, at);
    await table.pointer.find('[data-drawer="place"]');
  };
  const readingTrack = (table: Table) => table.pointer.press(control("track"));
  const states: Record<string, State> = {
    "ready knight": { game: () => skirmish([], { players }), reach: commanding(skirmishers.strong) },
    "idle knight": {
      game() {
        const guard = { at: realms[0].posts[0], strength: 2, active: true };
        return knightsGame([{ roads: ["d3/E"], citiesAndKnights: { knights: [guard] } }], { players });
      },
      reach: commanding(realms[0].posts[0]),
    },
    barbarians: { game: () => attackDue([0, 1, 0, 0], { players }), reach: readingTrack },
    "barbarians among six": {
      game: () => settledGame([], { players: seats(6), ...withKnights }),
      reach: readingTrack,
    },
    "city to lose": {
      game() {
        const game = attackDue([0, 1, 1, 1], { players });
        game.apply(0, { type: "roll" }, { dice: [1, 2, faces.ship] });
        return game;
      },
    },
    deserter: {
      game() {
        const game = skirmish(["deserter"], { players });
        game.apply(0, { type: "play-deserter", from: 1 });
        game.apply(1, { type: "desert", at: skirmishers.rival });
        return game;
      },
    },
  };
  return Object.fromEntries(Object.entries(states).map(([name, state]) => [`on the board: ${name}`, state]));
}
