/** What the table says and keeps of progress cards. */
import { afterEach, expect, test, vi } from "vitest";
import { goods, spread } from "../../../www/engine/cards.ts";
import type { Action, Game, Options, Position, ProgressCard } from "../../../www/engine/index.ts";
import { progressCards } from "../../../www/engine/knights.ts";
import { obstacleOf } from "../../../www/mechanics/knights/drawers/wording.ts";
import { deedsOf, fortunes } from "../../../www/table/deeds.ts";
import { displayOf } from "../../../www/table/events.ts";
import { logLines } from "../../../www/table/log-lines.ts";
import { Quarrels } from "../../../www/table/quarrels.ts";
import { recentThefts, theftTexts } from "../../../www/table/thefts.ts";
import { turnsOf } from "../../../www/table/turns.ts";
import { wordsIn } from "../../../www/text/words.ts";
import { arranged } from "../host/support.ts";
import { sitDown } from "./support.ts";

afterEach(() => void vi.useRealTimers());

const words = wordsIn.en;
const [SHIP, SCIENCE] = [1, 4];

/** Ann holds `progress`, and Ben is ahead. */
function holding(progress: ProgressCard[], options: Partial<Options> = {}, position: Partial<Position> = {}) {
  const players = [
    { cities: ["c4:S"], settlements: ["d2:S"], hand: { wool: 2 }, citiesAndKnights: { progress } },
    {
      cities: ["a2:SE", "a4:S"],
      hand: { ore: 3, paper: 2 },
      citiesAndKnights: { progress: ["crane" as const] },
    },
    { settlements: ["c1:SE"] },
  ];
  return arranged(
    {
      expansions: ["cities-and-knights"],
      players: ["Ann", "Ben", "Cho"].map((name) => ({ name })),
      ...options,
    },
    { players, citiesAndKnights: { attacked: true }, ...position },
  );
}

function after(game: Game, ...moves: [number, Action][]): Game {
  for (const move of moves) game.apply(...move);
  return game;
}

const linesOf = (game: Game, reader: number | null) => logLines(game.history(reader), game.view(null), words);
const lastText = (game: Game, reader: number | null) => linesOf(game, reader).at(-1)?.text;

const robbedByMerchant = () =>
  after(
    holding(["master-merchant"]),
    [0, { type: "play-master-merchant", from: 1 }],
    [0, { type: "take", resource: "ore" }],
    [0, { type: "take", resource: "paper" }],
  );

const married = (game = holding(["wedding"])) =>
  after(
    game,
    [0, { type: "play-wedding" }],
    [1, { type: "give", resource: "ore" }],
    [1, { type: "give", resource: "paper" }],
  );

test("the log names the card that took a card, and a monopoly does not claim them all", () => {
  const bishop = after(holding(["bishop"]), [0, { type: "play-bishop", to: "a2" }]);
  const monopoly = after(holding(["resource-monopoly"]), [
    0,
    { type: "play-resource-monopoly", resource: "ore" },
  ]);
  expect([robbedByMerchant(), bishop, monopoly].map((game) => lastText(game, null))).toEqual([
    "Ann took a card from Ben with Master Merchant.",
    "Ann took a card from Ben with Bishop.",
    "Ann collected 2 ore from the others.",
  ]);
  expect(lastText(robbedByMerchant(), 1)).toBe("Ann took 1 paper from Ben with Master Merchant.");
});

test("Master Merchant's two cards are not taken for being robbed again", () => {
  const game = robbedByMerchant();
  const quarrels = new Quarrels(game.view(null));
  expect(game.history(null).flatMap((event) => quarrels.note(event, 1))).toEqual([]);
});

test("the recap tells a played card in a phrase, and what it cost the reader", () => {
  const game = married();
  const view = game.view(null);
  const turns = turnsOf(linesOf(game, null), view, words).map((turn) => ({ ...turn, seat: 0 }));
  expect(deedsOf(turns, view, words)).toEqual([{ seat: 0, phrases: ["played Wedding"], news: [] }]);
  expect(fortunes(turns, 1, view, words)).toContain("Ben gave Ann a card.");
  expect(fortunes(turns, 2, view, words)).toEqual(["No roll paid Cho."]);
});

test("a card that flies between two players looks the same to them as to an onlooker", () => {
  const spied = after(
    holding(["spy"]),
    [0, { type: "play-spy", from: 1 }],
    [0, { type: "take-progress", card: "crane" }],
  );
  for (const game of [spied, married(), robbedByMerchant()]) {
    const flights = (reader: number | null) =>
      game.history(reader).flatMap((event) => displayOf(event).transfers?.(event) ?? []);
    expect(flights(null)).not.toEqual([]);
    expect(JSON.stringify(flights(0))).toBe(JSON.stringify(flights(null)));
  }
});

test("the event die has no line of its own", () => {
  const game = holding([], {}, { phase: "roll" });
  game.apply(0, { type: "roll" }, { dice: [6, 6, SHIP] });
  expect(linesOf(game, null).map(({ text }) => text)).toEqual([
    "Ann rolled 12. The barbarians are 6 steps away.",
  ]);
});

