import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { expect } from "@playwright/test";
import { scenarios, scenarioToml } from "hexshore/engine";
import { radio } from "../screens/support.ts";
import { contentsOf, exported, importFile, openEditor, press, step, tab, test } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const fragment = (text: string | Buffer) => `#scenario=1.${deflateRawSync(text).toString("base64url")}`;

const named = (name: string) =>
  scenarioToml("base", 4).replace(
    '"Catan"',
    `${JSON.stringify(name)}\ndescription = ${JSON.stringify(name)}`,
  );

test("every built-in goes through the editor and back unchanged @full", async ({ page }) => {
  await openEditor(page);
  for (const { id } of scenarios()) {
    for (const players of scenarioToml(id, 3) === scenarioToml(id, 4) ? [4, 6] : [3, 4, 6]) {
      await press(page, "maps");
      await radio(page, "players", `${players}`).check();
      await press(page, id);
      expect(contentsOf(await exported(page)), `${id} for ${players}`).toEqual(
        contentsOf(scenarioToml(id, players)),
      );
    }
  }
});

test("files from Notepad import as a clean one does, and a bad one loses nothing @quick", async ({
  page,
}) => {
  const toml = named("안개의 섬");
  const windows = `\ufeff${toml.replaceAll("\n", "\r\n")}`;
  const heading = page.locator("hexshore-editor .bar h2");
  await openEditor(page);
  for (const file of [
    Buffer.from(windows),
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
  ]) {
    await press(page, "maps", "blank");
    await importFile(page, file);
    await expect(heading).toHaveText("안개의 섬");
    expect(contentsOf(await exported(page))).toEqual(contentsOf(toml));
  }
  await importFile(page, 'name = "Other"\nmap = "F7 Q"');
  await expect(page.getByRole("alert")).toContainText(/Line 2, a1.*Line 2, a2/s);
  await importFile(page, `# ${"x".repeat(300_000)}`);
  await expect(page.getByRole("alert")).toContainText("256 kB");
  await expect(heading).toHaveText("안개의 섬");
});

test("an author's comments outlast edits, a reload and the export", async ({ page }) => {
  await openEditor(page);
  await importFile(
    page,
    `# 민준's map\n\n${scenarioToml("base", 4).replace(/^target = 10/m, "$& # for a short evening")}`,
  );
  await tab(page, "details");
  await step(page, "target", -2);
  await openEditor(page);
  const toml = await exported(page);
  expect(toml).toMatch(/^# 민준's map$/m);
  expect(toml).toMatch(/^target = 8 # for a short evening$/m);
});

test("a link in format 1 opens for ever @quick", async ({ page }) => {
  await page.goto(`./${readFileSync(new URL("fixtures/link-1.txt", import.meta.url), "utf8").trim()}`);
  await expect(page.locator("#chosen")).toHaveText("Bottle post 병 속의 편지 瓶中信");
  await expect(page.locator(".goal")).toContainText("9");
});

test("a link to localhost says that it opens on this device alone, and does open there", async ({ page }) => {
  await openEditor(page, "wonders");
  await press(page, "share");
  await expect(page.locator("[data-reach=device]")).toContainText("only on this device");
  const link = await page.locator("input[name=link]").inputValue();
  expect(link).toContain("#scenario=2.");
  await page.goto(link);
  await expect(page.locator("#chosen")).toHaveText("The Wonders of Catan (2)");
});

test("a link that is cut short, too new or too large says so", async ({ page }) => {
  const good = fragment(named("Fine"));
  const cases = [
    [good.slice(0, -40), "cut short"],
    [good.replace("=1.", "=3."), "newer"],
    [fragment(Buffer.alloc(100_000_000, " ")), "256 kB"],
    ["#scenario=%%%", "damaged"],
    [fragment(named("Fine").padEnd(256 * 1024 + 1)), "256 kB"],
  ];
  for (const [bad, words] of cases) {
    await page.goto(`./${bad}`);
    await expect(page.getByRole("alert")).toContainText(`${words}`);
  }
  await page.goto(`./${fragment(named("Fine").padEnd(256 * 1024))}).`);
  await expect(page.locator("#chosen")).toHaveText("Fine");
});

test("a link to an unfinished map opens the editor", async ({ page }) => {
  await page.goto(`./${fragment('name = "Islet"\nmap = "F6 ~"')}`);
  await expect(page.locator("hexshore-editor .bar h2")).toHaveText("Islet");
});

test("a shared name and description are only ever text @quick", async ({ page }) => {
  const markup = '<img src="x"><b>bold</b>';
  await page.goto(`./${fragment(named(markup))}`);
  await expect(page.locator("#chosen")).toHaveText(markup);
  await expect(page.locator(".blurb")).toHaveText(markup);
  await press(page, "edit");
  await expect(page.locator("hexshore-editor .bar h2")).toHaveText(markup);
  await tab(page, "details");
  await page.locator("textarea").fill(`${markup}!`);
  await press(page, "maps");
  await expect(page.locator("[data-action=draft]")).toContainText(markup);
  await expect(page.locator("img, b")).toHaveCount(0);
});
