import { readFileSync } from "node:fs";
import init, { Game, type Options, scenarios, scenarioToml } from "hexshore/engine";
import { expect, test } from "vitest";
import type { TableView } from "../../../www/engine/index.ts";
import { sceneOf } from "../../../www/mechanics/index.ts";

await init();

const seaOf = (scenario: Options["scenario"]) =>
  sceneOf(Game.create({ scenario, players: 4, seed: 1 }).view(null) as TableView).sea;

test("a scenario has its own sea, and a copy of its file is known by its mechanics or its land", () => {
  for (const { id } of scenarios()) {
    expect(seaOf(id)).toBe(id);
    // Nothing but its name tells a dealt archipelago from a printed one.
    if (id !== "new-world") expect(seaOf({ toml: scenarioToml(id, 4) })).toBe(id);
  }
  expect(seaOf({ toml: readFileSync("scenarios/extra/loom-and-mist.toml", "utf8") })).toBe("cloth-for-catan");
});
