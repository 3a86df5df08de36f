import { type Edition, readDraft } from "../../engine/index.ts";

/** What the help needs that a view does not tell. */
export type FileRules = { openingRounds: number; mustStartWithShip: boolean; fogHidesGold: boolean };

/** Reads them from a scenario's file. */
export function fileRules(toml: string, edition: Edition): FileRules {
  const { scenario, english } = readDraft(toml);
  const { setup_rounds, start_with_ship } = { ...scenario, ...(edition === "english" ? english : {}) };
  return {
    openingRounds: setup_rounds,
    mustStartWithShip: start_with_ship,
    fogHidesGold: (scenario.pool.tiles.X ?? 0) > 0,
  };
}
