import { expect, type Page } from "@playwright/test";
import {
  type Action,
  Game,
  type Options,
  type Position,
  type Seat,
  scenarioToml,
  suggest,
} from "hexshore/engine";
import { midGame } from "../support/positions.ts";
import { finished, load, openWith, press, test } from "./support.ts";

const players = [{ name: "Ann" }, { name: "Ben" }, { name: "Cleo" }];

const arrange = (scenario: Options["scenario"], position: Position, options: Partial<Options> = {}) =>
  Game.arrange({ scenario, players, seed: 1, ...options }, position);

function after(game: Game, ...moves: [Seat, Action, number[]?][]): Game {
  for (const [seat, action, dice] of moves) game.apply(seat, action, dice && { dice });
  return game;
}

/** Ann and Ben have 10 points each, and Ann takes a fortress of one chip. */
function fortressTaken(): Game {
  const scenario = { toml: scenarioToml("pirate-islands", 3).replace("chips = 3", "chips = 1") };
  const position = (ships: string[]): Position => ({
    pirate: "g5",
    players: [
      { ships, hand: { lumber: 1, wool: 1 }, chips: 8, warships: ships.length > 1 ? 2 : 0 },
      { chips: 9 },
      {},
    ],
  });
  const ships: string[] = [];
  const next = () => arrange(scenario, position(ships)).view(null).places.ship[0];
  for (let side = next(); side; side = next()) ships.push(side);
  return after(arrange(scenario, position(ships)), [0, { type: "attack-fortress" }, [1]]);
}

/** Ann and Ben end level on points, when Ann's ship takes the only cloth of a village. */
function clothTie(): Game {
  const toml = scenarioToml("cloth-for-catan", 3)
    .replace(/^(per_village|ends_at_empty) = \d+\n/gm, "")
    .replace("[mechanics.cloth]", "[mechanics.cloth]\nper_village = 1\nends_at_empty = 1");
  const ann = { settlements: ["a4:S"], hand: { lumber: 1, wool: 1 }, cloth: 6 };
  const game = arrange({ toml }, { players: [ann, { settlements: ["g4:S"], cloth: 6 }, {}] });
  return after(game, [0, { type: "build-ship", at: "b3/E" }]);
}

/** Ann, who has two cities, builds some levels of the Theater. Ben has 11 points and no wonder. */
function theater(levels: number, chips: number): Game {
  const [first, second] = Game.create({ scenario: "wonders", players })
    .view(null)
    .places.settlement.filter((_, i) => i % 12 === 0);
  const ann = { cities: [first ?? "", second ?? ""], chips, hand: { wool: 12, brick: 4, lumber: 4 } };
  const game = arrange("wonders", { players: [ann, { chips: 11 }, {}] });
  game.apply(0, { type: "claim-wonder", wonder: "theater" });
  for (let level = 0; level < levels; level++) game.apply(0, { type: "build-wonder" });
  return game;
}

/** Ann wins with two hidden points, while Ben waits with enough of his own. */
function hiddenPoints(): Game {
  const ann = { cards: { "victory-point": 2 }, hand: { grain: 2, ore: 3 } };
  const game = midGame([ann, { cards: { "victory-point": 3 } }, {}], { players, target: 5 });
  return after(game, [0, { type: "build-city", at: game.view(null).places.city[0] ?? "" }]);
}

function stalemate(): Game {
  const game = arrange("base", { phase: "roll", players: [{ chips: 3 }, { chips: 3 }, {}] });
  for (let seat = 0; !game.view(null).ending; seat = (seat + 1) % 3)
    after(game, [seat, { type: "roll" }, [1, 1]], [seat, { type: "end-turn" }]);
  return game;
}

const endings: [() => Game, string[]][] = [
  [finished, ["Red reached the goal of 5 points."]],
  [
    hiddenPoints,
    [
      "Ann reached the goal of 5 points.",
      "2 hidden Victory Point cards counted towards it.",
      "Ben has 5 points too, but a player wins only on their own turn.",
    ],
  ],
  [
    fortressTaken,
    [
      "Ann has 10 points and has captured the fortress.",
      "Ben has 10 points, but their fortress still stands.",
    ],
  ],
  [
    clothTie,
    [
      "With 1 village out of cloth, the most points win.",
      "Ben has 4 points too. Cloth breaks the tie, 7 to 6.",
    ],
  ],
  [
    () => theater(4, 4),
    [
      "Ann finished the Theater. Level 4 wins, whatever the points.",
      "Ben has 11 points, but built 0 of a wonder’s levels to the winner’s 4.",
    ],
  ],
  [
    () => theater(1, 6),
    [
      "Ann reached the goal with the tallest wonder: the Theater, at level 1.",
      "Ben has 11 points, but built 0 of a wonder’s levels to the winner’s 1.",
    ],
  ],
  [stalemate, ["Nobody could get further, so the most points win."]],
];

test("each kind of ending says why the winner won, and why a rival did not", async ({ page }) => {
  await page.goto("./");
  for (const [game, lines] of endings) {
    await load(page, game());
    await expect(page.locator(".verdict p")).toHaveText(lines);
  }
});

test("the winner's card gives each player's place by distance from their own goal, and ties share one", async ({
  page,
}) => {
  const family = [
    { name: "Mum", target: 8 },
    { name: "Dad", target: 5 },
    { name: "Mia", target: 6 },
    { name: "Tom", target: 7 },
  ];
  const holdings = [{ chips: 2 }, { chips: 2, hand: { grain: 2, ore: 3 } }, { chips: 1 }, { chips: 2 }];
  const game = midGame(holdings, { players: family }, { active: 1 });
  await openWith(page, after(game, [1, { type: "build-city", at: game.view(null).places.city[0] ?? "" }]));
  await expect(page.locator(".ending li")).toHaveText([
    /1\s*Dad.*5\/5/s,
    /2\s*Mia.*3\/6/s,
    /2\s*Tom.*4\/7/s,
    /4\s*Mum.*4\/8/s,
  ]);
});

