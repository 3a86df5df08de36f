/** The fixtures are what 0.1.0 itself wrote in one evening: its storage and its backup. They are never edited. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Game } from "../../../www/engine/index.ts";
import { transact } from "../../../www/storage/database.ts";
import { device } from "./support.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}-0.1.0.json`, import.meta.url), "utf8");

async function upgraded() {
  const stored = JSON.parse(fixture("browser"));
  await transact("readwrite", (store) => {
    for (const [key, value] of stored.database) store.put(value, key);
  });
  for (const [key, value] of Object.entries<string>(stored.localStorage)) localStorage.setItem(key, value);
  return device("/#");
}

async function restored() {
  const here = device();
  expect(await here.restore(fixture("backup"))).toEqual({ games: 7, results: 3, maps: 0, refusals: [] });
  return here;
}

test.each([upgraded, restored])("all that 0.1.0 kept opens whole: %o", async (open) => {
  const { library, games, logbook, voyages } = await open();
  await library.catchUp();
  const sessions = await Promise.all((await library.list()).map(({ record }) => games.resume(record.id)));
  expect(
    sessions.map(({ record: { origin, marks, aids } }) => [origin.kind, marks.join(), aids.openHands]),
  ).toEqual([
    ["scenario", "open-hands", true],
    ["daily", "", false],
    ["challenge", "", false],
    ["file", "", false],
    ["file", "", false],
    ["game", "hints,played-on", false],
    ["file", "hints", false],
  ]);
  const saves: { save: string }[] = JSON.parse(fixture("backup")).games;
  expect(sessions.map((session) => Game.load(session.save()).save())).toEqual(saves.map(({ save }) => save));
  expect(logbook.book.people.map(({ name }) => name).sort()).toEqual([
    "",
    "Ann",
    "Dad",
    "Dana",
    "Mia",
    "Mum",
    "Zoe",
  ]);
  expect(
    logbook.book.results.map(({ seats }) => seats.map(({ person, place }) => `${person} ${place}`).join()),
  ).toEqual(["Ann 1,null 2,null 3", " 1,null 2,null 3", "Dad 1,Mum 3,Mia 2"]);
  expect(voyages.medalsAt("new-shores")).toEqual(["won", "hard"]);
});
