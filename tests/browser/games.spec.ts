import { expect, test } from "@playwright/test";
import { type GameEvent, type ScenarioId, scenarios } from "hexshore/engine";
import { findScript } from "./support/script.ts";
import { openTable } from "./support/table.ts";

/** What must happen on the way for a game to have gone through its scenario's special rules. */
const specialRules: Record<ScenarioId, GameEvent["type"][]> = {
  base: ["traded", "bank-traded", "card-played", "stole", "discarded"],
  "new-shores": ["traded", "ship-moved", "island-settled", "picked"],
  "four-islands": ["island-settled", "pirate-moved"],
  "fog-islands": ["revealed"],
  "through-the-desert": ["island-settled"],
  "forgotten-tribe": ["chip-found", "card-found", "harbor-found", "harbor-placed"],
  "cloth-for-catan": ["village-reached", "cloth-gained", "cloth-stolen"],
  "pirate-islands": ["raided", "plundered", "ship-armed", "fortress-attacked", "fortress-captured"],
  wonders: ["wonder-claimed", "wonder-built"],
  "new-world": ["harbor-placed", "island-settled"],
};

for (const { id, target } of scenarios()) {
  test(`${id} is played by clicks from set-up to its own ending${id === "base" ? " @quick" : " @full"}`, async ({
    page,
  }) => {
    test.setTimeout(900_000);
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const script = findScript({ scenario: id, players: 3 }, specialRules[id]);
    const table = await openTable(page, script.start);

    await table.playAll(script.moves);

    const played = await table.game();
    const { ending, winners, players } = played.view(null);
    // The page puts a seat's discards in its own order.
    const story = (events: GameEvent[]) => events.filter(({ type }) => type !== "discarded");
    expect(story(played.history(null))).toEqual(story(script.events));
    expect(players).toEqual(script.end.players);
    expect(played.view(null).target).toBe(target);
    expect(["target", "villages-empty", "wonder"]).toContain(ending);
    const card = page.getByRole("dialog", { name: /win/ });
    for (const seat of winners)
      await expect(card.getByRole("heading")).toContainText(players[seat]?.name ?? "?");
    expect(errors).toEqual([]);
  });
}
