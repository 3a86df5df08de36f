import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { quote, scenarioToml } from "../../../www/engine/index.ts";
import { renamed } from "../../../www/records/people.ts";
import { OWNER } from "../../../www/records/result.ts";
import { transact } from "../../../www/storage/database.ts";
import { askForTerms } from "../../../www/worker/client.ts";
import { aboutToWin, against, ask, backupOf, device, people, win, won } from "./support.ts";

vi.mock("../../../www/worker/client.ts");

afterEach(() => vi.restoreAllMocks());

const { put } = IDBObjectStore.prototype;

/** Has the database throw `error` for the keys of these kinds. */
const refuse = (error: unknown, ...kinds: string[]) =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (this: IDBObjectStore, value, key) {
    if (kinds.includes((key as string[])[1] ?? "")) throw error;
    return put.call(this, value, key);
  });

const FULL = new DOMException("Full", "QuotaExceededError");

const fixture = (path: string) => JSON.parse(readFileSync(`tests/browser/${path}`, "utf8"));

/** Stores a game as 0.1.0 did. */
function storeOld(key: string, id: string, save: string, more: object) {
  return transact("readwrite", (store) => {
    store.put({ ...fixture("screens/fixtures/entry-1.json"), options: null, id, ...more }, [
      key,
      "entry",
      id,
    ]);
    store.put(save, [key, "save", id]);
  });
}

test("a result that the logbook has no room for is told of, and outlives its game", async () => {
  const here = device();
  const session = here.games.fromFile(aboutToWin(against("normal", "Ann")).save());
  const full = refuse(FULL, "logbook");
  await win(session);
  await session.close();
  await here.library.remove(session.record.id);
  expect([here.warnings, await here.library.list()]).toEqual([["not-logged"], []]);

  const next = device(here.key);
  expect(await next.totals("Ann")).toEqual([1, 1, 1056]);
  expect(JSON.parse(await next.backups.write()).logbook.results).toHaveLength(1);
  full.mockRestore();
  await next.library.catchUp();
  expect(await next.store.logbook()).toMatchObject({ results: [{ seats: [{ person: "Ann" }, {}, {}] }] });
  expect(await next.store.entries()).toEqual({ games: [], deleted: [] });
});

test("a game is not deleted while it holds the only trace of its result", async () => {
  const here = device();
  await storeOld(here.key, "1", won(against("easy", "Ann")).save(), { over: true });
  refuse(FULL, "logbook", "entry");
  await expect(here.library.remove("1")).rejects.toMatchObject({ code: "logbook-refused" });
  expect(await here.library.list()).toHaveLength(1);
});

test("Safari's full disk is named as such, and a dropped connection is opened again", async () => {
  const here = device();
  const full = refuse(null, "save");
  const session = here.games.begin({ scenario: "base", players: 3 });
  await session.autosave.flush();
  expect(session.trouble).toBe("storage-full");
  full.mockRestore();
  await session.autosave.flush();

  await transact("readonly", (store) => store.transaction.db.close());
  session.setAids({ showNeeds: true });
  await session.autosave.flush();
  expect(here.warnings).toEqual(["storage-full", "saved"]);
  expect((await here.library.list())[0]?.record.aids.showNeeds).toBe(true);
});

test("whoever has had a seat is remembered through a reload", async () => {
  const here = device();
  const session = here.games.begin({ scenario: "base", players: [{}, { bot: "easy" }, { bot: "easy" }] });
  for (const bot of [null, "easy"]) await ask(session, { type: "set-player", seat: 2, bot });
  await session.close();
  expect((await device(here.key).games.resume(session.record.id)).record.people).toEqual([0, 2]);
});

test("what 0.1.0 kept in three places becomes one record", async () => {
  const { key } = device();
  const rival = { name: "Zoe", place: 2, points: 9, turns: 60, marks: [] };
  const notes = {
    marks: ["hints", "takeover"],
    lineup: [null, "hard", null],
    daily: "2027-01-01",
    challenge: { seat: 0, rival },
  };
  const options = { scenario: "new-shores", players: 3 };
  await storeOld(key, "1-2-3", aboutToWin(against("hard")).save(), { notes, options });
  await storeOld(key, "covered", aboutToWin(against("hard")).save(), {});
  localStorage.setItem(`hexshore:${key}:aids`, JSON.stringify(fixture("screens/fixtures/aids-1.json")));
  const { games } = device(key);
  expect((await games.resume("1-2-3")).record).toEqual({
    id: "1-2-3",
    origin: { kind: "challenge", date: "2027-01-01", seat: 0, rival },
    options,
    lineup: [null, "hard", null],
    people: [0, 2],
    handedOver: [2],
    guests: [],
    clock: 0,
    aids: { openHands: true, showNeeds: true, countCards: false },
    marks: ["hints", "takeover", "open-hands"],
  });
  expect((await games.resume("covered")).record).toMatchObject({ aids: { openHands: false }, marks: [] });
});

