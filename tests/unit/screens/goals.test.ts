import { expect, test } from "vitest";
import type { ScenarioId } from "../../../www/engine/index.ts";
import { builtInPreview, type Preview } from "../../../www/engine/previews.ts";
import { duelGoals } from "../../../www/screens/start/duel-goals.ts";
import { presetGoal, seatGoal, tableGoal, tableGoals } from "../../../www/screens/start/goals.ts";

const preview = (id: ScenarioId, players: number) => builtInPreview(id, players, "korean") as Preview;

test("a remembered goal comes down to what the map and the number of players allow", () => {
  const goal = (id: ScenarioId, players: number) =>
    tableGoal(preview(id, players), { target: 20, preset: "standard" });
  expect([goal("base", 2), goal("base", 4), goal("base", 6)]).toEqual([19, 13, 12]);
  expect([goal("pirate-islands", 3), goal("new-shores", 3)]).toEqual([13, 20]);
});

test("a seat's own goal stops there too", () => {
  const own = (goalOffset: number) =>
    seatGoal({ name: "", color: "red", bot: null, goalOffset }, 10, { openingPoints: 2, highestTarget: 13 });
  expect([-9, 2, 6].map(own)).toEqual([4, 12, 13]);
});

test.each(Object.keys(duelGoals) as ScenarioId[])("%s offers its own goal, and its duel's", (id) => {
  for (const each of [2, 3, 4, 5, 6].map((players) => preview(id, players)))
    expect(presetGoal(each, "standard")).toBe(each.target);
  expect(presetGoal(preview(id, 2), "duel")).toBe(duelGoals[id]);
});

test("a map of one's own is held to the engine's limit, in a duel too", () => {
  const base = preview("base", 2);
  const own = (target: number) => ({
    ...base,
    target,
    scenario: { ...base.scenario, id: null, highestTarget: 13 },
  });
  expect([8, 12, 25].map((target) => presetGoal(own(target), "duel"))).toEqual([11, 13, 13]);
  expect(tableGoals(own(3))).toEqual({ min: 3, max: 13 });
});
