import { expect, test } from "vitest";
import { Game } from "../../../www/engine/index.ts";
import { challengeFragment, challengeFromFragment } from "../../../www/records/challenge-link.ts";
import { boardOf, viewOfBoard } from "../../../www/session/boards.ts";
import { against, ask, device } from "./support.ts";

const rival = { name: "Ann", place: 1, points: 10, turns: 60, marks: [] };

test("a challenge link holds its whole board, and its first players", async () => {
  const session = device().games.begin({ scenario: "new-shores", players: against("hard"), seed: 0 });
  const { board, players } = session.view;
  await ask(session, { type: "set-player", seat: 1, bot: null });
  const challenge = await challengeFromFragment(await challengeFragment({ ...boardOf(session, 0), rival }));
  expect(viewOfBoard(challenge)).toMatchObject({ board, players });
  // The deal of seed 0 is the one that a link of format 1 would leave out altogether.
  const { scenario, snapshot } = JSON.parse(
    Game.create({ scenario: "new-shores", players: 3, seed: 0 }).save(),
  );
  expect(challenge).toMatchObject({ isAbridged: false, opening: { scenario, snapshot } });
});

test("a daily board has no aids, so a bot's hand stays its own", async () => {
  const board = { daily: "2027-01-01" };
  const { players } = viewOfBoard(board);
  const session = device().games.onBoard(board, players, undefined, false);
  const own = players.findIndex(({ bot }) => !bot);
  expect(await ask(session, { type: "show-hands", seats: [0, 1, 2, 3] })).toEqual([`${own}`]);
});
