/** Each claim of the rules sheet that depends on the game, against what the engine does in that game. */
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  type Action,
  Game,
  type GameEvent,
  type Options,
  scenarios,
  suggest,
  type View,
} from "hexshore/engine";
import { load, newGame, press, test } from "./support.ts";

const everything = { lumber: 4, brick: 4, wool: 4, grain: 4, ore: 4 };

const attempt = <Result>(work: () => Result): Result | undefined => {
  try {
    return work();
  } catch {
    return undefined;
  }
};

/** Plays the set-up as the bots would, and tries every first settlement on the way. */
function opening(options: Options) {
  const game = Game.create(options);
  const step = (view: View) => {
    const [seat = 0] = view.waitingFor;
    game.apply(seat, suggest(game.view(seat), { level: "easy", seed: 1 }).action);
  };
  while (game.view(null).phase !== "setup") step(game.view(null));
  const { active, places } = game.view(null);
  const routes = places.settlement.map((at) => {
    game.apply(active, { type: "build-settlement", at });
    const { road, ship } = game.view(null).places;
    game.undo(active);
    return { road: road.length > 0, ship: ship.length > 0 };
  });
  while (game.view(null).turn === 0) step(game.view(null));
  const isSettling = (event: GameEvent) =>
    event.type === "built" && event.piece === "settlement" && event.seat === active;
  return {
    rounds: game.history(null).filter(isSettling).length,
    mayShip: routes.some(({ ship, road }) => ship && road),
    mustShip: routes.some(({ ship, road }) => ship && !road),
  };
}

/** What the engine does in a game, found by trying. */
function behaviourOf(options: Options & { players: number }) {
  const view = Game.create(options).view(null);
  const others = Array(options.players - 1).fill({ hand: { ore: 1 } });
  const arrange = (first: object, position = {}) =>
    Game.arrange(options, { ...position, players: [first, ...others] });
  const afterSeven = arrange({}, { phase: "roll" });
  afterSeven.apply(0, { type: "roll" }, { dice: [3, 4] });
  const seven = afterSeven.actions(0);
  const moves = (type: Action["type"]) => seven.filter((action) => action.type === type);
  const bare = view.board.hexes.filter(
    ({ number, terrain }) => !number && terrain !== "sea" && terrain !== "fog",
  );
  const bareGold = bare.some(({ terrain }) => terrain === "gold");
  return {
    view,
    ...opening(options),
    robber: moves("move-robber").length > 0,
    freePirate: moves("move-pirate").length > 0,
    robberShunsBareLand:
      moves("move-robber").length > 0 &&
      bare.length > 1 &&
      bare.every(({ at }) => afterSeven.refusal(0, { type: "move-robber", to: at })),
    gold:
      view.board.hexes.some(({ terrain, number }) => terrain === "gold" && number) ||
      (!bareGold && !!view.mechanics.fog),
    bareGold,
    pointCards:
      attempt(() =>
        arrange({ hand: everything }).apply(0, { type: "buy-card" }, { cards: ["victory-point"] }),
      ) !== undefined,
    knights: attempt(() => arrange({ cards: { knight: 15 } })) !== undefined,
    army: attempt(() => arrange({ knights: 3 }).view(null).players[0]?.score.largestArmy) === 2,
    winsByPoints: (() => {
      const game = arrange({ chips: view.target });
      attempt(() => game.apply(0, { type: "end-turn" }));
      for (let seat = 1; seat < options.players && !game.view(null).ending; seat++) {
        game.apply(seat, { type: "roll" }, { dice: [1, 1] });
        game.apply(seat, { type: "end-turn" });
      }
      return game.view(null).ending === "target";
    })(),
  };
}

/** The edition's notes that can be tried in a few moves, with whether each holds. */
function editionClaims(options: Options & { players: number }, view: View): Record<string, boolean> {
  const { fleet, wonders, cloth } = view.mechanics;
  const numbered = view.board.hexes.filter(({ at, number }) => number && at !== view.board.robber);
  const arrange = (first: object, second: object = {}, position = {}) =>
    Game.arrange(options, { ...position, players: [first, second, ...Array(options.players - 2).fill({})] });
  const claims: Record<string, boolean> = {};

  const home = numbered.find(({ at }) => attempt(() => arrange({}, { settlements: [`${at}:N`] })))?.at ?? "";
  const theft = arrange({}, { settlements: [`${home}:N`], hand: { ore: 5 } }, { phase: "roll" });
  theft.apply(0, { type: "roll" }, { dice: [3, 4] });
  if (!fleet) theft.apply(0, { type: "move-robber", to: home });
  const mayDecline = theft.actions(0).some((action) => action.type === "steal" && action.from === null);
  claims["choose not to steal"] = mayDecline;
  claims["must steal"] = !mayDecline;

  if (wonders) {
    const game = arrange({ cities: numbered.slice(3, 5).map(({ at }) => `${at}:S`) });
    const ships = () => game.view(0).players[0]?.supply.ship;
    const before = ships();
    game.apply(0, { type: "claim-wonder", wonder: "theater" });
    claims["uses up one of your ships"] = ships() !== before;
  }
  if (cloth && view.scenario.id) {
    const start = view.board.hexes.find(({ at }) => at === view.board.robber);
    claims[`robber starts on the ${start?.terrain} ${start?.number}`] = true;
  }
  if (view.scenario.ships && !fleet) {
    const rim = view.board.hexes
      .filter(({ terrain }) => terrain === "sea")
      .flatMap(({ at }) => [`${at}/W`, `${at}/E`, `${at}/NW`]);
    const game = arrange({ hand: everything });
    const isBarred = rim.some((at) => game.refusal(0, { type: "build-ship", at })?.code === "along-frame");
    claims["cannot run between open sea and the frame"] = isBarred;
    claims["may run between open sea and the frame"] = !isBarred;
  }
  return claims;
}

