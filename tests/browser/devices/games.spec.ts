import { expect } from "@playwright/test";
import { startMosquitto, startNats } from "../../support/brokers.mjs";
import { webDriverDevice } from "../../support/device.mjs";
import { crew, gather, invite, playToTheEnd } from "../../support/evening.mjs";
import { browsers } from "../../webdriver/browsers.mjs";
import { test } from "./support.ts";

const NAMES = ["Ann", "Ben", "Cho", "Dee", "Eli"];
const THREE = NAMES.slice(0, 3);

test("a tablet and three phones play to the end on plain HTTP @full", async ({ site, tablet, newDevice }) => {
  const phones = await Promise.all(THREE.map((name) => newDevice(name)));
  await gather(tablet, phones, await invite(tablet, site, "together", { starts: "placed" }));
  for (const { page } of [tablet, ...phones])
    expect(await page.evaluate(() => [isSecureContext, "subtle" in crypto])).toEqual([false, false]);
  await expect(tablet.page.locator("[data-action=hand]")).toHaveCount(0);

  const { players } = await playToTheEnd(tablet, phones);
  expect(players.map(({ name }) => name)).toEqual(THREE);
});

test("two devices play to the end with bots @full", async ({ site, tablet, newDevice }) => {
  const phones = [await newDevice("Ann")];
  await gather(tablet, phones, await invite(tablet, site, "apart", { crew: crew("Host", "", null, null) }));
  const { players } = await playToTheEnd(tablet, phones);
  expect(players.map(({ bot }) => bot)).toEqual([null, null, "easy", "easy"]);
});

test("six devices play to the end @full", async ({ site, tablet, newDevice }) => {
  const phones = await Promise.all(NAMES.map((name) => newDevice(name)));
  await gather(
    tablet,
    phones,
    await invite(tablet, site, "apart", { crew: crew("Host", "", "", "", "", "") }),
  );
  const { players } = await playToTheEnd(tablet, phones);
  expect(players.map(({ name }) => name)).toEqual(["Host", ...NAMES]);
});

test.describe("through a real broker", () => {
  const cleanUps: (() => unknown)[] = [];
  test.afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

  test("a tablet and three phones play to the end on Mosquitto @full", async ({
    site,
    tablet,
    newDevice,
  }) => {
    const { urls, stop } = await startMosquitto();
    cleanUps.push(stop);
    const phones = await Promise.all(THREE.map((name) => newDevice(name)));
    const sockets = new Set<string>();
    for (const { page } of [tablet, ...phones]) page.on("websocket", (socket) => sockets.add(socket.url()));

    await gather(tablet, phones, await invite(tablet, site, "together", { relay: urls[0] }));
    await playToTheEnd(tablet, phones);
    expect([...sockets]).toEqual(urls);
  });

  test("guests in Chromium, Firefox and WebKit play to the end across two nodes of NATS @full", async ({
    site,
    baseURL,
    tablet,
    newDevice,
    newWire,
  }) => {
    const { urls, stop } = await startNats();
    cleanUps.push(stop);
    // In place of a load balancer: the host comes first, and the guests go to another node.
    const balancer = await newWire(...urls.slice(0, 2));
    const phone = await newDevice("Ann");
    const others = [];
    // WebKit's driver has no finger.
    for (const [name, pointer] of [
      ["Firefox", "touch"],
      ["WebKit", "mouse"],
    ] as const) {
      const { session, close } = await browsers[name]();
      cleanUps.push(close);
      others.push(webDriverDevice(session, name, pointer));
    }

    const link = await invite(tablet, site, "together", { relay: `ws://127.0.0.1:${balancer.port}/mqtt` });
    await expect.poll(() => balancer.routes).toHaveLength(1);
    // Only Chromium has been told of the home network's name.
    await gather(tablet, [phone, ...others], (guest) =>
      guest === phone ? link : link.replace(site, `${baseURL}`),
    );
    await playToTheEnd(tablet, [phone, ...others]);
    expect(new Set(balancer.routes).size).toBe(2);
  });
});
