// Retakes the pictures in docs/images/ from the built site. Each shows a seeded game that bots really played.
import { mkdir, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import init, { Game, suggest } from "hexshore/engine";
import { Host } from "../tests/support/host.mjs";
import { findChromium } from "./find-program.mjs";

const NAMES = ["Ann", "Ben", "Cleo", "Dev"];
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

const pictures = {
  table: { device: DESKTOP, game: { scenario: "new-shores", seed: 3, humans: 1, points: 12 } },
  tablet: { device: TABLET, game: { scenario: "pirate-islands", seed: 3, humans: 4, points: 8 } },
  start: { device: DESKTOP },
};

/** A save from the first seat's turn, once somebody has `points`. */
function play({ scenario, seed, humans, points }) {
  const players = NAMES.map((name, seat) => ({ name, bot: seat < humans ? null : "normal" }));
  const game = Game.create({ scenario, seed, players, first: 0 });
  for (let view = game.view(null); view.phase !== "over"; view = game.view(null)) {
    const ripe = view.players.some((player) => player.points >= points);
    if (ripe && view.active === 0 && view.phase === "main") return game.save();
    const [seat] = view.waitingFor;
    game.apply(seat, suggest(game.view(seat), { level: "normal", seed: view.step }).action);
  }
  throw new Error(`The game of ${scenario} ended before the moment wanted. Try another seed.`);
}

await init();
await mkdir("docs/images", { recursive: true });
const host = await Host.start({ "/": "dist/site" });
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, { device, game }] of Object.entries(pictures)) {
  const page = await browser.newPage({
    ...device,
    locale: "en",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.goto(`${host.origin}/`);
  await page.locator("[data-action=start]").waitFor();
  if (game) await page.locator("hexshore-game").evaluate((element, save) => element.load(save), play(game));
  // The start screen draws its small maps one by one.
  else await page.locator(".card:last-child .map svg").waitFor({ timeout: 120_000 });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 500))));
  // Playwright itself writes only PNG and JPEG.
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...device.viewport, scale: 1.25 };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 78, clip });
  await writeFile(`docs/images/${name}.webp`, Buffer.from(data, "base64"));
  console.log(`docs/images/${name}.webp`);
  await page.close();
}
await browser.close();
host.stop();
