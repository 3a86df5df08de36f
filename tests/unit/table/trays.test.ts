/** What a tray holds goes when its cause does. */
import { expect, test } from "vitest";
import { Game } from "../../../www/engine/index.ts";
import { confirmDiscards, keepCard, tapHand } from "../../../www/table/hand-taps.ts";
import { arranged } from "../host/support.ts";
import { sitDown } from "./support.ts";

test("a refusal goes when Undo removes its cause", async () => {
  const table = await sitDown(arranged());
  const road = { type: "build-road", at: "c3/NE" } as const;
  await table.press(({ commands }) => commands.act(0, { type: "trade-bank", give: "lumber", get: "brick" }));
  for (const _ of [1, 2]) await table.press(({ commands }) => commands.act(0, road));
  expect(table.noteOf(0)).toBe("That place is taken.");
  await table.press(({ commands }) => commands.undo(0));
  expect(table.noteOf(0)).toBeUndefined();
});

test("a refusal goes when another player's answer removes its cause", async () => {
  const table = await sitDown(arranged(), { seating: "around" });
  await table.press(({ commands }) =>
    commands.act(0, { type: "offer", give: { lumber: 1 }, get: { ore: 1 }, to: [1] }),
  );
  await table.press(({ commands }) => commands.act(0, { type: "offer", give: { ore: 1 }, get: { wool: 1 } }));
  expect(table.noteOf(0)).toBeDefined();
  await table.press(({ commands, view }) =>
    commands.act(1, { type: "accept", offer: view.offers[0]?.id ?? 0 }),
  );
  expect(table.noteOf(0)).toBeUndefined();
});

test("Undo of another person's step says whose it was", async () => {
  const table = await sitDown(arranged({ players: [{ name: "Ann" }, { name: "Ben" }, {}] }));
  await table.press(({ commands }) => commands.act(0, { type: "end-turn" }));
  await table.press(({ commands }) => commands.undo(1));
  expect(table.now().trays.holder).toBe(0);
  expect(table.noteOf(0)).toBe("Ann’s last step was taken back.");
});

function seven(): Game {
  const players = [{ hand: { ore: 2, wool: 6 } }, { hand: { lumber: 8 } }, {}];
  const game = arranged({}, { phase: "roll", active: 2, players });
  game.apply(2, { type: "roll" }, { dice: [3, 4] });
  return game;
}

test("a discard pile goes when its owner discards another way, and stays when a neighbor does", async () => {
  const table = await sitDown(seven(), { seating: "around" });
  for (const _ of [1, 2]) await table.press((context) => tapHand(context, 0, "ore"));
  await table.press(({ commands }) => commands.act(1, { type: "discard", resource: "lumber" }));
  expect(table.now().trays.of(0).discards).toEqual(["ore", "ore"]);
  await table.press(({ commands }) => commands.act(0, { type: "discard", resource: "ore" }));
  expect(table.now().trays.of(0).discards).toEqual([]);
});

test("a discard under a peek takes only cards that are held, and gives back the last", async () => {
  const table = await sitDown(seven(), { seating: "around" });
  await table.press(({ trays }) => trays.uncover(0));
  for (const kind of ["ore", "wool", "ore", "ore"] as const)
    await table.press((context) => tapHand(context, 0, kind));
  expect(table.now().trays.of(0).discards).toEqual(["ore", "wool", "ore"]);
  await table.press((context) => keepCard(context, 0));
  expect(table.now().trays.of(0).discards).toEqual(["ore", "wool"]);
  for (const _ of [1, 2]) await table.press((context) => tapHand(context, 0, "wool"));
  await table.press((context) => confirmDiscards(context, 0));
  expect(table.now().view.waitingFor).not.toContain(0);
  expect(table.now().peeks).toEqual({});
});

test("a pile that was chosen blind is cut down to the hand once that shows", async () => {
  const table = await sitDown(seven());
  for (const _ of [1, 2, 3]) await table.press((context) => tapHand(context, 0, "ore"));
  expect(table.now().trays.of(0).discards).toEqual(["ore", "ore", "ore"]);
  await table.press(({ trays }) => trays.uncover(0));
  expect(table.now().trays.of(0).discards).toEqual(["ore", "ore"]);
});

test("the cards of printed starting pieces belong to the set-up, not to the first roll", async () => {
  const game = Game.create({ scenario: "base", players: 4, seed: 1, first: 0, starts: "printed" });
  game.apply(0, { type: "roll" }, { dice: [3, 3] });
  const { turns } = (await sitDown(game)).now().recent;
  const reasons = turns.map(({ number, lines }) => [
    number,
    ...new Set(lines.flatMap(({ event }) => (event.type === "produced" ? event.reason : []))),
  ]);
  expect(reasons).toEqual([
    [0, "start"],
    [1, "roll"],
  ]);
});
