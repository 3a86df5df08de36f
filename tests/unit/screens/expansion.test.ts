import "../session/support.ts";
import { expect, test } from "vitest";
import { Game, type Options, scenarioToml } from "../../../www/engine/index.ts";
import { scenarioIds } from "../../../www/engine/previews.ts";
import { expandedPreview } from "../../../www/screens/catalog.ts";
import { gameOptions } from "../../../www/screens/start/choices.ts";
import { ownGoals, rememberedGoal, tableGoal, tableGoals } from "../../../www/screens/start/goals.ts";
import { withPreset } from "../../../www/screens/start/presets.ts";
import { presets, readSettings, writeSettings } from "../../../www/storage/settings.ts";
import { WebStorage } from "../../../www/storage/web-storage.ts";
import { wordsIn } from "../../../www/text/words.ts";

const offered = (scenario: Options["scenario"], players = 4, isOn = true) =>
  expandedPreview({ scenario, players, edition: "korean", expansions: isOn ? ["cities-and-knights"] : [] });

test("each map says what keeps the expansion off it, whether it is built in or a file", () => {
  const obstacles = (scenario: (id: (typeof scenarioIds)[number]) => Options["scenario"]) =>
    Object.fromEntries(
      scenarioIds.flatMap((id) => [offered(scenario(id)).obstacle].filter(Boolean).map((why) => [id, why])),
    );
  const expected = {
    "fog-islands": "fog",
    "forgotten-tribe": "gifts",
    "cloth-for-catan": "cloth",
    "pirate-islands": "fortresses",
    wonders: "wonders",
  };
  expect(obstacles((id) => id)).toEqual(expected);
  expect(obstacles((id) => ({ toml: scenarioToml(id, 4) }))).toEqual(expected);
});

test.each(presets)("%s deals the game that it shows, on every map that suits the expansion", (preset) => {
  const usual = readSettings(new WebStorage("localStorage", "nothing stored"));
  const settings = { ...usual, ...withPreset(usual, preset) };
  const suitable = scenarioIds.filter((id) => !offered(id).obstacle);
  const goals = suitable.map((id) => {
    const preview = offered(id, settings.crew.length);
    const { target, scenario, citiesAndKnights } = Game.create(
      gameOptions(settings, wordsIn.en, id, preview, 1),
    ).view(null);
    expect(citiesAndKnights).toBeDefined();
    expect(scenario).toMatchObject({
      highestTarget: preview.scenario.highestTarget,
      openingPoints: preview.scenario.openingPoints,
    });
    expect(target).toBe(tableGoal(preview, settings));
    return target;
  });
  expect(goals[0]).toBe({ standard: 13, duel: 18, family: 10 }[preset]);
});

test("every goal that can be chosen with the expansion is stored, and outlasts switching it off", () => {
  const storage = new WebStorage("localStorage", "goals");
  const [on, off] = [offered("base", 3), offered("base", 3, false)];
  const { min, max } = tableGoals(on);
  expect(max).toBeGreaterThan(13);
  for (let goal = min; goal <= max; goal++) {
    writeSettings(storage, { target: rememberedGoal(goal, on, "standard") });
    const settings = readSettings(storage);
    expect([tableGoal(on, settings), tableGoal(off, settings)]).toEqual([
      goal,
      Math.min(goal - 3, tableGoals(off).max),
    ]);
  }
});

test("no seat's goal is reached by the opening pieces, where the last of three is a city", () => {
  const { scenario } = offered({ toml: `setup_rounds = 3\n${scenarioToml("base", 3)}` }, 3);
  expect([scenario.openingPoints, ownGoals(13, scenario).min]).toEqual([4, 5]);
});
