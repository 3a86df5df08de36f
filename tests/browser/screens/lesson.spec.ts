import { expect, type Page } from "@playwright/test";
import { wordsIn } from "../../../www/text/words.ts";
import { element, press, storedRevisions, table, test } from "./support.ts";

const guide = (page: Page) => page.locator(".guide:visible");
const arrow = (page: Page) => page.locator("[data-arrow]");

async function learn(page: Page): Promise<void> {
  await page.goto("./");
  await element(page).evaluate((game) => game.setAttribute("pace", "instant"));
  await press(page, "learn");
}

/** Clicks the place that the arrow points at, which must be the one expected. */
async function follow(page: Page, at: string, type?: string): Promise<void> {
  await expect(arrow(page)).toHaveAttribute("data-arrow", at);
  await page.locator(`[data-at="${at}"]`).click({ force: true });
  const confirm = page.locator(`[data-confirm="${type}"]`);
  if (await confirm.count()) await confirm.click();
}

/** Whether anything lies over a corner or the middle of the guide's text, or it is off the screen. */
const isCovered = (page: Page) =>
  guide(page)
    .locator("p")
    .evaluate((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      const root = text.getRootNode() as ShadowRoot;
      return [left + 2, (left + right) / 2, right - 2].some((x) =>
        [top + 2, bottom - 2].some((y) => root.elementFromPoint(x, y) !== text),
      );
    });

test("the guided game goes from the opening to a win, with its text in view on a small phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const at = async (step: string) => {
    await expect(guide(page)).toHaveAttribute("data-step", step);
    await expect(guide(page).locator(".pictures .art").first()).toBeVisible();
    expect(await isCovered(page), step).toBe(false);
  };
  const tray = (action: string, value: string) =>
    page.locator(`[data-action="${action}"][value="${value}"]`).click();
  await learn(page);
  await at("settle");
  await expect(page.getByRole("option")).toHaveCount(1);
  await follow(page, "e1:SE");
  await at("firstRoad");
  await press(page, "undo");
  await at("settle");
  await follow(page, "e1:SE");
  await follow(page, "e1/E");
  await at("port");
  await follow(page, "e4:S");
  await at("firstShip");
  await follow(page, "f3/E");
  await at("roll");
  await expect(arrow(page)).toHaveCount(0);
  await press(page, "roll");
  await at("road");
  const before = await table(page).getAttribute("data-step");
  await press(page, "end-turn");
  await expect(table(page)).toHaveAttribute("data-step", `${before}`);
  await follow(page, "d1/SW");
  await at("pass");
  await press(page, "end-turn");
  await at("rollAgain");
  await press(page, "roll");
  await tray("hand", "brick");
  await tray("get", "wool");
  await at("trade");
  await tray("offer", "1");
  await at("ship");
  await follow(page, "e4/SE");
  await at("sail");
  await follow(page, "f3/E");
  await follow(page, "e5/SW");
  await at("land");
  await follow(page, "e5:S");
  await expect(page.locator("[slot=ending]")).toContainText("You are ready");
  await press(page, "finish", "voyages");
  await expect(page.locator("[data-mark=unplayed]")).toHaveCount(10);
  expect(await storedRevisions(page)).toEqual([]);
});

const moves = Object.keys(wordsIn.en.lesson.steps).filter((step) => step !== "neighbors" && step !== "watch");

test("the lesson's hint is its own next move, at every step", async ({ page }) => {
  await learn(page);
  for (const step of moves) {
    await expect(guide(page)).toHaveAttribute("data-step", step);
    await press(page, "hint", "follow-hint");
  }
  await expect(page.locator("[slot=ending]")).toContainText("You are ready");
});

test("the lesson's first hint claims no more than is true of its corner", async ({ page }) => {
  await learn(page);
  await press(page, "hint");
  await expect(page.locator('[data-drawer="hint"] small').first()).toHaveText(
    "It adds a point and more cards. It has 10 pips.",
  );
});

test("a reload keeps the lesson's step, and a lesson that was left begins again @quick", async ({ page }) => {
  await learn(page);
  for (const step of moves) {
    await expect(guide(page)).toHaveAttribute("data-step", step);
    await page.reload();
    await element(page).evaluate((game) => game.setAttribute("pace", "instant"));
    await expect(guide(page)).toHaveAttribute("data-step", step);
    await press(page, "hint", "follow-hint");
  }
  await press(page, "finish", "learn");
  await expect(guide(page)).toHaveAttribute("data-step", "settle");
});

test("the lesson of Cities & Knights is played by its arrows, and leaves the expansion switched on", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const [knight, city] = ["d3:SE", "c4:S"];
  const improve = async (track: string) => {
    await expect(page.locator("[data-action=citiesAndKnights]")).toHaveCSS("outline-style", "solid");
    await press(page, "citiesAndKnights");
    const buy = page.locator(`[data-action=improve][value=${track}]`);
    await expect(buy).toBeInViewport({ ratio: 1 });
    await expect(buy).toHaveCSS("outline-style", "solid");
    await buy.click();
    await expect(buy).toHaveCount(0);
  };
  const command = async (order: string) => {
    await page.locator(`[data-at="${knight}"]`).click({ force: true });
    await press(page, order);
  };
  const plays: Record<keyof typeof wordsIn.en.knights.lesson.steps, () => Promise<void>> = {
    roll: () => press(page, "roll"),
    improve: () => improve("science"),
    recruit: () => follow(page, knight, "build-knight"),
    activate: () => command("activate-knight"),
    pass: () => press(page, "end-turn"),
    gate: () => press(page, "roll"),
    play: () => press(page, "cards", "play"),
    async chase() {
      await command("chase-robber");
      await page.locator('[data-at="b2"]').click({ force: true });
    },
    steal: () => press(page, "steal"),
    promote: () => command("promote-knight"),
    async reactivate() {
      await page.reload();
      await element(page).evaluate((game) => game.setAttribute("pace", "instant"));
      await press(page, "hint", "follow-hint");
    },
    wall: () => follow(page, city, "build-wall"),
    brace: () => press(page, "end-turn"),
    attack: () => press(page, "roll"),
    excel: () => improve("trade"),
    metropolis: () => follow(page, city, "place-metropolis"),
  };
  await learn(page);
  await guide(page).locator("[data-action=learn-expansion]").click();
  for (const [step, play] of Object.entries(plays)) {
    await expect(guide(page)).toHaveAttribute("data-step", step);
    expect(await isCovered(page), step).toBe(false);
    await play();
  }
  await press(page, "finish");
  await expect(page.locator("[data-action=expansion]")).toBeChecked();
  expect(await storedRevisions(page)).toEqual([]);
});
