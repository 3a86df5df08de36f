// An evening on several devices, from Invite to the logbooks, through nothing but what the screens offer.
import assert from "node:assert/strict";
import init, { Game } from "hexshore/engine";
import { PATIENCE_MS } from "./device.mjs";

await init();

/** @typedef {import("./device.mjs").Device} Device */

const COLORS = ["red", "blue", "white", "orange", "green", "purple"];

/**
 * Seats for the start screen: a person's name, which may be empty, or null for a bot.
 * A seat's own goal may be lower than the lowest for a table.
 * @param {(string | null)[]} names
 */
export const crew = (...names) =>
  names.map((name, seat) => ({
    name: name ?? "",
    color: COLORS[seat],
    bot: name === null ? "easy" : null,
    goalOffset: -1,
  }));

/** A short game of Seafarers. */
export const SEAFARERS = {
  scenario: "new-shores",
  starts: "printed",
  target: 5,
  first: 0,
  crew: crew("", "", ""),
};

/**
 * @param {Device} host
 * @returns {Promise<string>}
 */
export const linkOf = (host) => host.until("the link", ({ all }) => all("a[data-invite]")[0]?.href);

/**
 * Opens a lobby that allows hints, and gives its link.
 * @param {Device} host
 * @param {string} url
 * @param {"together" | "apart"} evening
 */
export async function invite(host, url, evening, settings = {}) {
  await host.open(url, { ...SEAFARERS, ...settings });
  await host.do("invite");
  await host.press(`label:has(input[name=evening][value=${evening}])`);
  await host.press("label:has(input[name=hints])");
  return linkOf(host);
}

/**
 * @param {Device} guest
 * @param {string} link
 */
export async function join(guest, link) {
  await guest.open(link);
  await guest.press("input[name=name]");
  await guest.type(guest.name);
  await guest.do("join");
}

/**
 * Seats the guests in their order, and starts.
 * @param {Device} host
 * @param {Device[]} guests
 * @param {string | ((guest: Device) => string)} link
 */
export async function gather(host, guests, link) {
  for (const guest of guests) {
    await join(guest, typeof link === "string" ? link : link(guest));
    await guest.read("[data-status=present]");
  }
  await host.do("start");
  await Promise.all([host, ...guests].map((device) => device.read(".table[data-step]")));
}

/**
 * In the page: waits a little for something to do. Dice are rolled, what the game demands is chosen from what
 * is on offer, and the rest is as the hint says. `moved` is the step at which this device has just moved, so its screen is stale.
 */
async function nextTap({ all, middle }, moved, lastStep) {
  const [root] = all("hexshore-table").map(({ shadowRoot }) => shadowRoot);
  const control = (action) => root.querySelector(`[data-action="${action}"]:enabled`);
  const onBoard = (selector) => [
    ...root.querySelector("hexshore-board").shadowRoot.querySelectorAll(selector),
  ];
  function choose(phase) {
    const confirm = onBoard("[data-confirm]")[0] ?? control("follow-hint");
    if (confirm || root.querySelector("[data-drawer=hint]")) return { control: confirm, isMove: true };
    // An offer that nobody took stays open to be changed, where a phone had Hint.
    const closer = root.querySelector("[data-drawer=trade] [data-action=close]");
    if (closer) return { control: closer };
    const any = (action) => {
      const offered = root.querySelectorAll(`[data-action="${action}"]:enabled`);
      return offered[Math.floor(Math.random() * offered.length)];
    };
    const demanded = any("pick") ?? any("steal") ?? control("discard");
    if (demanded) return { control: demanded, isMove: true };
    if (root.querySelector("[data-drawer=discard]")) return { control: any("hand") };
    const places = ["setup", "move-robber"].includes(phase) ? onBoard('[data-at]:not([data-at*=":"])') : [];
    const place = places.find(middle);
    if (place) return { control: place, isMove: true };
    return control("roll") ? { control: control("roll"), isMove: true } : { control: control("hint") };
  }

  let step = null;
  for (const end = Date.now() + 3000; Date.now() < end; await new Promise((go) => setTimeout(go, 20))) {
    const table = root?.querySelector(".table");
    if (!table?.isConnected) return { step };
    step = Number(table.dataset.step);
    if (table.dataset.phase === "over" || (lastStep !== null && step >= lastStep))
      return { step, isDone: true };
    if (step === moved && onBoard("[data-confirm]").length === 0) continue;
    const { control, isMove } = choose(table.dataset.phase);
    const point = middle(control);
    if (point) return { step, point, isMove };
  }
  return { step };
}

/**
 * Everyone plays whenever they are asked, until every screen shows the end or that step.
 * @param {Device[]} devices
 * @param {number | null} [lastStep]
 */
export async function play(devices, lastStep = null) {
  let latest = { step: -1, time: Date.now() };
  await Promise.all(
    devices.map(async (device) => {
      for (let moved = null; ; ) {
        const { step, point, isMove, isDone } = await device.run(nextTap, moved, lastStep);
        if (isDone) return;
        if (step > latest.step) latest = { step, time: Date.now() };
        assert.ok(
          Date.now() < latest.time + PATIENCE_MS,
          `Stuck at step ${latest.step}; ${device.name} shows ${step}`,
        );
        if (point) await device.tap(point);
        moved = isMove ? step : null;
      }
    }),
  );
}

/**
 * @param {Device} device
 * @returns {Promise<string | null>}
 */
export const saveOf = (device) => device.run(() => document.querySelector("hexshore-game").save());

/**
 * Plays to the end. Every screen must then show the true scores, and every guest's logbook must hold the game.
 * @param {Device} host
 * @param {Device[]} guests
 */
export async function playToTheEnd(host, guests) {
  await play([host, ...guests]);
  await host.read("[slot=ending]");
  const game = Game.load(await saveOf(host));
  const { players, winners, ending, scenario, step } = game.view(null);
  assert.deepEqual([ending, scenario.ships, winners.length], ["target", true, 1]);
  const scores = players.map(({ points }, seat) => `${seat}: ${points}`);
  for (const device of [host, ...guests]) {
    await device.read("[slot=ending]");
    const shown = await device.run(({ all }) =>
      all("[data-score]").map(({ dataset, textContent }) => `${dataset.score}: ${textContent.trim()}`),
    );
    assert.deepEqual([...new Set(shown)].sort(), scores, device.name);
  }
  await Promise.all(
    guests.map(async (guest) => {
      const seat = players.findIndex(({ name }) => name === guest.name);
      assert.deepEqual(Game.load(await saveOf(guest)).history(seat), game.history(seat), guest.name);
      await guest.do("leave", "logbook");
      const totals = [await guest.read("[data-total=games]"), await guest.read("[data-total=wins]")];
      assert.deepEqual(totals, ["1", winners.includes(seat) ? "1" : "0"], guest.name);
    }),
  );
  return { players, step };
}
