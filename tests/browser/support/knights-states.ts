/** The states of the table that look different in Cities & Knights. */
import type { Game, Options, Position } from "hexshore/engine";
import { busyRealms, eightKinds, faces, knightsGame, withKnights, wonByMetropolis } from "./knights.ts";
import { settledGame } from "./positions.ts";
import type { State } from "./states.ts";
import { control, type Table } from "./table.ts";

/** The longest names that a hand can hold. */
const fiveCards = [
  "commercial-harbor",
  "master-merchant",
  "merchant-fleet",
  "resource-monopoly",
  "trade-monopoly",
] as const;

/** With `bots`, seat 0 plays alone. */
export function knightsStates({ names = [] as string[], bots = false } = {}): Record<string, State> {
  const seats = (count: number) =>
    Array.from({ length: count }, (_, seat) => ({
      ...(names.length > 0 && { name: names[seat % names.length] }),
      ...(bots && seat > 0 && { bot: "easy" as const }),
    }));
  const players = seats(4);
  const four = (options: Partial<Options> = {}, position: Partial<Position> = {}) =>
    busyRealms({ players, ...options }, position);
  const six = (options: Partial<Options> = {}, position: Partial<Position> = {}) => {
    const rival = (seat: number) => ({
      hand: { lumber: 2, brick: 1, wool: 1, grain: 1, ore: 1, paper: 1, cloth: 1, coin: 1 },
      citiesAndKnights: { improvements: { science: seat % 3, trade: 2, politics: seat % 4 } },
    });
    const first = { hand: eightKinds, citiesAndKnights: { progress: fiveCards.slice(1) } };
    const whole = { players: seats(6), ...withKnights, ...options };
    return settledGame([first, ...[1, 2, 3, 4, 5].map(rival)], whole, position);
  };
  const after = (game: Game, ...moves: Parameters<Game["apply"]>[]) => {
    for (const move of moves) game.apply(...move);
    return game;
  };
  const rolling = (game: Game, ...dice: number[]) => after(game, [0, { type: "roll" }, { dice }]);
  const peeking = async (table: Table, seat = 0) => {
    if (await table.pointer.has(control("peek"))) await table.press(seat, "peek");
  };
  const drafting = async (table: Table) => {
    await table.press(0, "trade");
    await table.press(0, "give", "paper");
    await table.press(0, "get", "coin");
  };
  const discarding = async (table: Table) => {
    // A device that is passed comes to the roller last.
    const seat = (await table.pointer.has('.tray[data-seat="0"]')) ? 0 : 1;
    await peeking(table, seat);
    for (const kind of Object.keys(eightKinds)) await table.press(seat, "hand", kind);
  };

  return {
    "knights: rolled": { game: () => rolling(four({}, { phase: "roll" }), 6, 4, faces.ship), reach: peeking },
    "knights: five cards": {
      game: () =>
        knightsGame(
          [{ hand: { ...eightKinds, wool: 12, coin: 10 }, citiesAndKnights: { progress: [...fiveCards] } }],
          { players },
        ),
      reach: peeking,
    },
    "knights: real dice": { game: () => four({ dice: "manual" }, { phase: "roll" }) },
    "knights: trade": { game: four, reach: drafting },
    ...(bots && {
      "knights: terms": {
        game: four,
        async reach(table: Table) {
          await table.press(0, "trade");
          await table.press(0, "get", "coin");
          await table.press(0, "ask-terms");
          await table.pointer.find('[data-drawer="terms"] [data-answer]');
        },
      },
    }),
    "knights: offer": {
      game: () =>
        after(four(), [
          0,
          { type: "offer", give: { lumber: 2, grain: 1, paper: 2 }, get: { cloth: 1, coin: 1 } },
        ]),
    },
    "knights: discard": {
      game: () => rolling(four({}, { phase: "roll" }), 3, 4, faces.ship),
      reach: discarding,
    },
    "knights: player": { game: four, reach: (table) => table.pointer.press(control("player", 0)) },
    "knights: ending": { game: () => wonByMetropolis(players.slice(0, 3)) },
    "knights, six: at sea": {
      game: () => rolling(six({ scenario: "new-shores" }, { phase: "roll" }), 6, 2, faces.science),
      reach: peeking,
    },
    "knights, six: trade": { game: six, reach: drafting },
    "knights, six: discard": {
      game: () => rolling(six({}, { phase: "roll" }), 3, 4, faces.ship),
      reach: discarding,
    },
  };
}