test("a gift shows beside both hands: the giver's through their turn, and the other's until theirs", async () => {
  const game = after(holding(["wedding"], { dice: "manual" }, { active: 2 }), [2, { type: "end-turn" }]);
  game.apply(0, { type: "roll" }, { dice: [6, 6, SHIP] });
  const table = await sitDown(married(game), { openHands: true });
  const told = (seat: number) => {
    const { game, hands, view } = table.now();
    const secrets = hands[seat];
    return secrets && theftTexts(recentThefts(game, secrets, seat), view, words);
  };
  const endTurn = async (seat: number) => {
    if (table.now().view.phase === "roll")
      await table.press(({ commands }) =>
        commands.enterDice({ seat, action: { type: "roll" }, dice: [] }, [6, 6, SCIENCE]),
      );
    await table.press(({ commands }) => commands.act(seat, { type: "end-turn" }));
  };
  expect([0, 2].map(told)).toEqual([["you gained 1 ore", "you gained 1 paper"], []]);
  await endTurn(0);
  expect(told(1)).toEqual(["you lost 1 ore", "you lost 1 paper"]);
  await endTurn(1);
  await endTurn(2);
  expect(table.now().view.active).toBe(0);
  expect([0, 1].map(told)).toEqual([[], []]);
});

test("a slip has the hand alone, and loses it with time, a peek, its drawer or a move", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const table = await sitDown(holding(["wedding"]), { seating: "around" });
  const endings: Parameters<typeof table.press>[0][] = [
    () => vi.advanceTimersByTime(15_000),
    ({ trays }) => trays.uncover(0),
    ({ trays }) => trays.close(0),
    ({ commands }) => commands.act(0, { type: "play-wedding" }),
  ];
  for (const end of endings) {
    await table.press(({ trays }) => trays.readSlip(0, { name: "cards", start: 0, turns: 0 }));
    const { slips, peeks, hands } = table.now();
    expect([slips[0]?.player.progress?.length, peeks, hands]).toEqual([1, {}, {}]);
    await table.press(end);
    expect(table.now().slips).toEqual({});
  }
});

test("a card that is half played behind a curtain is not laid face up by sitting round the screen", async () => {
  const table = await sitDown(holding(["spy"]));
  await table.press(({ trays }) => trays.open(0, { kind: "cards" }, { type: "play-spy" }));
  await table.press(({ trays, settings }) => {
    settings.seating = "around";
    trays.set({});
  });
  const { trays } = table.now();
  expect([trays.mode, trays.of(0).draft]).toEqual(["around", {}]);
});

test("Alchemist asks for the real event die though the hand is covered again", async () => {
  const table = await sitDown(holding(["alchemist"], { dice: "manual" }, { phase: "roll" }), {
    seating: "around",
  });
  const action: Action = { type: "play-alchemist", red: 1, yellow: 2 };
  await table.press(({ commands }) => commands.act(0, action));
  expect(table.now().trays.dice).toMatchObject({ action, count: 1 });
});

test("the improvements stay open through the others' turns, until their reader is needed", async () => {
  const table = await sitDown(holding([]), { seating: "around" });
  await table.press(({ trays }) => [0, 1, 2].map((seat) => trays.toggle(seat, "citiesAndKnights")));
  await table.press(({ commands }) => commands.act(0, { type: "end-turn" }));
  expect([0, 1, 2].map((seat) => table.now().trays.of(seat).drawer !== null)).toEqual([false, false, true]);
});

test("a player with nothing is told in each card's own words why it cannot be played", () => {
  const vague = Object.values(words.refusals.plain).filter((text) =>
    /nothing now|no cards to take/.test(text),
  );
  const reasons = progressCards.flatMap((card) => {
    const players = [{ citiesAndKnights: { progress: [card] } }, {}, {}];
    const view = arranged({ expansions: ["cities-and-knights"] }, { players }).view(0);
    return view.players[0]?.progress?.flatMap((held) => obstacleOf(held, { view, words }) ?? []) ?? [];
  });
  expect([vague.length, reasons.length]).toEqual([2, 21]);
  expect(reasons.filter((reason) => vague.includes(reason))).toEqual([]);
});

test("what the view says a card would bring is what it brings", () => {
  const prospects = (game: Game) => game.view(null).citiesAndKnights?.prospects;
  const gain = (game: Game, action: Action) => {
    const hand = () => game.view(0).players[0]?.hand;
    const before = hand();
    game.apply(0, action, action.type === "play-alchemist" ? { dice: [SHIP] } : undefined);
    return spread(
      Object.fromEntries(goods.map((good) => [good, (hand()?.[good] ?? 0) - (before?.[good] ?? 0)])),
    );
  };
  const pays = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12].map((sum) => {
    const game = holding(["alchemist"], {}, { phase: "roll" });
    const told = prospects(game)?.rolls.find((roll) => roll.total === sum)?.cards;
    const red = Math.floor(sum / 2);
    const paid = gain(game, { type: "play-alchemist", red, yellow: sum - red });
    expect(paid).toEqual(spread(told ?? {}));
    return paid.length;
  });
  expect(Math.max(...pays)).toBeGreaterThan(1);
  for (const card of ["irrigation", "mining"] as const) {
    const game = holding([card]);
    const told = spread(prospects(game)?.[card] ?? {});
    expect(told).not.toEqual([]);
    expect(gain(game, { type: `play-${card}` })).toEqual(told);
  }
  for (const card of ["wedding", "saboteur"] as const) {
    const game = holding([card]);
    const owed = prospects(game)?.[card];
    expect(after(game, [0, { type: `play-${card}` }]).view(null).prompt).toMatchObject({ owed });
  }
});
