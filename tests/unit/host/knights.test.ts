/** The host with Cities & Knights, where several people may be asked at once and cards show hands. */
import { afterEach, expect, test, vi } from "vitest";
import type { Action, PositionPlayer, ProgressCard } from "../../../www/engine/index.ts";
import { leaksOf } from "./leaks.ts";
import { arranged, DONE, holding, hostOf, Remote, STALE } from "./support.ts";

afterEach(() => void vi.useRealTimers());

const rival = (city: string, progress: ProgressCard[]): PositionPlayer => ({
  cities: [city],
  hand: { ore: 2, paper: 2 },
  citiesAndKnights: { progress },
});

/** Three people, each with a device that shows their hand. Ann is on turn, behind, and holds `card`. */
async function holdingCard(card: ProgressCard, clock = 0) {
  const ann = {
    settlements: ["c3:N"],
    roads: ["c3/NE"],
    hand: { wool: 2, ore: 2 },
    citiesAndKnights: { progress: [card] },
  };
  const players = [ann, rival("d3:S", ["crane", "bishop"]), rival("d4:S", ["merchant"])];
  const host = hostOf(arranged({ expansions: ["cities-and-knights"] }, { players }), { clock });
  const join = async (seat: number) => {
    const table = await Remote.join(host, holding(seat));
    await table.showHands(seat);
    return table;
  };
  return { host, ann: await join(0), ben: await join(1), cho: await join(2) };
}

const give: Action = { type: "give", resource: "paper" };

test("two people's gifts for a Wedding both count when sent at once, and one sent twice counts once", async () => {
  const { host, ann, ben, cho } = await holdingCard("wedding");
  await ann.act(0, { type: "play-wedding" });
  expect(await Promise.all([ben.act(1, give), cho.act(2, give), ben.act(1, give)])).toEqual([
    DONE,
    DONE,
    STALE,
  ]);
  expect(host.view.prompt).toMatchObject({ phase: "give", owed: [0, 1, 1] });
});

const between: Record<string, [seat: number, Action][]> = {
  spy: [
    [0, { type: "play-spy", from: 1 }],
    [0, { type: "take-progress", card: "bishop" }],
  ],
  "master-merchant": [
    [0, { type: "play-master-merchant", from: 1 }],
    [0, { type: "take", resource: "paper" }],
  ],
  "commercial-harbor": [
    [0, { type: "play-commercial-harbor" }],
    [0, { type: "offer-resource", to: 1, resource: "wool" }],
    [1, give],
  ],
  wedding: [
    [0, { type: "play-wedding" }],
    [1, give],
  ],
};

test.each(Object.entries(between))(
  "what %s shows two people reaches no third device",
  async (card, moves) => {
    const { ann, ben, cho } = await holdingCard(card as ProgressCard);
    for (const [seat, action] of moves)
      expect(await (seat === 0 ? ann : ben).act(seat, action)).toEqual(DONE);
    expect(
      [ann, ben, cho].flatMap((table, seat) => table.heard.flatMap((message) => leaksOf(message, [seat]))),
    ).toEqual([]);
    expect([ann.hands[0], ben.hands[1], cho.hands[2]].map((own) => own?.sightings.length !== 0)).toEqual([
      true,
      true,
      false,
    ]);
  },
);

test("a knight earns fresh time, and a bot gives for a person whose time runs out at a Wedding", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const { host, ann } = await holdingCard("wedding", 60);
  await vi.advanceTimersByTimeAsync(50_000);
  const [at = ""] = host.view.citiesAndKnights?.knightPlaces ?? [];
  expect(await ann.act(0, { type: "build-knight", at })).toEqual(DONE);
  await vi.advanceTimersByTimeAsync(50_000);
  expect(host.view.step).toBe(1);
  await ann.act(0, { type: "play-wedding" });
  await vi.advanceTimersByTimeAsync(62_000);
  expect([host.view.phase, host.view.active, host.view.players[0]?.handSize]).toEqual(["main", 0, 6]);
});
