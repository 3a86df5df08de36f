import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-program.mjs";

const port = Number(process.env.PORT ?? 4180);
const baseURL = `http://localhost:${port}/`;

export default defineConfig({
  testDir: "tests/browser",
  grepInvert: process.env.HEXSHORE_FULL ? undefined : /@full/,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Generous, because no test may depend on how busy the machine is.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 1024, height: 768 },
    locale: "en",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    serviceWorkers: "block",
    // Repainting only part of a tile shifts some shades by a step, which pictures that must be equal cannot have.
    launchOptions: { executablePath: findChromium(), args: ["--disable-partial-raster"] },
  },
  // If they are out of date, the pages are bundled round whichever engine was last built into pkg/.
  webServer: {
    command: "node scripts/run.mjs serve-pages",
    url: baseURL,
    env: { PORT: String(port) },
    timeout: 600_000,
  },
});
