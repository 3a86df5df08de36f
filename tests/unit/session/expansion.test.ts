import { expect, test } from "vitest";
import { type Options, scenarioToml } from "../../../www/engine/index.ts";
import { challengeFragment, challengeFromFragment } from "../../../www/records/challenge-link.ts";
import { byScenario, gamesOf, ofKind } from "../../../www/records/figures.ts";
import { resultTitle } from "../../../www/screens/logbook/wording.ts";
import { boardOf, viewOfBoard } from "../../../www/session/boards.ts";
import { wordsIn } from "../../../www/text/words.ts";
import { against, device, won } from "./support.ts";

const expansions: Options["expansions"] = ["cities-and-knights"];
const players = against("hard", "Ann");

const wonWithKnights = (target = 16) => won(players, { expansions, target });

test("a rematch keeps the expansion, that of a game from a file too", () => {
  const { games } = device();
  const begun = games.begin({ scenario: "base", players, expansions, seed: 1 });
  for (const session of [begun, games.fromFile(begun.save())])
    expect(games.rematch(session)?.().view).toMatchObject({ target: 13, scenario: { expansions } });
});

test.each([undefined, 11])("Rearrange keeps the expansion and the goal %s, however often", (target) => {
  const { games } = device();
  let session = games.begin({ scenario: "new-world", players, expansions, target, seed: 1 });
  for (const seed of [2, 3]) {
    session = games.rearranged(session, session.dealtToml(), seed);
    expect(session.view).toMatchObject({ target: target ?? 14, scenario: { expansions } });
  }
  expect(() => games.rearranged(session, scenarioToml("fog-islands", 3), 1)).toThrow(
    expect.objectContaining({ code: "unsuitable-map", obstacle: "fog" }),
  );
});

test("a challenge link deals the same board with the expansion", async () => {
  const session = device().games.begin({
    scenario: "new-shores",
    players,
    expansions,
    layout: "variable",
    seed: 4,
  });
  const rival = { name: "Ann", place: 1, points: 16, turns: 60, marks: [] };
  const challenge = await challengeFromFragment(challengeFragment({ ...boardOf(session, 0), rival }));
  const { board, target, citiesAndKnights } = session.view;
  expect(viewOfBoard(challenge)).toMatchObject({ board, target, citiesAndKnights });
});

test("a win with the expansion is rated and named, and has a best result of its own, through a backup too", async () => {
  const [here, there] = [device(), device()];
  for (const game of [won(players), wonWithKnights()])
    here.library.waitFor(here.games.fromFile(game.save()).close());
  await here.library.catchUp();
  await there.restore(await here.backups.write());
  for (const { totals, logbook, library } of [here, there]) {
    const [games, wins, rating] = await totals("Ann");
    expect([games, wins]).toEqual([2, 2]);
    // What the first of these wins alone gives.
    expect(rating).toBeGreaterThan(1082);
    const played = gamesOf(logbook.book, "Ann");
    const titles = (kind: Parameters<typeof ofKind>[1]) =>
      ofKind(played, kind).map(({ result }) => resultTitle(result, wordsIn.en));
    expect(titles("plain")).toEqual(["Heading for New Shores"]);
    expect(titles("cities-and-knights")).toEqual(["Heading for New Shores · Cities & Knights"]);
    expect(byScenario(played)).toHaveLength(2);
    expect((await library.list()).flatMap(({ scenario }) => scenario.expansions ?? [])).toEqual(expansions);
  }
});

test("the full goal is the raised one, for the mark and for Mastery", () => {
  const outcome = (target: number) => {
    const { games, voyages } = device();
    const { result } = games.fromFile(wonWithKnights(target).save());
    if (result) voyages.add(result);
    return [result?.marks, voyages.medalsAt("new-shores")];
  };
  expect(outcome(16)).toEqual([[], ["won", "hard"]]);
  expect(outcome(14)).toEqual([["lower-goal"], ["won"]]);
});