/** The scores that a viewer would read, some time after the card has appeared. */
const scoresAt = (page: Page, time: number) =>
  page.locator(".ending li b").evaluateAll((scores, now) => {
    for (const animation of (scores[0]?.getRootNode() as ShadowRoot | undefined)?.getAnimations() ?? []) {
      animation.pause();
      animation.currentTime = now;
    }
    return scores.map((score) => {
      const covers = [...score.querySelectorAll("i")].filter(
        (cover) => getComputedStyle(cover).opacity === "1",
      );
      return Number(covers.at(-1)?.dataset.points ?? score.textContent);
    });
  }, time);

test("hidden points are turned over one by one, the winner's last, unless motion is reduced", async ({
  page,
}) => {
  await openWith(page, hiddenPoints());
  await page.locator(".ending li").first().waitFor();
  // From the start again, however long the page took.
  for (const reducedMotion of ["reduce", "no-preference"] as const) {
    await page.emulateMedia({ reducedMotion });
    expect(await scoresAt(page, 0)).toEqual(reducedMotion === "reduce" ? [5, 5, 2] : [3, 2, 2]);
  }
  const seen = [];
  for (const time of [2000, 2700, 3400, 4100, 4800])
    seen.push((await scoresAt(page, time)).slice(0, 2).join());
  expect(seen).toEqual(["3,3", "3,4", "3,5", "4,5", "5,5"]);
});

test("the winner's card leaves the middle of the board in view, and its buttons on the screen", async ({
  page,
}) => {
  await openWith(page, finished());
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [1024, 640],
    [1440, 900],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.locator("hexshore-board").hover();
    for (const action of ["again", "replay", "see-board"])
      await expect(page.locator(`[data-action=${action}]`)).toBeInViewport({ ratio: 1 });
  }
});

test("the chart has the replay's scores after each turn, and the honours are the game's @quick", async ({
  page,
}) => {
  const hasSecret = (game: Game) =>
    [0, 1, 2].some((seat) => game.view(seat, game.view(null).step - 40).players[seat]?.score.cards);
  const play = (seed: number): Game => {
    const game = Game.create({ scenario: "base", players, seed, target: 7 });
    for (let view = game.view(null); !view.ending; view = game.view(null)) {
      const [seat = 0] = view.waitingFor;
      game.apply(seat, suggest(game.view(seat), { level: "normal", seed: view.step }).action);
    }
    return hasSecret(game) ? game : play(seed + 1);
  };
  const game = play(1);
  const [end, log] = [game.view(null), game.history(null)];
  const starts = log.filter(({ type }) => type === "turn-started").map(({ step }) => game.view(null, step));
  const laps = [...starts.filter(({ step }) => step < end.step), end];
  await openWith(page, game);
  const chart = page.locator("[slot=story] .points-chart");
  await expect(chart.locator("[text-anchor=middle]").first()).toHaveText("0");
  const lines = await chart
    .locator(".line")
    .evaluateAll((all) => all.map((line) => line.getAttribute("d") ?? ""));
  for (const [seat, line] of lines.entries()) {
    const heights = [...line.matchAll(/[ V]([\d.]+)/g)].map(([, y]) => Number(y));
    const points = laps.map((view) => view.players[seat]?.points ?? 0);
    const [top, most] = [Math.min(...heights), Math.max(...points)];
    const unit = (Math.max(...heights) - top) / (most - Math.min(...points));
    expect(heights.map((y) => most - Math.round((y - top) / unit))).toEqual(points);
  }

  const { players: flows } = game.statistics();
  const robbed = Math.max(...flows.map((flow) => flow.robbed));
  await expect(page.locator("[data-honor=mostRobbed]")).toContainText(`${robbed} cards lost`);
  await expect(page.locator("[data-honor=mostRobbed] b")).toContainText(
    players[flows.findIndex((flow) => flow.robbed === robbed)]?.name ?? "?",
  );
  await press(page, "replay", "charts");
  await expect(page.locator(".points-chart .line").first()).toHaveAttribute("d", lines[0] ?? "");
  await expect(page.locator(".charts")).toContainText("Hidden points count only at the end");
});

test("the luckiest player and the best traders are named", async ({ page }) => {
  const ann = { cities: ["c3:N"], hand: { ore: 1, grain: 2, wool: 1 }, chips: 2 };
  const game = arrange("base", { phase: "roll", players: [ann, { hand: { brick: 1 } }, {}] }, { target: 5 });
  const { number } = game.view(null).board.hexes.find(({ at }) => at === "b2") ?? {};
  // b2 is a 6, and the city's other hex a 4: three 6s in four rolls pay 6 cards, where the odds give 4 × 2 × 8/36.
  expect(number).toBe(6);
  for (const seat of [0, 1, 2]) after(game, [seat, { type: "roll" }, [3, 3]], [seat, { type: "end-turn" }]);
  after(
    game,
    [0, { type: "roll" }, [1, 1]],
    [0, { type: "offer", give: { grain: 1 }, get: { brick: 1 }, to: [1] }],
  );
  game.apply(1, { type: "accept", offer: game.view(null).offers[0]?.id ?? 0 });
  game.apply(0, { type: "buy-card" }, { cards: ["victory-point"] });
  await openWith(page, game);
  await expect(page.locator(".honors li")).toHaveText([
    /Luckiest\s*Ann\s*4 cards above the odds/,
    /Best trader\s*Ann and Ben\s*1 trade with players/,
  ]);
});
