// The embedded game as a guest in somebody else's page.
import { expect, type Locator, type Page } from "@playwright/test";
import { type Host, hostPage } from "../../support/host.mjs";
import { PEOPLE, pieceCount, placePiece, WITH_BOTS } from "../../support/placing.mjs";
import { playRoundWithBots, test } from "./fixtures.ts";

const element = (attributes = PEOPLE) => `<hexshore-game ${attributes}></hexshore-game>`;

async function open(page: Page, host: Host, body: string): Promise<Locator> {
  host.files["/index.html"] = hostPage(body);
  await page.goto(host.origin);
  return page.locator("hexshore-game");
}

/** Every computed style of `root`'s descendants, through shadow roots, except custom properties. */
function stylesBelow(root: Element): string[] {
  const below = (parent: Element): Element[] =>
    [...(parent.shadowRoot?.children ?? []), ...parent.children].flatMap((child) => [child, ...below(child)]);
  const inside = below(root).filter((node) => node instanceof HTMLElement);
  return inside.flatMap((node) => {
    const style = getComputedStyle(node);
    const names = [...style].filter((name) => !name.startsWith("--"));
    return names.map(
      (name) => `${node.localName}.${node.className} ${name}: ${style.getPropertyValue(name)}`,
    );
  });
}

test("two games on a page are separate, also after a reload @quick", async ({ page, host, complaints }) => {
  const games = await open(page, host, element() + element());
  await placePiece(games.first());
  await placePiece(games.last());
  await placePiece(games.last());
  const counts = async () => [await pieceCount(games.first()), await pieceCount(games.last())];
  expect(await counts()).toEqual([1, 2]);
  await page.reload();
  await expect.poll(counts).toEqual([1, 2]);
  expect(complaints).toEqual([]);
});

test("the script may be loaded twice", async ({ page, host, complaints }) => {
  const again = `<script type="module" src="/embed/hexshore.js?again"></script>`;
  await placePiece(await open(page, host, again + element()));
  expect(complaints).toEqual([]);
});

test("removed and added again, it plays on, bots too", async ({ page, host, complaints }) => {
  const game = await open(page, host, element(WITH_BOTS));
  await placePiece(game);
  const placed = await pieceCount(game);
  const handle = await game.elementHandle();
  await handle?.evaluate((node) => node.remove());
  await expect(game).toHaveCount(0);
  await handle?.evaluate((node) => document.body.append(node));
  expect(await pieceCount(game)).toBe(placed);
  await playRoundWithBots(game);
  expect(complaints).toEqual([]);
});

test("it fits its container, and follows it", async ({ page, host }) => {
  const game = await open(page, host, `<main>${element()}</main>`);
  const container = page.locator("body > main");
  for (const size of ["width: 900px; height: 600px", "width: 380px; height: 640px"]) {
    await container.evaluate((node, css) => node.setAttribute("style", css), size);
    await placePiece(game);
    expect(await game.boundingBox()).toEqual(await container.boundingBox());
    expect(await game.locator("hexshore-table").boundingBox()).toEqual(await container.boundingBox());
  }
});

test("it takes no styles from the page", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await open(page, host, `<style>body { margin: 0 }</style>${element()}`);
  await game.locator("[data-at]").first().waitFor();
  const before = await game.evaluate(stylesBelow);
  expect(before.length).toBeGreaterThan(0);
  await page.addStyleTag({
    content: `
      html { font-size: 30px; color-scheme: dark; --ink: lime; --paper: lime; --radius: 0; --player: lime }
      * { color: lime; font: italic 30px / 3 monospace; letter-spacing: 4px; text-transform: uppercase;
          text-align: right; text-shadow: 1px 1px red; white-space: pre; direction: rtl; cursor: wait;
          fill: lime; stroke: lime; list-style: square }
      div, button, svg, p, .app { display: none }`,
  });
  const after = await game.evaluate(stylesBelow);
  expect(after.filter((style, index) => style !== before[index]).slice(0, 10)).toEqual([]);
});

test("it leaks no styles, nodes or globals into the page @quick", async ({ page, host }) => {
  host.files["/index.html"] = `<!doctype html><div class="app"><h1>A host</h1><button>Button</button></div>`;
  await page.goto(host.origin);
  const snapshot = async () => ({
    styles: await page.locator("body > div").evaluate(stylesBelow),
    page: await page.evaluate(() => ({
      markup: document.documentElement.outerHTML.replace(/<hexshore-game.*<\/hexshore-game>/, ""),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      // Lit lists its versions in globals of its own.
      globals: Object.keys(window).filter((name) => !/^(lit|reactiveElement|__playwright)/.test(name)),
    })),
  });
  const before = await snapshot();
  await page.evaluate(`import("/embed/hexshore.js").then(() => {})`);
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), element());
  await placePiece(page.locator("hexshore-game"));
  expect(await snapshot()).toEqual(before);
});

test("it neither takes the focus nor scrolls the page by itself", async ({ page, host }) => {
  const game = await open(
    page,
    host,
    `<input id="notes" autofocus><p style="height: 2000px"></p>${element(WITH_BOTS)}`,
  );
  await game.locator("[data-at]").first().waitFor();
  await page.keyboard.type("r e+-0?z");
  await expect(page.locator("#notes")).toHaveValue("r e+-0?z");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.describe("on a long page", () => {
  const body = `<button id="before">Before</button>${element()}<button id="after">After</button>
    <p style="height: 3000px"></p>`;
  const scrolled = (page: Page) => expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

  test("the wheel scrolls the page from over the board", async ({ page, host }) => {
    const game = await open(page, host, body);
    await game.locator("[data-at]").first().hover();
    await page.mouse.wheel(0, 300);
    await scrolled(page);
  });

  test("the page keeps its keys, and Tab passes through the game", async ({ page, host }) => {
    await placePiece(await open(page, host, body));
    await page.locator("#before").focus();
    const passed = () => page.evaluate(() => document.activeElement?.id === "after");
    for (let presses = 0; presses < 60 && !(await passed()); presses++) await page.keyboard.press("Tab");
    expect(await passed()).toBe(true);
    await page.evaluate(() => scrollTo(0, 0));
    await page.keyboard.press("ArrowDown");
    await scrolled(page);
  });

  test.describe("by touch", () => {
    test.use({ hasTouch: true });

    test("a swipe over the board scrolls the page", async ({ page, context, host }) => {
      const game = await open(page, host, body);
      await game.locator("[data-at]").first().waitFor();
      const devtools = await context.newCDPSession(page);
      const touch = (type: "touchStart" | "touchMove", y: number) =>
        devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 512, y }] });
      await touch("touchStart", 420);
      for (let y = 400; y > 200; y -= 20) await touch("touchMove", y);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await scrolled(page);
    });
  });
});
