/** Spy, Master Merchant, Wedding and Commercial Harbor keep their secrets in every way of sitting. */
import { expect, test } from "@playwright/test";
import type { Action, Game, ProgressCard, Seat } from "hexshore/engine";
import { guest, Line } from "./support/granted.ts";
import { knightsGame } from "./support/knights.ts";
import { choose, playCard } from "./support/progress.ts";
import { stopTheClock } from "./support/screen.ts";
import { difference, markupOf } from "./support/secrets.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true, viewport: { width: 1024, height: 640 }, reducedMotion: "reduce" });

/** The bank and the cards' colours are public, so both deals have the same. Seat 3 knows no more than an onlooker. */
const twins = [
  {
    hands: [
      { wool: 2, ore: 1 },
      { grain: 2, paper: 1, coin: 1 },
      { lumber: 1, brick: 1, cloth: 2 },
    ],
    progress: [["crane"], ["bishop", "smith"], ["diplomat"]],
    picks: { own: "wool", commodity: "paper", resource: "grain", card: "bishop" },
  },
  {
    hands: [
      { grain: 2, brick: 1 },
      { wool: 2, cloth: 2 },
      { lumber: 1, ore: 1, paper: 1, coin: 1 },
    ],
    progress: [["alchemist"], ["warlord", "medicine"], ["deserter"]],
    picks: { own: "brick", commodity: "cloth", resource: "wool", card: "warlord" },
  },
] as const;

type Twin = (typeof twins)[number];

const deal = ({ hands, progress }: Twin, card: ProgressCard): Game =>
  knightsGame(
    hands.map((hand, seat) => ({
      hand,
      citiesAndKnights: {
        progress: [...(progress[seat] ?? []), ...(seat === 0 ? [card] : [])],
        defender: seat === 1 ? 1 : 0,
      },
    })),
  );

type Story = {
  /** What leads to the secret question, once the card is chosen: by presses, and as moves. */
  ask(table: Table, twin: Twin): Promise<unknown>;
  moves(twin: Twin): Action[];
  asked: Seat;
  answers(twin: Twin): [action: string, value: string][];
};

const stories = {
  spy: {
    ask: (table) => table.press(0, "play-spy", 1),
    moves: () => [{ type: "play-spy", from: 1 }],
    asked: 0,
    answers: ({ picks }) => [["take-progress", picks.card]],
  },
  "master-merchant": {
    ask: (table) => table.press(0, "play-master-merchant", 1),
    moves: () => [{ type: "play-master-merchant", from: 1 }],
    asked: 0,
    answers: ({ picks }) => [
      ["take", picks.commodity],
      ["take", picks.resource],
    ],
  },
  wedding: {
    ask: async () => {},
    moves: () => [{ type: "play-wedding" }],
    asked: 1,
    answers: ({ picks }) => [
      ["give", picks.commodity],
      ["give", picks.resource],
    ],
  },
  "commercial-harbor": {
    async ask(table, { picks }) {
      await table.press(0, "undo");
      await table.press(0, "close");
      await playCard(table, "commercial-harbor");
      await table.pointer.find(control("offer-to", 1));
      await choose(table, 0, "offer-resource", picks.own);
    },
    moves: ({ picks }) => [
      { type: "play-commercial-harbor" },
      { type: "offer-resource", to: 1, resource: picks.own },
    ],
    asked: 1,
    answers: ({ picks }) => [["give", picks.commodity]],
  },
} satisfies Partial<Record<ProgressCard, Story>>;

const eachStory = Object.entries(stories) as [keyof typeof stories, Story][];

function atTheQuestion(twin: Twin, card: keyof typeof stories): Game {
  const game = deal(twin, card);
  for (const action of stories[card].moves(twin)) game.apply(0, action);
  return game;
}

async function answer(table: Table, { asked, answers }: Story, twin: Twin): Promise<void> {
  for (const [action, value] of answers(twin)) {
    const step = Number(await table.root.getAttribute("data-step"));
    await choose(table, asked, action, value);
    await expect(table.root).toHaveAttribute("data-step", `${step + 1}`);
  }
}

