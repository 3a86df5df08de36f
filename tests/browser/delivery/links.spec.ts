import { expect } from "@playwright/test";
import { finished, openWith, press, test } from "../screens/support.ts";

test("a challenge that names localhost says that it opens on this device alone", async ({ page }) => {
  await openWith(page, finished());
  await press(page, "share");
  await expect(page.locator("[name=result]")).toHaveValue(/http:\/\/localhost:\d+\/#challenge=/);
  await expect(page.locator("[data-reach=device]")).toContainText("only on this device");
});
