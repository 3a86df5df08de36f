import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";
import { findChromium } from "../scripts/find-program.mjs";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  timeout: 0,
  workers: 1,
  use: { ...tests.use, launchOptions: { executablePath: findChromium() } },
  webServer: { ...tests.webServer, cwd: ".." } as typeof tests.webServer,
});