/** All but what its owner has uncovered: a slip's words, or the only tray. */
const OWNERS = ".slip [role=status] > *, .only:has(.hand.shown)";

for (const seating of ["around", "pass"] as const) {
  test(`two games that differ only in secrets look the same, through each card, an undo and a reload: ${seating}`, async ({
    page,
  }) => {
    await stopTheClock(page);
    await openTable(page, knightsGame(), { seating });
    for (const [card, story] of eachStory) {
      const tour = async (twin: Twin) => {
        const seen: string[] = [];
        const sitDown = async (game: Game) => {
          const table = await loadTable(page, game, { pace: "normal" });
          table.pointer.watch = async () => {
            // The slips start at random, so they take more or fewer turns.
            const markup = await markupOf(table, OWNERS);
            if (markup !== seen.at(-1)) seen.push(markup);
          };
          await table.pointer.watch();
          return table;
        };
        const table = await sitDown(deal(twin, card));
        await playCard(table, card);
        await story.ask(table, twin);
        await expect(table.tray(story.asked).locator(".drawer.demanded")).toBeVisible();
        const isCovered = () => expect(table.root.locator(OWNERS)).toHaveCount(0);
        if (seating === "around" || story.asked !== 0) await isCovered();
        const reloaded = await sitDown(await table.game());
        await isCovered();
        await answer(reloaded, story, twin);
        await expect(reloaded.tray(0)).toHaveClass(/asked/);
        if (seating === "around" || story.asked !== 0) await isCovered();
        await reloaded.pointer.press(control("log"));
        return seen;
      };
      const [first, second] = [await tour(twins[0]), await tour(twins[1])];
      expect(first.length, card).toBeGreaterThan(4);
      expect(
        second.map((markup, step) => markup === first[step]),
        card,
      ).toEqual(first.map(() => true));
    }
  });
}

test("pictures of two slips differ only in a peek's area, and a slip uncovers no peek", async ({ page }) => {
  await stopTheClock(page);
  await openTable(page, knightsGame(), { seating: "around" });
  for (const card of ["spy", "master-merchant"] as const) {
    const shots: Buffer[] = [];
    for (const twin of twins) {
      const table = await loadTable(page, atTheQuestion(twin, card));
      await table.press(0, "read-slip");
      await expect(table.root.locator(".slip [role=status]")).toContainText(/\w/);
      await expect(table.root.locator(".digits")).toHaveCount(0);
      shots.push(await page.screenshot());
    }
    const { width, height } = await difference(page, shots);
    expect(width).toBeGreaterThan(0);
    expect([width <= 186, height <= 48]).toEqual([true, true]);
  }
});

test("the board and a third phone learn nothing, and the phone that is asked can answer", async ({
  page,
}) => {
  const line = await Line.open(page);
  for (const [card, story] of eachStory) {
    const watched = async (twin: Twin) => {
      const phone = await line.show(atTheQuestion(twin, card), guest(story.asked), { showing: "hand" });
      await answer(phone, story, twin);
      const save = line.host.read((game) => game.save());
      const seen: string[] = [];
      for (const game of [atTheQuestion(twin, card), { save: () => save }]) {
        seen.push(await markupOf(await line.show(game, guest(), { showing: "board" })));
        seen.push(await markupOf(await line.show(game, guest(3), { showing: "hand" })));
      }
      return seen;
    };
    const [first, second] = [await watched(twins[0]), await watched(twins[1])];
    expect(
      first.map((markup, index) => markup === second[index]),
      card,
    ).toEqual([true, true, true, true]);
  }
});

test("with open hands, a Wedding is answered without a slip", async ({ page }) => {
  const [twin] = twins;
  const table = await openTable(page, atTheQuestion(twin, "wedding"), { seating: "around", openHands: true });
  await expect(table.root.locator(".slip")).toHaveCount(0);
  await answer(table, stories.wedding, twin);
  expect((await table.game()).view(0).players[0]?.hand).toMatchObject({ paper: 1, grain: 1 });
});
