/** The buttons that a whole game seldom comes to. */
import { expect, test } from "@playwright/test";
import { doubleRaid, keptHarbor } from "./support/positions.ts";
import { control, openTable } from "./support/table.ts";

for (const seating of ["pass", "around"] as const) {
  test(`a kept harbor waits for a coast, and is then placed: ${seating}`, async ({ page }) => {
    const table = await openTable(page, keptHarbor(), { seating });
    const [kind] = table.mirror.view(null).players[0]?.keptHarbors ?? [];
    const button = table.root.locator(control("kept-harbor"));
    await table.press(0, "kept-harbor", kind);
    await expect(table.tray(0).locator(".refusal")).toBeVisible();
    await expect(button).toHaveAttribute("aria-pressed", "false");

    const [coast = ""] = table.mirror.view(null).places.settlement;
    await table.play(0, { type: "build-settlement", at: coast });
    await table.press(0, "kept-harbor", kind);
    await expect(button).toHaveAttribute("aria-pressed", "true");
    await table.press(0, "kept-harbor", kind);
    await expect(button).toHaveAttribute("aria-pressed", "false");

    const [at = ""] = table.mirror.view(null).harborSites;
    await table.play(0, { type: "place-harbor", at, kind });
    expect((await table.game()).view(null).board.harbors).toMatchObject([{ at, kind }]);
    await expect(button).toHaveCount(0);
  });

  test(`the roller chooses whom the fleet plunders: ${seating}`, async ({ page }) => {
    const table = await openTable(page, doubleRaid(), { seating });
    await expect(table.root.locator(control("choose-raided"))).toHaveText([/Red/, /Blue/]);
    await table.play(0, { type: "choose-raided", seat: 1 });
    const plundered = (await table.game()).history(1).filter(({ type }) => type === "plundered");
    expect(plundered).toMatchObject([{ seat: 1, lost: { wool: 1 } }]);
    await expect(table.root).toHaveAttribute("data-phase", "main");
  });
}
