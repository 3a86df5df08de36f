/** Positions with progress cards, and the presses that play them however the players sit. */
import { expect } from "@playwright/test";
import type { Game, Options, Position, ProgressCard, Seat } from "hexshore/engine";
import { eightKinds, faces, knightsGame, realms } from "./knights.ts";
import type { State } from "./states.ts";
import { control, type Table } from "./table.ts";

/** Seat 0 holds `progress`, and could play nearly any card. Seats 1 and 2 are ahead of it. */
export function holding(
  progress: ProgressCard[],
  options: Partial<Options> = {},
  position: Partial<Position> = {},
): Game {
  const [own, first, second] = realms;
  const holdings: Position["players"] = [
    {
      hand: eightKinds,
      citiesAndKnights: { progress, knights: [{ at: own.posts[0] }], improvements: { science: 2, trade: 1 } },
    },
    {
      hand: { lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1, paper: 1, cloth: 2, coin: 1 },
      citiesAndKnights: {
        knights: [{ at: first.posts[0], strength: 2, active: true }],
        improvements: { politics: 4, science: 2 },
        metropolises: [{ track: "politics", at: first.city }],
        progress: ["bishop", "inventor", "merchant", "commercial-harbor"],
      },
    },
    {
      hand: { lumber: 3, paper: 1 },
      citiesAndKnights: { knights: [{ at: second.posts[0] }], defender: 1, progress: ["smith"] },
    },
    { hand: { ore: 2 } },
  ];
  return knightsGame(holdings, options, { citiesAndKnights: { attacked: true }, ...position });
}

const inTray = (seat: Seat, selector: string) => `.tray[data-seat="${seat}"] ${selector}`;

/** Uncovers whatever hides a seat's choice: its curtain, or its slip. Says whether it is a slip. */
export async function uncover(table: Table, seat: Seat): Promise<boolean> {
  const { pointer } = table;
  await expect(table.tray(seat).locator(".drawer").first()).toBeVisible();
  if (await pointer.has(inTray(seat, control("read-slip")))) await table.press(seat, "read-slip");
  else if (await pointer.has(inTray(seat, `.curtain${control("peek")}`))) await table.press(seat, "peek");
  return pointer.has(inTray(seat, ".slip"));
}

/** Chooses a card or a kind out of a secret hand. */
export async function choose(table: Table, seat: Seat, action: string, value: string): Promise<void> {
  if (!(await uncover(table, seat))) return table.press(seat, action, value);
  const wanted = inTray(seat, `.slip :is([data-card="${value}"], .marked[data-kind="${value}"])`);
  await table.pointer.find(inTray(seat, control("next")));
  for (let turns = 0; !(await table.pointer.has(wanted)); turns++) {
    expect(turns, `${value} is among the choices`).toBeLessThan(8);
    await table.press(seat, "next");
  }
  await table.press(seat, action);
}

export async function playCard(table: Table, card: ProgressCard): Promise<void> {
  await table.press(0, "cards");
  await choose(table, 0, "play", card);
}

/** The sheets of progress cards and improvements, for the sweep of what covers what. */
export function progressStates(players: Options["players"]): Record<string, State> {
  const longest: ProgressCard[] = ["commercial-harbor", "diplomat", "deserter", "saboteur", "alchemist"];
  const game = (cards: ProgressCard[], position: Partial<Position> = {}) =>
    holding(cards, { players }, position);
  const playing = (card: ProgressCard, position?: Partial<Position>): State => ({
    game: () => game([card], position),
    reach: (table) => playCard(table, card),
  });
  const after = (start: () => Game, ...moves: Parameters<Game["apply"]>[]): State => ({
    game() {
      const played = start();
      for (const move of moves) played.apply(...move);
      return played;
    },
    reach: (table) => uncover(table, 0),
  });
  const improving = (table: Table) => table.press(0, "citiesAndKnights");
  const full = () => game(longest.slice(0, 4), { active: 3, phase: "roll" });
  const groom = () =>
    knightsGame(
      [
        { hand: eightKinds, citiesAndKnights: { defender: 1 } },
        {},
        { hand: { ore: 2 }, citiesAndKnights: { defender: 1 } },
        { citiesAndKnights: { progress: ["wedding"] } },
      ],
      { players },
      { active: 3 },
    );
  const tie = () => {
    const guards = realms.map(({ posts: [at] }) => ({
      citiesAndKnights: { knights: [{ at, active: true }] },
    }));
    return knightsGame(guards, { players }, { phase: "roll", citiesAndKnights: { barbarians: 6 } });
  };
  /** Everyone else rolls, and plays what needs no answer. */
  const round = () => {
    const played = game(["alchemist"]);
    played.apply(0, { type: "end-turn" });
    for (const seat of [1, 2, 3]) {
      played.apply(seat, { type: "roll" }, { dice: [6, 5, faces.ship] });
      for (const type of [
        "play-bishop",
        "play-inventor",
        "play-merchant",
        "play-smith",
        "improve",
        "end-turn",
      ]) {
        const action = played.actions(seat).find((each) => each.type === type);
        if (action) played.apply(seat, action);
      }
    }
    return played;
  };
  const states: Record<string, State> = {
    cards: {
      game: () => game(longest),
      async reach(table) {
        await table.press(0, "end-turn");
        await uncover(table, 0);
      },
    },
    "recap and reminder": { game: round },
    alchemist: playing("alchemist", { phase: "roll" }),
    fleet: playing("merchant-fleet"),
    rivals: playing("master-merchant"),
    harbor: playing("commercial-harbor"),
    played: playing("warlord"),
    collected: {
      game: () => game(["resource-monopoly"]),
      async reach(table) {
        await playCard(table, "resource-monopoly");
        await table.press(0, "play-resource-monopoly", "lumber");
      },
    },
    improvements: { game: () => game(["crane"]), reach: improving },
    levels: {
      game: () => game([]),
      async reach(table) {
        await improving(table);
        await table.press(0, "levels", "politics");
      },
    },
    take: after(() => game(["master-merchant"]), [0, { type: "play-master-merchant", from: 1 }]),
    spy: after(() => game(["spy"]), [0, { type: "play-spy", from: 1 }]),
    give: after(groom, [3, { type: "play-wedding" }]),
    "one too many": after(full, [3, { type: "roll" }, { dice: [1, 1, faces.trade] }]),
    draw: { game: after(tie, [0, { type: "roll" }, { dice: [1, 1, faces.ship] }]).game },
  };
  return Object.fromEntries(Object.entries(states).map(([name, state]) => [`progress: ${name}`, state]));
}
