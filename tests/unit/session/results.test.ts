import { expect, test, vi } from "vitest";
import { Game, hint, readDraft, suggest, writeDraft } from "../../../www/engine/index.ts";
import { NO_AIDS, newRecord } from "../../../www/records/game-record.ts";
import { earned } from "../../../www/records/medals.ts";
import { OWNER, outcomeOf, type Result } from "../../../www/records/result.ts";
import { resultIn } from "../../../www/session/reading.ts";
import type { Session } from "../../../www/session/session.ts";
import { wordsIn } from "../../../www/text/words.ts";
import { aboutToWin, against, ask, device, people, win, won } from "./support.ts";

// Node has no workers.
vi.mock("../../../www/worker/client.ts", () => ({
  think: async (...question: Parameters<typeof suggest>) => suggest(...question),
  askForHint: async (...question: Parameters<typeof hint>) => hint(...question),
  askForTerms: undefined,
}));

const resultOf = (session: Session) => session.result as Result;

/** Ann is about to beat two hard bots. `help` comes first. */
async function winWith(help: (session: Session) => unknown, game = aboutToWin(against("hard", "Ann"))) {
  const here = device();
  const session = here.games.fromFile(game.save());
  await help(session);
  await win(session);
  return { here, session, marks: resultOf(session).marks, medals: here.voyages.medalsAt("new-shores") };
}

test("places go by distance from each player's own goal, and the outcome names that goal", () => {
  const players = [{ name: "Dad" }, { name: "Mum" }, { name: "Mia", target: 6 }];
  const result = resultOf(device().games.fromFile(won(players, { target: 8 }, [2, 1]).save()));
  const lines = result.seats.map((seat) => wordsIn.en.logbook.outcome(outcomeOf(result, seat), 3));
  expect(lines).toEqual([
    "1st of 3, with 8 of 8 points in 1 turn",
    "3rd of 3, with 4 of 8 points in 1 turn",
    "2nd of 3, with 3 of 6 points in 1 turn",
  ]);
});

test("an unaided win against hard bots is rated, and earns Mastery", async () => {
  const { here, marks, medals } = await winWith(() => {});
  expect([marks, medals]).toEqual([[], ["won", "hard"]]);
  // 900, and 200 for a win that had a chance of 9% against two bots of 1183.
  expect(await here.totals("Ann")).toEqual([1, 1, 1082]);
});

test.each([
  ["open-hands", (session: Session) => [true, false].map((openHands) => session.setAids({ openHands }))],
  ["takeover", (session: Session) => ask(session, { type: "set-player", seat: 1, bot: "expert" })],
  ["real-dice", () => {}, aboutToWin(against("hard", "Ann"), { dice: "manual" })],
  ["lower-goal", () => {}, aboutToWin(against("hard", "Ann"), { target: 9 })],
] as const)("%s marks a win, which is then unrated and earns no Mastery", async (mark, help, game?: Game) => {
  const { here, marks, medals } = await winWith(help, game);
  expect([marks, medals]).toEqual([[mark], ["won"]]);
  expect(await here.totals("Ann")).toEqual([1, 1, undefined]);
});

test("hints and unknown marks earn no Mastery, nor does any weaker bot or none", () => {
  const medals = (players: Parameters<typeof won>[0], marks: string[] = []) =>
    earned({ ...resultOf(device().games.fromFile(won(players).save())), marks });
  expect(medals(against("expert"))).toEqual(["won", "hard"]);
  expect(medals([{}, {}, { bot: "hard" }])).toEqual(["won", "hard"]);
  for (const mark of ["hints", "oracle"]) expect(medals(against("hard"), [mark])).toEqual(["won"]);
  expect(medals([{}, { bot: "hard" }, { bot: "normal" }])).toEqual(["won"]);
  expect(medals(people("A", "B", "C"))).toEqual(["won"]);
});

test("a feat is a person's only in a seat that they kept", () => {
  const result = resultOf(device().games.fromFile(won([{ bot: "easy" }, {}, {}]).save()));
  const withFeat = (at: number, more = {}) =>
    earned({
      ...result,
      seats: result.seats.map((seat, index) => (index === at ? { ...seat, feat: true, ...more } : seat)),
    });
  expect([withFeat(1), withFeat(0), withFeat(1, { handedOver: true })]).toEqual([["feat"], [], []]);
});

test("to take over a bot for its winning turn wins nothing", async () => {
  const game = aboutToWin([{ bot: "hard" }, { name: "Ann" }, { bot: "hard" }]);
  const { here, medals } = await winWith(
    (session) => ask(session, { type: "set-player", seat: 0, bot: null }),
    game,
  );
  expect([medals, here.voyages.progress]).toEqual([[], { "new-shores": "played" }]);
  expect(await here.totals("Ann")).toEqual([1, 0, undefined]);
});

test("nor does a seat that a bot has played meanwhile", async () => {
  const { here, medals } = await winWith(async (session) => {
    for (const bot of ["expert", null]) await ask(session, { type: "set-player", seat: 0, bot });
  });
  expect([medals, await here.totals("Ann")]).toEqual([[], [1, 0, undefined]]);
});

