import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { Game, type Options, scenarioToml, suggest, type View } from "hexshore/engine";
import { DICTIONARY } from "../../../www/records/challenge-dictionary.ts";
import { type Challenge, challengeFragment } from "../../../www/records/challenge-link.ts";
import { load, openWith, press, radio, saveOf, table, test, viewOf } from "../screens/support.ts";
import { aboutToWin, fixture, people, sharedLines, withBots, won } from "./support.ts";

const dataOf = (link: string) => {
  const data = Buffer.from(link.replace(/.*#challenge=2\./, ""), "base64url");
  return JSON.parse(
    inflateRawSync(data, { dictionary: Buffer.from(DICTIONARY) })
      .toString()
      .split("\n")[0] ?? "",
  );
};
const linkOf = (data: unknown) => `./${challengeFragment(data as Challenge)}`;
const linkFrom = async (page: Page) => (await sharedLines(page)).at(-1) ?? "";

/** Everything that is the same for both, which is all but the name in the challenger's seat. */
const setting = ({ step: _, internal: __, players, ...rest }: View, seat: number) => ({
  ...rest,
  players: players.map((player, at) => (at === seat ? { ...player, name: "" } : player)),
});

async function openingAt(page: Page): Promise<Game> {
  await table(page).waitFor();
  return Game.load((await saveOf(page)) ?? "");
}

function playOut(game: Game): Game {
  for (let view = game.view(null); !view.ending; view = game.view(null)) {
    const [seat = 0] = view.waitingFor;
    game.apply(seat, suggest(game.view(seat), { level: "easy", seed: view.step }).action);
  }
  return game;
}

const crew: Options["players"] = [
  { bot: "hard", captain: "raider" },
  { name: "Ann", color: "purple", target: 4 },
  { bot: "easy", name: "Tin Man" },
];
const custom = { toml: scenarioToml("fog-islands", 3).replace(/^name = .*/m, 'name = "Mist"') };
const games: Record<string, Partial<Options>> = {
  "a shuffled board": {
    scenario: "base",
    layout: "variable",
    houseRules: { friendlyRobber: true },
    dice: "deck",
  },
  "a custom map": { scenario: custom, layout: "variable", edition: "english" },
  "a second deal": { scenario: "new-world" },
  "beginners' pieces": { scenario: "base", starts: "printed" },
};

test("a challenge opens in a new profile with the same board, seat and opponents, and no seed @full", async ({
  page,
  browser,
}) => {
  await page.goto("./");
  for (const [kind, options] of Object.entries(games)) {
    const game = Game.create({ scenario: "base", players: crew, seed: 987654321, target: 5, ...options });
    const firstDeal = game.view(null).board;
    if (kind === "a second deal") {
      for (const seat of [0, 1, 2]) game.apply(seat, { type: "redeal" });
      expect(game.view(null).board).not.toEqual(firstDeal);
    }
    const [opening, { generator }] = [game.view(null), JSON.parse(game.save())];
    await load(page, game);
    await press(page, "menu");
    await expect(page.locator("[data-action=share]")).toHaveCount(0);
    await load(page, playOut(game));
    const link = await linkFrom(page);
    expect(JSON.stringify(dataOf(link))).not.toMatch(
      new RegExp(`seed|generator|987654321|${generator.s[0]}`),
    );
    expect(link.length, kind).toBeLessThan(kind === "a custom map" ? 2000 : 1100);

    const friend = await browser.newPage();
    await friend.goto(link);
    await expect(friend.locator(".rival")).toContainText(`in ${game.view(null).turn} turns`);
    await friend.locator("input[name=name]").fill("Zoe");
    await press(friend, "start");
    const theirs = (await openingAt(friend)).view(null, 0);
    expect(setting(theirs, 1), kind).toEqual(setting(opening, 1));
    expect(theirs.players[1]?.name).toBe("Zoe");
    await friend.close();
  }
});

test("the text names the result, is copied whole, and is that of whoever is chosen @full", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openWith(page, won(people("Ann", "Ben", "Cleo"), { target: 9 }));
  const lines = await sharedLines(page);
  expect(lines.slice(0, -1)).toEqual([
    "Hexshore",
    "Heading for New Shores",
    "Ann: 1st of 3, with 9 points in 4 turns",
    "(Lower goal)",
    "Beat my result:",
  ]);
  await press(page, "copy");
  await expect(page.locator("hexshore-share [role=status]")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(lines.join("\n"));
  await radio(page, "whose", "1").check();
  await expect(page.locator("textarea")).toHaveValue(/Ben: 2nd of 3, with 3 points/);

  // Cleo takes up Ben's challenge, alone, in the same tab.
  await page.goto((await page.locator("textarea").inputValue()).split("\n").at(-1) ?? "");
  await page.locator("[data-action=pick-person][value=Cleo]").click();
  await page.locator("input[name=stand-ins]").check();
  await press(page, "start");
  const { players } = await viewOf(page);
  expect(players.map(({ name, bot }) => `${name} ${bot}`)).toEqual([
    "Ann normal",
    "Cleo null",
    "White normal",
  ]);
});

test("the winner's card says how a challenge came out, and it can be played again @full", async ({
  page,
}) => {
  await openWith(page, won(withBots("Ann")));
  const data = dataOf(await linkFrom(page));
  // The friend starts with the winning move at hand, in turn 1.
  data.opening.snapshot.stage = JSON.parse(aboutToWin(withBots("Ann")).save()).snapshot.stage;
  for (const [turns, verdict] of [
    [4, "You beat the challenge!"],
    [1, "You matched"],
    [0, "The challenge stands."],
  ] as const) {
    await page.goto(linkOf({ ...data, rival: { ...data.rival, turns } }));
    await press(page, "start");
    await page.locator('[data-at="d3:SE"]').click({ force: true });
    await expect(page.locator(".challenge-verdict")).toContainText(verdict);
  }
  await press(page, "again");
  await page.reload();
  await expect(page.locator(".rival")).toContainText("The result of Ann");
  expect(page.url()).not.toContain("#");
});

test("from a file, the text names no folder, and its end opens the challenge @full", async ({ page }) => {
  const file = pathToFileURL("dist/hexshore.html").href;
  await page.goto(file);
  await load(page, won(withBots("Ann")));
  const lines = await sharedLines(page);
  expect(lines.join()).not.toContain("file:");
  await page.goto(`${file}${lines.at(-1)}`);
  await expect(page.locator(".rival")).toContainText("The result of Ann");
});

test("format 1 of the links opens the games that it always did @quick", async ({ page }) => {
  const links: { fragment: string; rival: string; players: string; hexes: string }[] = JSON.parse(
    fixture("challenges-1.json"),
  );
  expect(links).toHaveLength(4);
  for (const { fragment, rival, players, hexes } of links) {
    await page.goto(`./${fragment}`);
    await expect(page.locator(".rival p")).toHaveText(rival);
    await press(page, "start");
    const view = (await openingAt(page)).view(null, 0);
    expect(view.players.map(({ color, bot }) => `${color} ${bot}`).join(", ")).toBe(players);
    expect(view.board.hexes.map(({ terrain, number }) => `${terrain}${number ?? ""}`).join(" ")).toBe(hexes);
  }
});

test("a damaged link is named as such, and what a link holds is only text", async ({ page }) => {
  await openWith(page, won(withBots("Ann")));
  const link = await linkFrom(page);
  const data = dataOf(link);
  const withOpening = (change: object) => linkOf({ ...data, opening: { ...data.opening, ...change } });
  const middle = link.length - 200;
  const damaged = [
    link.slice(0, -6),
    `${link.slice(0, middle)}${link[middle] === "A" ? "B" : "A"}${link.slice(middle + 1)}`,
    "./#challenge=",
    linkOf(null),
    linkOf({ ...data, seat: 1 }),
    linkOf({ ...data, seat: 9 }),
    linkOf({ ...data, rival: { ...data.rival, place: 4 } }),
    linkOf({ daily: "2027-02-30", rival: data.rival }),
    linkOf({ ...data, padding: " ".repeat(3_000_000) }),
    withOpening({ rules: null }),
    withOpening({ players: [] }),
    withOpening({ snapshot: JSON.parse(won(withBots("Ann")).save()).snapshot }),
  ];
  for (const [address, why] of [
    ...damaged.map((each) => [each, "is damaged or cut short"]),
    [link.replace("=2.", "=3."), "needs a newer Hexshore"],
    [withOpening({ format: 2 }), "needs a newer Hexshore"],
  ]) {
    await page.goto(address ?? "");
    await expect(page.locator(".notice")).toContainText(`This challenge link ${why}`);
    await page.locator("[data-action=dismiss]").dispatchEvent("click");
  }
  expect((await viewOf(page)).phase).toBe("over");

  const name = "<img src=x onerror=x()>";
  const players = data.opening.players.map((player: object) => ({ ...player, name }));
  await page.goto(
    `${linkOf({ ...data, opening: { ...data.opening, players }, rival: { ...data.rival, name, marks: [name] } })}).`,
  );
  await expect(page.locator(".rival b")).toHaveText(`The result of ${name}`);
  await expect(page.locator(".crew bdi")).toHaveText([name, name]);
  await expect(page.locator("hexshore-challenge img")).toHaveCount(0);
});
