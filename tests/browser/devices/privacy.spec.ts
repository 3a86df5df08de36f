import { expect } from "@playwright/test";
import { crew, linkOf, play, saveOf } from "../../support/evening.mjs";
import { downloaded } from "../screens/support.ts";
import { type Device, DUEL, news, startDuel, test } from "./support.ts";

/** The sockets that a page opens, and its requests to the relay or to any other site. */
function contactsOf({ page }: Device, site: string): string[] {
  const contacts: string[] = [];
  page.on("websocket", (socket) => contacts.push(socket.url()));
  page.on("request", (request) => {
    const url = request.url();
    const isOwnFile = url.replace("blob:", "").startsWith(site) && !url.endsWith("/mqtt");
    if (!isOwnFile && !request.isNavigationRequest()) contacts.push(url);
  });
  return contacts;
}

test("nothing connects until someone invites or joins", async ({ site, tablet, newDevice }) => {
  const phone = await newDevice("Ann");
  const [hosts, guests] = [contactsOf(tablet, site), contactsOf(phone, site)];
  const socket = `${site.replace("http", "ws")}mqtt`;
  await tablet.open(site, { ...DUEL, first: 0, crew: crew("Host", null) });
  await tablet.do("start");
  await play([tablet], 6);
  await tablet.page.reload();
  await tablet.do("menu");
  expect(hosts).toEqual([]);

  await tablet.do("invite");
  await phone.open(await linkOf(tablet));
  await phone.press("input[name=name]");
  await phone.type("Ann");
  expect(guests).toEqual([]);
  await phone.do("join");
  await expect(news(phone, "watching")).toBeVisible();
  expect([hosts, guests]).toEqual([[`${site}mqtt`, socket], [socket]]);
});

test("before the end, no save, export or backup holds a guest's hand", async ({
  site,
  tablet,
  newDevice,
}) => {
  const phone = await newDevice("Ann");
  await startDuel(tablet, phone, site);
  await play([tablet, phone], 6);
  expect([await saveOf(tablet), await saveOf(phone)]).toEqual([null, null]);
  await tablet.do("menu");
  await expect(tablet.page.locator("[data-action=rules]")).toBeVisible();
  await expect(tablet.page.locator("[data-action=export]")).toHaveCount(0);

  const downloads: unknown[] = [];
  tablet.page.on("download", (download) => downloads.push(download));
  await tablet.do("leave", "saves", "export");
  await expect(tablet.page.getByRole("alert")).toContainText("only when it is over");
  expect(downloads).toEqual([]);
  expect(JSON.parse(await downloaded(tablet.page, "backup")).games).toEqual([]);
  await expect(tablet.page.getByRole("alert")).toContainText("leaves out unfinished games with guests");
});
