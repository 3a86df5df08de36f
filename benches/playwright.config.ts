import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  timeout: 0,
  workers: 1,
  use: { ...tests.use, launchOptions: { ...tests.use?.launchOptions, args: [] } },
  webServer: { ...tests.webServer, cwd: ".." } as typeof tests.webServer,
});
