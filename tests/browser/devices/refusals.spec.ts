import { expect } from "@playwright/test";
import { invitationFragment, invitationFromFragment } from "../../../www/room/invitation.ts";
import { newSecretKey, newToken } from "../../../www/room/keys.ts";
import { MOST_GUESTS } from "../../../www/room/messages.ts";
import { dial } from "../../../www/room/relay.ts";
import { Visit } from "../../../www/room/visit.ts";
import { crew, gather, invite, join, play } from "../../support/evening.mjs";
import { freePort } from "../../support/programs.mjs";
import { type Device, DUEL, expectAllAt, test } from "./support.ts";

const invitationIn = (link: string) => invitationFromFragment(new URL(link).hash);

test("a damaged, too new or unknown link is refused, and the right one still works", async ({
  site,
  tablet,
  newDevice,
}) => {
  const phone = await newDevice("Ann");
  const link = await invite(tablet, site, "apart", DUEL);
  for (const [bad, refusal] of [
    [link.slice(0, -9), "damaged or cut short"],
    [link.replace("#join=1.", "#join=2."), "needs a newer Hexshore"],
  ] as const) {
    await phone.open(bad);
    await expect(phone.page.getByRole("alert")).toContainText(refusal);
    await expect(phone.page.locator("[data-action=join]")).toHaveCount(0);
  }

  const stranger = await newDevice("Eve");
  await join(stranger, site + invitationFragment({ ...invitationIn(link), secret: newToken() }));
  await gather(tablet, [phone], link);
  await expect(stranger.page.locator("[data-status=no-host]")).toContainText("does not answer");
  await expect(tablet.page.getByText("Eve")).toHaveCount(0);
});

test("an unreachable relay is named to the host and to a guest", async ({ site, tablet, newDevice }) => {
  const phone = await newDevice("Ann");
  await join(
    phone,
    await invite(tablet, site, "apart", { relay: `ws://127.0.0.1:${await freePort()}/mqtt` }),
  );
  for (const { page } of [tablet, phone])
    await expect(page.getByText("The relay cannot be reached")).toBeVisible();
});

test("at a full table a guest watches, and a full room turns one away", async ({
  site,
  baseURL,
  tablet,
  newDevice,
}) => {
  const [watcher, late] = [await newDevice("Ann"), await newDevice("Ben")];
  const link = await invite(tablet, site, "apart", { crew: crew(..."UVWXYZ") });
  await join(watcher, link);
  await expect(watcher.page.locator("[data-status=present]")).toContainText("The table is full");

  const relay = dial(`${baseURL?.replace("http", "ws")}mqtt`);
  const crowd = Array.from(
    { length: MOST_GUESTS - 1 },
    (_, n) =>
      new Visit(
        { invitation: invitationIn(link), secretKey: newSecretKey(), name: `No. ${n}` },
        relay,
        () => {},
      ),
  );
  try {
    await expect.poll(() => crowd.every(({ status }) => status === "present")).toBe(true);
    await join(late, link);
    await expect(late.page.locator("[data-ending=full]")).toContainText("no room for another device");
    await expect(watcher.page.locator(".watchers")).toContainText("No. 14");
  } finally {
    for (const visit of crowd) visit.close();
  }
});

test("a name that is markup stays text on every device", async ({ site, tablet, newDevice }) => {
  const [hosts, guests] = ["<u id=x>Hi</u>", "<img id=x src=y>"];
  const phone = await newDevice(guests);
  async function expectText(device: Device, name: string): Promise<void> {
    await expect(device.page.getByText(name).first()).toBeAttached();
    await expect(device.page.locator("#x")).toHaveCount(0);
  }
  await join(phone, await invite(tablet, site, "apart", { ...DUEL, crew: crew(hosts, "") }));
  await expectText(tablet, guests);
  await expectText(phone, hosts);

  await tablet.do("start");
  await play([tablet, phone], 3);
  await expectAllAt(3, tablet, phone);
  for (const device of [tablet, phone]) for (const name of [hosts, guests]) await expectText(device, name);
});
