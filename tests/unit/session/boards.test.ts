import { readFileSync } from "node:fs";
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
  const challenge = await challengeFromFragment(challengeFragment({ ...boardOf(session, 0), rival }));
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

test("format 2 of the links opens the boards that it always did, and no changed letter gets through", async () => {
  const links: { fragment: string; hexes: string }[] = JSON.parse(
    readFileSync(new URL("fixtures/challenges-2.json", import.meta.url), "utf8"),
  );
  expect(links).toHaveLength(3);
  for (const { fragment, hexes } of links) {
    const challenge = await challengeFromFragment(fragment);
    expect(challenge.rival).toEqual(rival);
    expect(
      viewOfBoard(challenge)
        .board.hexes.map(({ terrain, number }) => `${terrain}${number ?? ""}`)
        .join(" "),
    ).toBe(hexes);
    for (let at = "#challenge=2.".length; at < fragment.length; at += 7) {
      const changed = `${fragment.slice(0, at)}${fragment[at] === "A" ? "Q" : "A"}${fragment.slice(at + 1)}`;
      // DEFLATE has spare bits, and several ways to say one thing.
      const read = await challengeFromFragment(changed).catch(({ code }) => code);
      expect([challenge, "challenge-damaged"]).toContainEqual(read);
    }
  }
});
