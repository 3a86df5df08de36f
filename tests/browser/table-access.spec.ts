import { expect, type Page, test } from "@playwright/test";
import { Game } from "hexshore/engine";
import { seriousViolations } from "./screens/axe.ts";
import { crowdStates } from "./support/crowd-states.ts";
import { knightsStates } from "./support/knights-states.ts";
import { midGame, plenty } from "./support/positions.ts";
import { type State, tableStates } from "./support/states.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

const hostileNames = [
  "<img src=x onerror=a()>",
  "W".repeat(24),
  "김수한무거북이와두루미삼천갑자동방삭치치카포사리",
  "\u202e{x}</b>&amp;陳",
];

/** Tabs to a control and presses Enter. */
async function keyTo(page: Page, selector: string): Promise<void> {
  const focused = page.locator(`hexshore-table :is(${selector}):focus`);
  for (let tabs = 0; (await focused.count()) === 0; tabs++) {
    if (tabs > 80) throw new Error(`Tab never reaches ${selector}`);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

/** Walks to a legal place and chooses it. The table has put the focus on the board. */
async function keyPlace(table: Table): Promise<void> {
  const step = await table.root.getAttribute("data-step");
  await expect(table.root.getByRole("listbox")).toBeFocused();
  await table.page.keyboard.press("ArrowRight");
  await table.page.keyboard.press("Enter");
  await expect(table.root).not.toHaveAttribute("data-step", step ?? "");
}

test("set-up, several turns, a trade and a 7 are played by keyboard alone @quick", async ({ page }) => {
  const table = await openTable(
    page,
    Game.create({ scenario: "base", players: 3, seed: 1, first: 0, dice: "manual" }),
  );
  const phase = (name: string) => expect(table.root).toHaveAttribute("data-phase", name);
  const view = async (seat: number) => (await table.game()).view(seat);
  const roll = async (first: number, second: number) => {
    await keyTo(page, control("die-1", first));
    await keyTo(page, control("die-2", second));
  };
  const board = table.root.getByRole("listbox");
  for (let tabs = 0; tabs < 40 && !(await board.evaluate((element) => element.matches(":focus"))); tabs++) {
    await page.keyboard.press("Tab");
  }
  for (let piece = 0; piece < 12; piece++) await keyPlace(table);
  await phase("roll");

  // The dice are real, so they can be made to pay until someone has a hand to lose.
  const paying = [5, 6, 8, 9, 4, 10];
  for (let turn = 0; turn < 6 || (await view(0)).players.every(({ handSize }) => handSize < 8); turn++) {
    const total = paying[turn % paying.length] ?? 6;
    await roll(Math.floor(total / 2), Math.ceil(total / 2));
    await keyTo(page, control("end-turn"));
  }

  await roll(3, 4);
  await phase("discard");
  while ((await view(0)).phase === "discard") {
    const seat = Number(await table.root.locator(".tray").getAttribute("data-seat"));
    await keyTo(page, control("peek"));
    const { hand = {}, handSize = 0 } = (await view(seat)).players[seat] ?? {};
    const cards = Object.entries<number>(hand).flatMap(([resource, count]) =>
      Array<string>(count).fill(resource),
    );
    for (const resource of cards.slice(0, Math.floor(handSize / 2)))
      await keyTo(page, control("hand", resource));
    await keyTo(page, control("discard"));
  }
  await keyPlace(table);
  if ((await view(0)).phase === "steal") await keyTo(page, control("steal"));
  await phase("main");

  const { active } = await view(0);
  const partner = (active + 1) % 3;
  const kindsOf = async (seat: number) =>
    Object.entries((await view(seat)).players[seat]?.hand ?? {}).flatMap(([resource, count]) =>
      count ? [resource] : [],
    );
  const theirs = await kindsOf(partner);
  const [give, get] =
    (await kindsOf(active)).flatMap((own) =>
      theirs.filter((other) => other !== own).map((other) => [own, other]),
    )[0] ?? [];
  await keyTo(page, control("trade"));
  await page.keyboard.press("Escape");
  await expect(table.root.locator(".drawer")).toHaveCount(0);
  await keyTo(page, control("trade"));
  await keyTo(page, control("give", give));
  await keyTo(page, control("get", get));
  await keyTo(page, control("offer", partner));
  await expect(table.root.locator(control("accept"))).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(table.root.getByRole("log")).toContainText(new RegExp(`gave \\w+ 1 ${give} for 1 ${get}`));
});

async function expectAxeToPass(
  page: Page,
  seating: "pass" | "around",
  states: Record<string, State>,
  names = Object.keys(states),
) {
  await openTable(page, midGame([]), { seating });
  expect(Object.keys(states)).toEqual(expect.arrayContaining(names));
  for (const [name, state] of Object.entries(states).filter(([name]) => names.includes(name))) {
    const table = await loadTable(page, state.game());
    await state.reach?.(table);
    expect.soft(await seriousViolations(page), name).toEqual([]);
  }
}

for (const seating of ["pass", "around"] as const) {
  test(`axe finds nothing serious in any state of the table: ${seating} @full`, async ({ page }) => {
    test.setTimeout(900_000);
    await expectAxeToPass(page, seating, { ...tableStates(), ...crowdStates(), ...knightsStates() });
  });
}

for (const [way, names] of Object.entries({
  solo: ["cards", "terms", "hint"],
  pass: ["set-up", "discard", "player"],
  around: ["trade", "answers", "six: discard"],
})) {
  test(`axe finds nothing serious in a spread of the table's states: ${way} @quick`, async ({ page }) => {
    const states = { ...tableStates({ bots: way === "solo" }), ...crowdStates() };
    await expectAxeToPass(page, way === "around" ? way : "pass", states, names);
  });
}

test("names are only ever text @quick", async ({ page }) => {
  const players = hostileNames.map((name) => ({ name }));
  const table = await openTable(page, midGame([{ hand: plenty }], { players }));
  await table.play(0, { type: "offer", give: { wool: 1 }, get: { ore: 1 } });
  await expect(table.root.locator(".plaque .name")).toHaveText(
    table.mirror.view(null).players.map(({ name }) => name),
  );
  await expect(table.root.getByRole("log")).toContainText(`${hostileNames[0]} offered 1 wool for 1 ore.`);
  await expect(table.root.locator("img")).toHaveCount(0);
});

/** Runs in the page: buttons that are small, off the screen, or that their own words spill out of. */
function misfits(table: Element): string[] {
  const screen = table.getBoundingClientRect();
  return [
    ...table.querySelectorAll<HTMLElement>(
      "button, .drawer, .content, .sheet, .bubble, .body, .offer, .terms",
    ),
  ].flatMap((element) => {
    const box = element.getBoundingClientRect();
    if (box.width === 0) return [];
    const scroller = element.closest(".content")?.getBoundingClientRect();
    const frame = scroller?.width ? scroller : box;
    const within = ({ left, right, top, bottom }: DOMRect, outer: DOMRect) =>
      Math.min(left - outer.left, outer.right - right, top - outer.top, outer.bottom - bottom) > -1;
    const text = [...element.querySelectorAll(":scope > small")].flatMap((small) => [
      ...small.getClientRects(),
    ]);
    const faults = [
      element.matches("button") && Math.min(box.width, box.height) < 43.9 && "is small",
      !within(frame, screen) && "is off the screen",
      text.some((line) => !within(line, box)) && "spills",
      element.matches(".content, .body, .step, .offer, .terms") &&
        element.scrollWidth > element.clientWidth + 1 &&
        "overflows",
    ];
    return faults.filter(Boolean).map((fault) => `${element.dataset.action ?? element.className} ${fault}`);
  });
}

const screens = [
  { width: 360, height: 640, seating: "pass" },
  { width: 962, height: 601, seating: "pass" },
  { width: 962, height: 601, seating: "around" },
  { width: 601, height: 962, seating: "around" },
  { width: 962, height: 546, seating: "around" },
  { width: 1024, height: 640, seating: "around" },
  { width: 1440, height: 900, seating: "around" },
  { width: 390, height: 844, seating: "pass" },
  { width: 844, height: 390, seating: "pass" },
  { width: 768, height: 1024, seating: "pass" },
  { width: 768, height: 1024, seating: "around" },
  { width: 1024, height: 768, seating: "pass" },
  { width: 1024, height: 768, seating: "around" },
  { width: 1440, height: 900, seating: "pass" },
] as const;

for (const lang of ["en", "ko", "zh-Hant"]) {
  test(`every state fits every screen in ${lang}, with the longest names @full`, async ({ page }) => {
    test.setTimeout(900_000);
    for (const seating of ["pass", "around"] as const) {
      await page.setViewportSize({ width: 1024, height: 768 });
      await openTable(page, midGame([]), { seating });
      for (const [name, state] of Object.entries({
        ...tableStates({ names: hostileNames }),
        ...crowdStates(hostileNames),
        ...knightsStates({ names: hostileNames }),
      }).filter(([name]) => new RegExp(process.env.STATES ?? "").test(name))) {
        const table = await loadTable(page, state.game(), { lang });
        await state.reach?.(table);
        for (const screen of screens.filter((each) => each.seating === seating)) {
          await page.setViewportSize(screen);
          await page.evaluate(
            () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
          );
          expect.soft(await table.root.evaluate(misfits), `${name} at ${JSON.stringify(screen)}`).toEqual([]);
        }
      }
    }
  });
}
