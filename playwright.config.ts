import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findHeadlessChromium } from "./scripts/find-program.mjs";

const port = Number(process.env.PORT ?? 4180);
const baseURL = `http://localhost:${port}/`;

export default defineConfig({
  testDir: "tests/browser",
  // `npm test` runs the tests tagged @quick, and `test:full` all. A plain run leaves out the long ones, tagged @full.
  grepInvert: process.env.HEXSHORE_FULL ? undefined : /@full/,
  fullyParallel: true,
  // One more than there are cores, because a test spends much of its time waiting for frames.
  workers: Math.min(availableParallelism() + 1, 8),
  forbidOnly: true,
  reporter: "list",
  // Generous, because no test may depend on how busy the machine is.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 1024, height: 768 },
    locale: "en",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    serviceWorkers: "block",
    // Repainting only part of a tile shifts some shades by a step, which pictures that must be equal cannot have.
    launchOptions: { executablePath: findHeadlessChromium(), args: ["--disable-partial-raster"] },
  },
  // If they are out of date, the pages are bundled round whichever engine was last built into pkg/.
  webServer: {
    command: "node scripts/run.mjs serve-pages",
    url: baseURL,
    env: { PORT: String(port) },
    timeout: 600_000,
  },
});
