/** What the table says can be seen, and means what it seems to. */
import { expect, type Page, test } from "@playwright/test";
import { Game, scenarios } from "hexshore/engine";
import { sizes } from "./screens/fit.ts";
import { midGame } from "./support/positions.ts";
import { tableStates } from "./support/states.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

async function resize(page: Page, width: number, height: number): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}

async function openState(page: Page, name: string): Promise<Table> {
  const state = tableStates()[name];
  if (!state) throw new Error(`There is no state called ${name}`);
  const table = await openTable(page, state.game());
  await state.reach?.(table);
  return table;
}

/** Runs in the page: the notes that lie over a number, a harbor's sign, a gift or a fortress. */
function coveringNotes(table: Element): string[] {
  const things = table.querySelector("hexshore-board")?.shadowRoot?.querySelectorAll(".legible") ?? [];
  const boxes = [...things].map((thing) => thing.getBoundingClientRect());
  if (boxes.length === 0) throw new Error("The chart is empty");
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2;
  return [...table.querySelectorAll(".notes span")]
    .filter((note) => boxes.some((box) => meet(box, note.getBoundingClientRect())))
    .map((note) => note.textContent);
}

for (const seating of ["pass", "around"] as const) {
  test(`no note covers anything on any chart: ${seating} @full`, async ({ page }) => {
    await openTable(page, midGame([]), { seating });
    for (const { id } of scenarios()) {
      for (const players of [3, 4]) {
        const table = await loadTable(page, Game.create({ scenario: id, players, seed: 1 }));
        for (const [width, height] of sizes) {
          await resize(page, width, height);
          expect
            .soft(await table.root.evaluate(coveringNotes), `${id} for ${players} at ${width}×${height}`)
            .toEqual([]);
        }
      }
    }
  });
}

test("the winner's card gives each source of points in points", async ({ page }) => {
  const table = await openState(page, "ending");
  await expect(table.root.locator(".winner .fact")).toHaveText(["1 pt", "2 pts", "2 pts", "1 pt"]);
  await expect(table.root.getByRole("img", { name: "Cities 2 pts" })).toBeVisible();
});

test("a counter-offer is called one, and can be answered at every size without scrolling", async ({
  page,
}) => {
  const table = await openState(page, "answers");
  await table.play(3, { type: "decline", offer: table.mirror.view(null).offers[0]?.id ?? Number.NaN });
  await expect(table.tray(0).getByRole("button", { name: "White: Countered" })).toBeVisible();
  await table.pointer.press(control("next-offer"));
  for (const [width, height] of sizes) {
    await resize(page, width, height);
    await expect(table.root.locator(`[data-answer="0"] ${control("accept")}`)).toBeInViewport({
      ratio: 0.99,
    });
  }
});
