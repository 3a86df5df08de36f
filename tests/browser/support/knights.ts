/** Arranged positions of Cities & Knights, on the base board. */
import { Game, type Options, type Position, type Seat } from "hexshore/engine";
import "./script.ts";

type Holdings = Position["players"][number];

export const withKnights = { expansions: ["cities-and-knights"] } satisfies Partial<Options>;

/** The third of `chance.dice`, by what the event die then shows. */
export const faces = { ship: 1, science: 4, trade: 5, politics: 6 };

/** Each seat's city and settlement, and two corners on its roads where a knight can stand. */
export const realms = [
  { city: "c4:S", settlement: "d2:S", posts: ["d3:SE", "d3:S"], roads: ["d3/E", "d3/SE", "d2/SE"] },
  { city: "a2:SE", settlement: "a4:S", posts: ["a3:S", "b2:SE"], roads: ["a3/SW", "b2/E", "a4/SE"] },
  { city: "c1:SE", settlement: "d1:S", posts: ["c2:S", "c2:SE"], roads: ["c2/SW", "c2/SE", "d1/SE"] },
  { city: "b4:S", settlement: "d4:S", posts: ["b4:SE", "b4:NE"], roads: ["b4/SE", "b4/E", "d4/SE"] },
] as const;

export const eightKinds = { lumber: 2, brick: 3, wool: 3, grain: 3, ore: 3, paper: 4, cloth: 2, coin: 1 };

/** A game past its set-up, with seat 0 on turn. `holdings` are laid over each seat's `realms`. */
export function knightsGame(
  holdings: Holdings[] = [],
  options: Partial<Options> = {},
  position: Partial<Position> = {},
): Game {
  const count = Array.isArray(options.players) ? options.players.length : (options.players ?? 4);
  const players = realms.slice(0, count).map(({ city, settlement, roads }, seat: Seat) => ({
    cities: [city],
    settlements: [settlement],
    roads: [...roads],
    ...holdings[seat],
  }));
  const whole: Options = { scenario: "base", players: 4, seed: 1, ...withKnights, ...options };
  return Game.arrange(whole, { ...position, players });
}

/** Every kind of piece and card is about. Seat 0 can afford anything, and its knight on d3:SE can chase the robber. */
export function busyRealms(options: Partial<Options> = {}, position: Partial<Position> = {}): Game {
  const [first, second, third] = realms;
  const holdings: Holdings[] = [
    {
      hand: eightKinds,
      citiesAndKnights: {
        knights: [{ at: first.posts[0], strength: 2, active: true }],
        improvements: { science: 3, trade: 1 },
        progress: ["alchemist", "merchant", "spy", "wedding", "printer"],
      },
    },
    {
      hand: { wool: 2, grain: 1, cloth: 2, coin: 1 },
      citiesAndKnights: {
        knights: [{ at: second.posts[0], strength: 3, active: true }, { at: second.posts[1] }],
        walls: [second.city],
        improvements: { politics: 4, trade: 2 },
        metropolises: [{ track: "politics", at: second.city }],
        progress: ["bishop", "crane"],
        defender: 1,
      },
    },
    {
      hand: { lumber: 3, paper: 1 },
      citiesAndKnights: { knights: [{ at: third.posts[0] }], walls: [third.city], progress: ["smith"] },
    },
    { hand: { ore: 2, coin: 2 } },
  ];
  const citiesAndKnights = { barbarians: 4, attacked: true, merchant: { seat: 1, at: "b3" } };
  return knightsGame(holdings, options, { robber: "d3", citiesAndKnights, ...position });
}

/** Seat 0 is to roll, and a ship brings the attack. `strengths` are each seat's one active knight, or 0 for none. */
export function attackDue(strengths: number[], options: Partial<Options> = {}): Game {
  const holdings = realms.map(({ posts: [at] }, seat) => {
    const strength = strengths[seat];
    return { citiesAndKnights: { knights: strength ? [{ at, strength, active: true }] : [] } };
  });
  return knightsGame(holdings, options, { phase: "roll", citiesAndKnights: { barbarians: 6 } });
}

/** For three. Seat 0 has beaten off an attack, drawn paper and cloth, and won with the Science metropolis. */
export function wonByMetropolis(players: Options["players"] = 3): Game {
  const winner = {
    hand: { paper: 3 },
    citiesAndKnights: {
      knights: [{ at: realms[0].posts[0], strength: 3, active: true }],
      improvements: { science: 3, politics: 3 },
      progress: ["spy" as const],
    },
  };
  const position = { phase: "roll" as const, citiesAndKnights: { barbarians: 5 } };
  const game = knightsGame([winner], { players, target: 6 }, position);
  for (const [seat, dice] of [
    [2, 3, faces.ship],
    [4, 6, faces.ship],
    [6, 6, faces.trade],
  ].entries()) {
    game.apply(seat, { type: "roll" }, { dice });
    if (game.view(null).phase === "pick") game.apply(0, { type: "pick", resource: "ore" });
    game.apply(seat, { type: "end-turn" });
  }
  game.apply(0, { type: "roll" }, { dice: [1, 2, faces.ship] });
  game.apply(0, { type: "improve", track: "science" });
  game.apply(0, { type: "place-metropolis", at: realms[0].city });
  return game;
}