const extra = (name: string) => ({ toml: readFileSync(`scenarios/extra/${name}.toml`, "utf8") });

for (const edition of ["korean", "english"] as const) {
  test(`the rules sheet says what the engine does, in every scenario of the ${edition} edition`, async ({
    page,
  }) => {
    const games: [string, Options["scenario"], number][] = [
      ...scenarios().map(({ id }): (typeof games)[number] => [id, id, 4]),
      ["pirate-islands for three", "pirate-islands", 3],
      ["lantern-coast", extra("lantern-coast"), 4],
      ["loom-and-mist", extra("loom-and-mist"), 4],
    ];
    await page.goto("./");
    for (const [name, scenario, players] of games) {
      const options = { scenario, players, edition, seed: 1, first: 0 };
      const { view, ...engine } = behaviourOf(options);
      const { cloth, fleet, fortresses, islandBonus, wonders } = view.mechanics;
      await load(page, Game.create(options));
      await press(page, "menu", "rules");
      const sheet = await page.locator(".rules").innerText();
      const claims = {
        [`Goal: ${view.target} points`]: true,
        [`Each player places ${engine.rounds} settlements`]: true,
        "may take a ship in place": engine.mayShip,
        "must take a ship in place": engine.mustShip,
        "a Victory Point card 1": engine.pointCards,
        "Victory Point cards count at once": engine.pointCards,
        "Knights in place of its Victory Point cards": engine.knights,
        "no Victory Point cards": !engine.pointCards && !engine.knights,
        "Reach the goal on your own turn to win": engine.winsByPoints,
        "move the robber": engine.robber,
        "You may move the pirate": engine.freePirate,
        "takes no settlement, road or robber": engine.robberShunsBareLand,
        "A gold field pays": engine.gold,
        "first player to play 3 Knights": engine.army,
        "longest unbranched line": view.scenario.longestRoute,
        "If the Longest Route is cut": view.scenario.longestRoute && view.scenario.ships,
        "no Longest Route": !view.scenario.longestRoute,
        "no Largest Army": !engine.army,
        "no robber": !engine.robber,
        "no pirate": view.scenario.ships && view.board.pirate === null,
        "free roads or ships": view.scenario.ships,
        "moved beside the pirate": view.board.pirate !== null && !fleet,
        "moved beside the fleet": !!fleet,
        "may settle only your beachhead": !!fortresses,
        [`ends with ${cloth?.endsAtEmpty} empty villages`]: !!cloth,
        [`area earns ${islandBonus?.points} bonus`]: !!islandBonus,
        [`Win by building level ${wonders?.levels}`]: !!wonders,
        ...editionClaims(options, view),
        ...(engine.bareGold ? { "Land without a number produces nothing": true } : {}),
      };
      const said = Object.fromEntries(Object.keys(claims).map((claim) => [claim, sheet.includes(claim)]));
      expect.soft(said, name).toEqual(claims);
    }
  });
}

test("N1-N8, H1-H3: the rules sheet has the rules and the numbers of this table, and no others", async ({
  page,
}) => {
  await page.goto("./");
  const cases: [Partial<Options>, said: string[], unsaid: string[]][] = [
    [
      { players: 4 },
      ["bank has 19 cards", "25 development cards: Knight ×14", "road ×15", "8 or more resource cards"],
      ["Paired turns", "Two players", "House rules"],
    ],
    [
      { players: 5 },
      [
        "larger board",
        "bank has 24 cards",
        "34 development cards: Knight ×20",
        "three seats to their left",
        "not trade with players",
        "counts as a turn",
      ],
      ["move one ship too", "special to this scenario"],
    ],
    [
      { players: 6, scenario: "cloth-for-catan" },
      ["12 villages", "ends with 5 empty", "move one ship too"],
      [],
    ],
    [
      { players: 6, scenario: "pirate-islands" },
      ["Knight ×25", "has 10 ships", "calm water", "special to this scenario"],
      ["Victory Point ×"],
    ],
    [{ players: 4, scenario: "pirate-islands" }, [], ["calm water", "has 10 ships"]],
    [
      { players: 3, scenario: "pirate-islands", houseRules: { friendlyRobber: true } },
      ["shows 3 points or fewer", "The fleet still raids everyone"],
      ["never robbed"],
    ],
    [
      { players: 3, scenario: "cloth-for-catan", houseRules: { friendlyRobber: true } },
      ["shows 3 points or fewer"],
      [],
    ],
    [{ players: 6, scenario: "wonders" }, ["Lighthouse corner", "Great Library"], []],
    [
      { players: 2, houseRules: { friendlyRobber: true, handLimit: 9 } },
      ["board for three", "Friendly robber", "more than 9 cards", "10 or more resource cards"],
      ["Paired turns", "Own goals"],
    ],
    [
      { players: [{ target: 6 }, {}, {}, {}], houseRules: { handLimit: 120 } },
      [
        "Goals: 6 to 10 points",
        "Own goals: Red 6, Blue 10, White 10 and Orange 10",
        "No discards",
        "nobody discards",
      ],
      ["Friendly robber", "discards half"],
    ],
  ];
  for (const [options, said, unsaid] of cases) {
    await load(page, newGame(options));
    await press(page, "menu", "rules");
    const sheet = await page.locator(".rules").innerText();
    expect.soft([...said, ...unsaid].filter((claim) => sheet.includes(claim))).toEqual(said);
  }
});
