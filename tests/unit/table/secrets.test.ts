/** What a shared screen keeps to itself. */
import { describe, expect, test } from "vitest";
import type { Action } from "../../../www/engine/index.ts";
import { showsCounted } from "../../../www/table/privacy.ts";
import { arranged } from "../host/support.ts";
import { sitDown } from "./support.ts";

const alone = { players: [{}, { bot: "easy" as const }, { bot: "easy" as const }] };

test("people who have handed their seats to bots still count as looking on", async () => {
  const table = await sitDown(arranged(alone), { people: [0, 1] });
  expect(table.now().hands).toEqual({});
  await table.press(({ trays }) => trays.set({ seated: [0] }));
  await table.press(({ commands }) => commands.act(0, { type: "trade-bank", give: "lumber", get: "ore" }));
  expect(table.now().hands[0]?.player.hand).toMatchObject({ lumber: 4, ore: 1 });
});

test.each([
  { options: alone, people: [0], countCards: false, shows: true },
  { options: alone, people: [0, 1], countCards: false, shows: false },
  { options: {}, people: [], countCards: false, shows: false },
  { options: {}, people: [0, 1, 2], countCards: true, shows: true },
])(
  "counted cards, for $people with countCards $countCards: $shows",
  async ({ options, shows, ...settings }) => {
    const table = await sitDown(arranged(options), settings);
    // Saying that one is alone changes nothing.
    await table.press(({ trays }) => trays.set({ seated: [0] }));
    expect(showsCounted(table.now().trays, table.now().settings)).toBe(shows);
  },
);

describe.each(["around", "pass"] as const)("%s", (seating) => {
  async function offered() {
    const game = arranged();
    game.apply(0, { type: "offer", give: { lumber: 1 }, get: { brick: 1 } });
    return { table: await sitDown(game, { seating }), offer: game.view(null).offers[0]?.id ?? Number.NaN };
  }

  test("Accept from a covered hand that cannot pay leaves the table just as Decline does", async () => {
    const after = async (type: "accept" | "decline") => {
      const { table, offer } = await offered();
      await table.press(({ commands }) => commands.act(1, { type, offer }));
      const { view, game, trays } = table.now();
      return { view, log: game.log, holder: trays.holder, trays: [0, 1, 2].map((seat) => trays.of(seat)) };
    };
    const accepted = await after("accept");
    expect(accepted.view.offers[0]?.declined).toEqual([1]);
    expect(accepted).toEqual(await after("decline"));
  });

  test.each<[Action, object]>([
    [{ type: "buy-card" }, { code: "cannot-afford", missing: { grain: 1, ore: 1 } }],
    [
      { type: "build-city", at: "c3:N" },
      { code: "cannot-afford", missing: { grain: 2, ore: 3 } },
    ],
    [
      { type: "trade-bank", give: "wool", get: "ore" },
      { code: "cannot-afford", missing: { wool: 3 } },
    ],
    [
      { type: "offer", give: { ore: 1 }, get: { wool: 1 } },
      { code: "cannot-afford", missing: { ore: 1 } },
    ],
    [{ type: "play-knight" }, { code: "card-not-held" }],
  ])("the reason against %j waits for a look at the hand, and goes with it", async (action, reason) => {
    const table = await sitDown(arranged(), { seating });
    await table.press(({ commands }) => commands.act(0, action));
    expect(table.noteOf(0)).toMatch(/^Not done\. (Peek|Show your hand) to see why\.$/);
    await table.press(({ trays }) => trays.uncover(0));
    expect(table.now().trays.of(0).note?.secret?.refusal).toMatchObject(reason);
    await table.press(({ trays }) => trays.cover(0));
    expect(table.now().trays.of(0).note).toBeNull();
  });
});

test("Accept from a hand in full view is refused, and the offer stays open", async () => {
  const game = arranged();
  game.apply(0, { type: "offer", give: { lumber: 1 }, get: { brick: 1 }, to: [1] });
  const table = await sitDown(game);
  await table.press(({ trays }) => trays.uncover(1));
  await table.press(({ commands, view }) =>
    commands.act(1, { type: "accept", offer: view.offers[0]?.id ?? 0 }),
  );
  expect(table.now().trays.of(1).note?.secret?.refusal).toMatchObject({ missing: { brick: 1 } });
  expect(table.now().view.offers[0]?.declined).toEqual([]);
});
