/** The engine plays Cities & Knights and the page does not. */
import { expect, test } from "vitest";
import { Game, type Options } from "../../../www/engine/index.ts";
import { errorLines } from "../../../www/screens/errors.ts";
import { transact } from "../../../www/storage/database.ts";
import { wordsIn } from "../../../www/text/words.ts";
import { aboutToWin, backupOf, device, people } from "./support.ts";

const options: Options = { scenario: "base", players: 3, expansions: ["cities-and-knights"] };
const refusal = { code: "needs-expansion" };

test("a file, a backup or options with the expansion are refused, and nothing is stored", async () => {
  const [here, save] = [device(), Game.create(options).save()];
  expect(() => here.games.fromFile(save)).toThrow(expect.objectContaining(refusal));
  expect(() => here.games.begin(options)).toThrow(expect.objectContaining(refusal));
  const restored = await here.restore(backupOf({ games: [{ id: "knights", savedAt: 1, save }] }));
  expect(restored).toMatchObject({ games: 0, refusals: [expect.objectContaining(refusal)] });
  expect(await here.library.list()).toEqual([]);
});

test("such a game that is already stored does not open, and stays as it is", async () => {
  const [here, save] = [device(), Game.create(options).save()];
  const session = here.games.fromFile(aboutToWin(people("Ann", "Ben", "Cat")).save());
  const { id } = session.record;
  await session.close();
  await transact("readwrite", (store) => void store.put(save, [here.key, "save", id]));
  await expect(here.games.resume(id)).rejects.toMatchObject(refusal);
  expect((await here.library.read(id)).save).toBe(save);
});

test("each language has its own words for the refusal", () => {
  const lines = Object.values(wordsIn).flatMap((words) => errorLines(refusal, words));
  expect(lines[0]).toContain("Cities & Knights");
  expect(new Set(lines).size).toBe(3);
});