test("replaying the last move adds no win, here or through a file", async () => {
  const { here, session } = await winWith(() => {});
  const before = await here.totals("Ann");
  const again = here.games.playOn(session, session.view.step - 1);
  const midway = again.export();
  await win(again);
  expect(earned(resultOf(again))).toEqual([]);
  await win(here.games.fromFile(midway));
  here.games.fromFile(again.export());
  expect(await here.totals("Ann")).toEqual(before);
  expect(here.logbook.book.results.map(({ marks }) => marks)).toEqual([[], ["played-on"]]);
});

test("a file carries a game's marks, aids and first players", async () => {
  const session = device().games.fromFile(aboutToWin(against("hard", "Ann")).save());
  session.setAids({ openHands: true, showNeeds: true });
  await ask(session, { type: "set-player", seat: 2, bot: null });
  for (const text of [session.export(), session.save()]) {
    const { id, ...record } = device().games.fromFile(text).record;
    expect({ ...record, id: session.record.id }).toEqual(session.record);
    expect(id).not.toBe(session.record.id);
    expect(Game.load(text).view(0)).toEqual(Game.load(session.save()).view(0));
  }
});

test("a save without a record, or with a damaged one, opens covered and comes out as it went in", async () => {
  const save = aboutToWin([{}, {}, { bot: "easy" }]).save();
  for (const record of [undefined, 7, "{", { aids: { openHands: true }, lineup: "all" }]) {
    const session = device().games.fromFile(JSON.stringify({ ...JSON.parse(save), record }));
    expect(await ask(session, { type: "show-hands", seats: [0, 2] })).toEqual(["0"]);
    expect(session.save()).toBe(save);
  }
});

test("an export and a backup do not hold the dice to come", async () => {
  const here = device();
  const session = here.games.begin({ scenario: "base", players: 3, starts: "printed", first: 0 });
  await session.autosave.flush();
  const rolls = (save: string) => {
    const game = Game.load(save);
    const dice: unknown[] = [];
    while (dice.length < 12) {
      const [seat = 0] = game.view(null).waitingFor;
      const [first, end] = [
        game.actions(seat)[0],
        game.actions(seat).find(({ type }) => type === "end-turn"),
      ];
      for (const event of game.apply(seat, end ?? first ?? { type: "roll" }))
        if (event.type === "rolled") dice.push(event.dice);
    }
    return dice;
  };
  const coming = rolls(session.save());
  expect(rolls((await here.library.read(session.record.id)).save)).toEqual(coming);
  const backedUp = JSON.parse(await here.backups.write()).games[0].save;
  for (const copy of [session.export(), await here.library.export(session.record.id), backedUp])
    expect(rolls(copy)).not.toEqual(coming);
});

test("one unnamed person is the owner, in any colour and language; unnamed people together are nobody", async () => {
  const here = device();
  here.games.fromFile(won(against("easy")).save());
  here.games.fromFile(
    won([{ color: "green", name: wordsIn.ko.terms.color.green }, { bot: "easy" }, { bot: "easy" }]).save(),
  );
  here.games.fromFile(won([{}, {}, {}]).save());
  here.games.fromFile(won([{}, { name: "Ben" }, {}]).save());
  expect((await here.totals(OWNER)).slice(0, 2)).toEqual([2, 2]);
  expect(here.logbook.book.people.map(({ name }) => name).sort()).toEqual([OWNER, "Ben"]);
});

test("a rematch has the aids, the clock and the first players, and none of the marks", async () => {
  const { games } = device();
  const session = games.begin(
    { scenario: "base", players: against("hard") },
    { ...NO_AIDS, showNeeds: true, clock: 60 },
  );
  await ask(session, { type: "set-player", seat: 0, bot: "easy" });
  const again = games.rematch(session)?.();
  expect(again?.record).toMatchObject({
    aids: { ...NO_AIDS, showNeeds: true },
    clock: 60,
    marks: [],
    lineup: [null, "hard", "hard"],
  });
  expect(again?.view.players.map(({ bot }) => bot)).toEqual([null, "hard", "hard"]);
});

test("a rearranged New World takes the editor's goal, and counts as New World", () => {
  const { games } = device();
  const dealt = games.begin({ scenario: "new-world", players: [{}, { target: 7 }, {}], target: 9 });
  const withGoal = (session: Session, target: number) => {
    const draft = readDraft(session.dealtToml());
    return games.rearranged(session, writeDraft({ ...draft, scenario: { ...draft.scenario, target } }), 1);
  };
  const twice = withGoal(withGoal(dealt, 10), 11);
  expect(twice.view.players.map(({ target }) => target)).toEqual([11, 9, 11]);
  for (const { record } of [twice, games.rematch(twice)?.() as Session]) {
    const result = resultIn(won(people("A", "B", "C"), { target: 11 }), record, 0) as Result;
    expect(result).toMatchObject({ scenario: { id: "new-world" }, fullGoal: 12, marks: ["lower-goal"] });
    expect(earned(result)).toEqual(["won"]);
  }
});

test("a win in which the clock called in a bot is marked, unrated and earns no Mastery", async () => {
  const here = device();
  const record = newRecord({ kind: "file" }, null, { clock: 30 });
  const session = here.games.fromFile(aboutToWin(against("hard", "Ann")).save(), record);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  session.connect();
  await vi.advanceTimersByTimeAsync(31_000);
  vi.useRealTimers();
  expect([resultOf(session).marks, here.voyages.medalsAt("new-shores")]).toEqual([["timed-out"], ["won"]]);
  expect(await here.totals("Ann")).toEqual([1, 1, undefined]);
});
