// Retakes the pictures in docs/images/ from the built site. Each shows a seeded game that bots really played.
import { mkdir, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import init, { Game, suggest } from "hexshore/engine";
import { preview } from "vite";
import { findChromium } from "./find-program.mjs";

const NAMES = ["Ann", "Ben", "Cleo", "Dev"];
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

const pictures = {
  table: { device: DESKTOP, game: { scenario: "new-shores", seed: 3, humans: 1, points: 12 } },
  tablet: { device: TABLET, game: { scenario: "pirate-islands", seed: 3, humans: 4, points: 8 } },
  start: { device: DESKTOP },
};

/** A save from the first seat's turn, once somebody has `points` and the roll has paid. */
function play({ scenario, seed, humans, points }) {
  const players = NAMES.map((name, seat) => ({ name, bot: seat < humans ? null : "normal" }));
  const game = Game.create({ scenario, seed, players, first: 0 });
  for (let view = game.view(null); view.phase !== "over"; view = game.view(null)) {
    const ripe = view.players.some((player) => player.points >= points);
    const paid = view.lastRoll && view.lastRoll[0] + view.lastRoll[1] !== 7;
    if (ripe && paid && view.active === 0 && view.phase === "main") return game.save();
    const [seat] = view.waitingFor;
    game.apply(seat, suggest(game.view(seat), { level: "normal", seed: view.step }).action);
  }
  // A change to the bots changes every game, and this one ended before the moment wanted.
  return play({ scenario, seed: seed + 1, humans, points });
}

await init();
await mkdir("docs/images", { recursive: true });
const server = await preview({ preview: { port: 0 }, logLevel: "warn" });
const [site] = server.resolvedUrls.local;
const browser = await chromium.launch({ executablePath: findChromium() });
const press = (page, action) => page.locator(`[data-action=${action}]`).last().click({ delay: 450 });
const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 500))));

async function open(device, address = site) {
  const page = await browser.newPage({
    ...device,
    locale: "en",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.goto(address);
  return page;
}

async function openGame(device, game) {
  const page = await open(device);
  await page.locator("[data-action=start]").waitFor();
  if (game) await page.locator("hexshore-game").evaluate((element, save) => element.load(save), play(game));
  // The start screen draws its small maps one by one.
  else await page.locator(".card:last-child .map svg").waitFor({ timeout: 120_000 });
  return page;
}

/** A tablet and two of its phones, side by side. */
async function gameNight() {
  const tablet = await openGame(TABLET, { scenario: "new-shores", seed: 5, humans: 3, points: 9 });
  for (const action of ["menu", "invite"]) await press(tablet, action);
  const phones = [];
  for (const seat of [0, 1, 2]) {
    const phone = await open(PHONE, await tablet.locator("[data-invite]").getAttribute("href"));
    await phone.locator("input[name=name]").fill(NAMES[seat]);
    for (const action of ["join", "take-seat"]) await press(phone, action);
    await press(phone.locator(`li[data-seat="${seat}"]`), "ask-seat");
    await press(tablet, "give-seat");
    phones.push(phone);
  }
  await press(tablet, "close");
  const screens = [];
  for (const page of [phones[1], tablet, phones[2]]) {
    await painted(page);
    screens.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
  }
  const sheet = await browser.newPage({ viewport: { width: 1560, height: 740 } });
  await sheet.setContent(`<style>
    body { display: flex; justify-content: center; align-items: center; gap: 28px; height: 100vh; margin: 0; background: #e9dcc0 }
    img { height: 520px; border: 10px solid #1b1b1b; border-radius: 26px }
    img:nth-of-type(2) { height: 660px }
  </style>${screens.join("")}`);
  return sheet;
}

async function take(name, page) {
  await painted(page);
  // Playwright itself writes only PNG and JPEG.
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...page.viewportSize(), scale: 1.25 };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 78, clip });
  await writeFile(`docs/images/${name}.webp`, Buffer.from(data, "base64"));
  console.log(`docs/images/${name}.webp`);
  await page.close();
}

for (const [name, { device, game }] of Object.entries(pictures))
  await take(name, await openGame(device, game));
await take("game-night", await gameNight());
await browser.close();
await server.close();