test("a result that 0.1.0 ranked by points is put right from its stored game, under today's names", async () => {
  const game = won([{ name: "Dad" }, { name: "Mum" }, { name: "Mia", target: 6 }], { target: 8 }, [2, 1]);
  const { id } = device().games.fromFile(game.save()).result ?? {};
  const seats = [
    ["Papa", 8],
    ["Mum", 4],
    ["Mia", 3],
  ].map(([person, points], at) => ({ person, bot: null, place: at + 1, points }));
  const results = [
    { id, endedAt: 5, scenario: { id: "new-shores", name: "" }, turns: 1, seats, marks: ["lower-goal"] },
  ];
  const here = device();
  const names = seats.map(({ person }) => ({ name: person, formerly: [] }));
  await here.store.changeLogbook(() => ({ format: 1, people: names, results, counted: ["1"] }));
  await storeOld(here.key, "1", game.save(), { over: true });
  await here.library.catchUp();
  expect(await here.store.logbook()).toMatchObject({
    results: [{ endedAt: 5, seats: [{ person: "Papa", place: 1 }, { place: 3 }, { place: 2, target: 6 }] }],
  });
});

test("the games that 0.1.0 logged under a colour are the owner's, if one person played", async () => {
  const here = device();
  await here.restore(backupOf({ logbook: fixture("logbook/fixtures/logbook-1.json") }));
  expect(here.logbook.book.people.map(({ name }) => name)).toEqual([
    "Ada",
    "민준",
    "Bartholomew Featherstone",
    OWNER,
  ]);
  expect((await here.totals(OWNER)).slice(0, 2)).toEqual([1, 0]);
});

test("a person who was renamed elsewhere is one person, whichever way the backup goes", async () => {
  const [there, here] = [device(), device()];
  there.games.fromFile(won(people("Ann", "Ben", "Cleo")).save());
  here.games.fromFile(won(people("Ben", "Ann", "Cleo")).save());
  for (const each of [there, here]) await each.library.catchUp();
  const older = await here.backups.write();
  await there.logbook.change((book) => renamed(book, "Ann", "Anna"));
  await here.restore(await there.backups.write());
  await there.restore(older);
  for (const each of [here, there]) {
    expect((await each.totals("Anna")).slice(0, 2)).toEqual([2, 1]);
    expect(each.logbook.book.people.map(({ name }) => name).sort()).toEqual(["Anna", "Ben", "Cleo"]);
  }
});

test("a restore writes the logbook a fixed number of times, tells its progress and counts results", async () => {
  const writesFor = async (count: number) => {
    const games = Array.from({ length: count }, (_, at) => ({
      id: `${at}`,
      savedAt: at,
      save: won(against("easy", `P${at}`)).save(),
    }));
    const [here, told] = [device(), [] as number[]];
    const writes = vi.spyOn(here.store, "changeLogbook");
    const text = JSON.stringify(backupOf({ games, logbook: fixture("logbook/fixtures/logbook-1.json") }));
    const restored = await here.backups.restore(text, (done) => told.push(done));
    expect(restored).toEqual({ games: count, results: count + 8, maps: 0, refusals: [] });
    expect(told).toEqual([...Array(count + 1).keys()]);
    return writes.mock.calls.length;
  };
  expect(await writesFor(20)).toBe(await writesFor(2));
});

test("each part of a backup has the limit and the refusal that it has elsewhere", async () => {
  const here = device();
  const logbook = fixture("logbook/fixtures/logbook-1.json");
  const [first, second] = logbook.results;
  const results = [first, { ...second, seats: [{ ...second.seats[0], person: "x".repeat(25) }] }];
  const huge = `${scenarioToml("base", 4)}\n#${"x".repeat(2 ** 20)}`;
  const restored = await here.restore(
    backupOf({
      games: [{ id: "1", savedAt: 1, save: '{"game":"hexshore","format":99}' }],
      maps: [huge, scenarioToml("base", 4)],
      drafts: [huge],
      logbook: { ...logbook, results },
    }),
  );
  expect(restored).toMatchObject({ games: 0, maps: 1, results: 1 });
  expect(restored.refusals.map((refusal) => (refusal as { code: string }).code)).toEqual([
    "bad-scenario",
    "draft-too-large",
    "result-damaged",
    "save-too-new",
  ]);
  expect(here.drafts.list()).toEqual([]);
});

test("a backup brings its marks to a game that is stored further on", async () => {
  const [there, here] = [device(), device()];
  const session = there.games.fromFile(aboutToWin(against("normal", "Ann")).save());
  await session.autosave.flush();
  await here.restore(await there.backups.write());
  session.setAids({ openHands: true });
  await session.autosave.flush();
  const resumed = await here.games.resume(session.record.id);
  await win(resumed);
  await resumed.close();
  await here.restore(await there.backups.write());
  expect(await here.totals("Ann")).toEqual([1, 1, undefined]);
});

test("the questions that bots have heard are stored with the game, and travel in its file", async () => {
  const here = device();
  const session = here.games.fromFile(aboutToWin(against("normal")).save());
  const asked = { turn: session.view.turn, questions: [[], [..."12345678"], []] };
  session.note((record) => ({ ...record, asked }));
  const reopened = device().games.fromFile(session.export());
  await session.close();
  expect((await here.library.list())[0]?.record.asked).toEqual(asked);

  vi.mocked(askForTerms).mockImplementation(async (...question) => quote(...question));
  await ask(reopened, { type: "ask-terms", seat: 0, question: { give: {}, get: { wool: 1 } } });
  expect(reopened.record.asked?.questions.map(({ length }) => length)).toEqual([0, 8, 1]);
});
