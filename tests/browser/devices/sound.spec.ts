import { expect } from "@playwright/test";
import { crew, gather, invite, play } from "../../support/evening.mjs";
import { test } from "./support.ts";

test("a board that nobody touches makes the room's sounds", async ({ site, tablet, newDevice }) => {
  await tablet.page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = () => document.documentElement.setAttribute("data-heard", "");
  });
  const phone = await newDevice("Ann");
  const settings = { pace: "fast", sound: true, crew: crew("", null, null) };
  await gather(tablet, [phone], await invite(tablet, site, "together", settings));
  await play([phone], 1);
  await expect(tablet.page.locator("html")).toHaveAttribute("data-heard");
});
