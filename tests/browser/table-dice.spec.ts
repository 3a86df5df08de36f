import { expect, type Page, test } from "@playwright/test";
import { faces, knightsGame } from "./support/knights.ts";
import { midGame } from "./support/positions.ts";
import { openTable } from "./support/table.ts";

/** Rolls a 2 and a 5, with every animation held at its start. */
async function rollHeld(
  page: Page,
  game = midGame([], { dice: "manual" }, { phase: "roll" }),
  dice = [2, 5],
) {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      const animation = animate.apply(this, given);
      animation.pause();
      return animation;
    };
  });
  const table = await openTable(page, game, { seating: "pass", pace: "normal" });
  await table.play(0, { type: "roll" }, { dice });
  await expect(table.root.locator(".dice .total")).toHaveText("7");
  return table;
}

/** What the thrown dice animate, and how they and the resting dice look at the end of the throw. */
async function endOfThrow(page: Page) {
  await page.locator(".sky").waitFor({ state: "attached" });
  return page.locator("hexshore-table").evaluate(({ shadowRoot }) => {
    const all = (selector: string) => [...(shadowRoot?.querySelectorAll(selector) ?? [])];
    const effects = all(".sky > *, .dice > *")
      .flatMap((each) => each.getAnimations())
      .map((animation) => {
        animation.currentTime = Number(animation.effect?.getTiming().duration) - 1;
        return animation.effect as KeyframeEffect;
      });
    const keys = effects
      .flatMap((effect) => effect.getKeyframes())
      .flatMap(({ offset, computedOffset, easing, composite, ...rest }) => Object.keys(rest));
    const look = (face: Element) => {
      const { x, y, width } = face.getBoundingClientRect();
      return [face.innerHTML, ...[x, y, width].map((pixels) => Math.round(pixels / 2))];
    };
    return {
      moved: [...new Set(keys)].sort(),
      landed: all(".sky > * > :first-child svg").map(look),
      resting: all(".dice svg").map(look),
    };
  });
}

test("dice tumble on the compositor, land as the roll where it rests, and hold up no tap", async ({
  page,
}) => {
  const table = await rollHeld(page);
  const { moved, landed, resting } = await endOfThrow(page);
  expect(moved).toEqual(["opacity", "transform"]);
  expect(resting).toHaveLength(2);
  expect(landed).toEqual(resting);

  const move = table.mirror.actions(0).find(({ type }) => type === "move-robber");
  if (!move) throw new Error("A 7 should move the robber");
  await table.play(0, move);
  await page.locator("hexshore-table").evaluate(({ shadowRoot }) => {
    for (const animation of shadowRoot?.getAnimations() ?? [])
      if (animation.playState === "paused") animation.finish();
  });
  await expect(page.locator(".sky")).toHaveCount(0);
});

test("with reduced motion the dice just lie there", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const table = await rollHeld(page);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
  await expect(page.locator(".sky")).toHaveCount(0);
  await expect(table.root.locator(".dice .art").first()).toHaveCSS("opacity", "1");
});

test("the red, the yellow and the event die are tapped in, thrown and read out", async ({ page }) => {
  const game = knightsGame([], { dice: "manual" }, { phase: "roll" });
  const table = await rollHeld(page, game, [2, 5, faces.trade]);
  const { landed, resting } = await endOfThrow(page);
  expect(resting).toHaveLength(3);
  expect(landed).toEqual(resting);
  await expect(table.root.locator(".dice")).toHaveAccessibleName(
    "Last roll: red 2, yellow 5 and the Trade gate",
  );
});
