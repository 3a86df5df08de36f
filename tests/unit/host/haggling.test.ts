import { expect, test } from "vitest";
import { resources } from "../../../www/engine/cards.ts";
import { Game, type Terms } from "../../../www/engine/index.ts";
import { PATIENCE } from "../../../www/host/haggling.ts";
import type { Asked, HostOptions } from "../../../www/host/settings.ts";
import { DONE, hostOf, Remote } from "./support.ts";

const WOOL: Terms = { give: {}, get: { wool: 1 } };
const TIRED = { terms: [], objection: "tired" };

/** Ten questions, none of them `WOOL`. */
const others: Terms[] = [2, 3].flatMap((count) =>
  resources.map((kind) => ({ give: {}, get: { [kind]: count } })),
);

/** Seat 1 is a bot that wants ore and has wool to spare. */
async function market(options: Partial<HostOptions> = {}, secret = {}, third = {}) {
  const game = Game.arrange(
    { scenario: "base", players: [{}, { bot: "normal" }, {}], seed: 1 },
    {
      players: [
        { settlements: ["c5:N", "a2:S"], hand: { ore: 2, lumber: 4 } },
        { settlements: ["d4:S", "b3:S"], hand: { grain: 2, ore: 2, wool: 4, ...secret } },
        { settlements: ["c1:SE", "d2:S"], hand: third },
      ],
    },
  );
  const table = await Remote.join(hostOf(game, {}, options));
  const answer = () => table.bots?.quotes[1];
  return {
    table,
    async ask(question: Terms) {
      expect(await table.request({ type: "ask-terms", seat: 0, question })).toEqual(DONE);
      return answer();
    },
    /** Gives "traded", or the bot's answer. */
    async offer(terms: Terms) {
      expect(await table.act(0, { type: "offer", ...terms, to: [1] })).toEqual(DONE);
      await table.until(() => table.view.offers.length === 0);
      return table.log.at(-1)?.type === "traded" ? "traded" : answer();
    },
  };
}

async function tire({ ask }: Awaited<ReturnType<typeof market>>, questions = PATIENCE) {
  for (const question of others.slice(0, questions)) expect(await ask(question)).not.toEqual(TIRED);
}

test("a tired bot still repeats what it has said, and keeps its word", async () => {
  const game = await market();
  const first = await game.ask(WOOL);
  await tire(game, PATIENCE - 1);
  expect(await game.ask({ give: { ore: 1 }, get: {} })).toEqual(TIRED);
  expect(await game.ask({ give: { ore: 0 }, get: { wool: 1 } })).toEqual(first);
  const terms = first?.terms.find(({ give }) => give.ore === 1);
  expect(terms && (await game.offer(terms))).toBe("traded");
});

test("offers count as questions, and a tired bot declines one that it would have taken", async () => {
  const generous = { give: { ore: 2 }, get: { wool: 1 } };
  expect(await (await market()).offer(generous)).toBe("traded");
  const game = await market();
  for (let brick = 1; brick <= PATIENCE; brick++)
    expect(await game.offer({ give: { lumber: 1 }, get: { brick } })).toMatchObject({
      objection: "cannot-spare",
    });
  expect(await game.offer(generous)).toEqual(TIRED);
});

test("a refusal is the same whether the bot lacks the card or keeps it", async () => {
  const answers = [];
  for (const [secret, third] of [
    [{ brick: 1 }, { lumber: 1 }],
    [{ lumber: 1 }, { brick: 1 }],
  ]) {
    const game = await market({}, secret, third);
    const get = { brick: 1 };
    answers.push([await game.ask({ give: {}, get }), await game.offer({ give: { ore: 2, lumber: 1 }, get })]);
  }
  expect(answers[0]).toMatchObject([{ objection: "cannot-spare" }, { objection: "cannot-spare" }]);
  expect(answers[1]).toEqual(answers[0]);
});

test("neither a move nor its Undo restores a bot's patience", async () => {
  const game = await market();
  await tire(game);
  for (const action of [{ type: "trade-bank", give: "lumber", get: "ore" }, { type: "end-turn" }] as const) {
    expect(await game.table.act(0, action)).toEqual(DONE);
    expect(await game.table.request({ type: "undo", seat: 0 })).toEqual(DONE);
    expect(await game.ask(WOOL)).toEqual(TIRED);
  }
});

test("a reopened game remembers the questions of this turn, and no other's", async () => {
  let asked: Asked = { turn: 0, questions: [] };
  await tire(await market({ onAsked: (latest) => (asked = latest) }));
  expect(await (await market({ asked })).ask(WOOL)).toEqual(TIRED);
  const earlier = { ...asked, turn: asked.turn - 1 };
  expect((await (await market({ asked: earlier })).ask(WOOL))?.terms).not.toEqual([]);
});
