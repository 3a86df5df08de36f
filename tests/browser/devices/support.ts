import { test as base, expect, type Locator } from "@playwright/test";
import { chromiumDevice, HOME_NETWORK, onHomeNetwork, PHONE, TABLET } from "../../support/device.mjs";
import { crew, gather, invite } from "../../support/evening.mjs";
import { Wire } from "../../support/wire.mjs";

export type Device = Awaited<ReturnType<typeof chromiumDevice>>;

type Fixtures = {
  /** The site and its relay, on a home network's plain HTTP. */
  site: string;
  tablet: Device;
  /** The test fails on any device's uncaught error. */
  newDevice(name: string, viewport?: typeof PHONE): Promise<Device>;
  newWire(...urls: string[]): Promise<Wire>;
};

export const test = base.extend<Fixtures>({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...(launchOptions.args ?? []), ...HOME_NETWORK] }),
    { scope: "worker" },
  ],
  site: ({ baseURL }, use) => use(onHomeNetwork(baseURL ?? "")),
  async newDevice({ browser }, use) {
    const [devices, errors]: [Device[], string[]] = [[], []];
    await use(async (name, viewport = PHONE) => {
      const device = await chromiumDevice(browser, name, viewport);
      device.page.on("pageerror", (error) => errors.push(`${name}: ${error.stack}`));
      devices.push(device);
      return device;
    });
    for (const { page } of devices) await page.context().close();
    expect(errors).toEqual([]);
  },
  tablet: async ({ newDevice }, use) => use(await newDevice("Host", TABLET)),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async newWire({}, use) {
    const wires: Wire[] = [];
    await use(async (...urls) => {
      const wire = await Wire.to(...urls.map((url) => Number(new URL(url).port)));
      wires.push(wire);
      return wire;
    });
    for (const wire of wires) wire.close();
  },
});

/** The host has seat 0 and begins. The guest's steps are 2 to 5, since the set-up goes there and back. */
export const DUEL = { scenario: "base", starts: "placed", target: null, crew: crew("Host", "") };

/** Starts a duel between friends apart, and gives the link. The guest may reach the site by another way. */
export async function startDuel(host: Device, guest: Device, site: string, wire?: Wire): Promise<string> {
  const link = await invite(host, site, "apart", DUEL);
  await gather(host, [guest], wire?.through(link) ?? link);
  return link;
}

export const tableOf = ({ page }: Device): Locator => page.locator("hexshore-table .table");

export const news = ({ page }: Device, kind?: string): Locator =>
  page.locator(kind ? `[data-news=${kind}]` : "[data-news]");

/** Every screen is at that step of the set-up, with one piece for each step. */
export async function expectAllAt(step: number, ...devices: Device[]): Promise<void> {
  const boards: unknown[][] = [];
  for (const device of devices) {
    await expect(tableOf(device)).toHaveAttribute("data-step", `${step}`);
    boards.push(
      await device.page.locator("hexshore-board").evaluate((board) => Reflect.get(board, "view").pieces),
    );
  }
  expect(boards[0]).toHaveLength(step);
  for (const pieces of boards) expect(pieces).toEqual(boards[0]);
}
