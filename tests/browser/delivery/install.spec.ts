import { expect } from "@playwright/test";
import { findChromium } from "../../../scripts/find-program.mjs";
import { test } from "./fixtures.ts";

// The headless shell installs nothing, so it would find no fault with any site.
test.use({ serviceWorkers: "allow", channel: "chromium", launchOptions: { executablePath: findChromium() } });

test("the site can be installed as an app", async ({ page, context, host, complaints }) => {
  host.folders = { "/some/sub-path/": "dist/site" };
  const url = `${host.origin}/some/sub-path/`;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser profile is private, and nothing can be installed there.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const { manifest, errors } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: url, scope: url, display: "kStandalone" });
  expect(manifest.icons?.length).toBeGreaterThan(0);
  for (const icon of manifest.icons ?? []) expect((await fetch(icon.url)).status).toBe(200);
  expect(complaints).toEqual([]);
});
