/** Maps that come by a link or a file. */
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { scenarioToml } from "hexshore/engine";
import { fragmentOf } from "../../../www/storage/link.ts";
import { hostPage } from "../../support/host.mjs";
import { seriousViolations } from "./axe.ts";
import { chooseFile, downloaded, press, radio, test } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const map = (name: string, target = 10) =>
  scenarioToml("base", 4)
    .replace('"Catan"', JSON.stringify(name))
    .replace("target = 10", `target = ${target}`);

const keptNames = (page: Page) => page.locator("label:has([value=custom]) .name");

async function follow(page: Page, toml: string, title: string): Promise<void> {
  await page.goto(`./${await fragmentOf(toml)}`);
  await expect(page.locator("#chosen")).toHaveText(title);
}

test("maps stay in the gallery, each under a name of its own, until they are removed @quick", async ({
  page,
}) => {
  await follow(page, map("Catan", 8), "Catan (2)");
  await follow(page, map("Isle", 8), "Isle");
  await follow(page, map("Catan", 8), "Catan (2)");
  await press(page, "saves");
  await chooseFile(page, map("Isle", 9));
  await expect(page.locator("#chosen")).toHaveText("Isle (2)");
  await page.reload();
  await expect(page.locator("#chosen")).toHaveText("Isle (2)");
  await expect(keptNames(page)).toHaveText(["Catan (2)", "Isle", "Isle (2)"]);
  expect(await seriousViolations(page)).toEqual([]);

  await press(page, "previous", "remove-map", "cancel", "remove-map", "confirm-remove");
  await page.reload();
  await expect(keptNames(page)).toHaveText(["Catan (2)", "Isle (2)"]);
});

test("a goal chosen for a linked map, or for the editor's, does not become Catan's", async ({ page }) => {
  await follow(page, map("Isle", 12), "Isle");
  await press(page, "options", "raise", "close");
  await page.reload();
  await expect(page.locator(".goal")).toContainText("13");
  await radio(page, "scenario", "base").check();
  await expect(page.locator(".goal")).toContainText("10");

  await press(page, "edit", "maps", "wonders", "play", "options", "lower", "close");
  await page.reload();
  await expect(page.locator("#chosen")).toHaveText("Catan");
  await expect(page.locator(".goal")).toContainText("10");
});

test("a damaged link is explained once, and an unfinished map becomes a draft", async ({ page }) => {
  await page.goto("./#scenario=1.AAAA");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.reload();
  await page.locator("[data-action=start]").waitFor();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.goto(`./${await fragmentOf('name = "Islet"\nmap = "F6 ~"')}`);
  await press(page, "back", "editor");
  await expect(page.locator("hexshore-editor .bar h2")).toHaveText("Islet");
});

test("a map that cannot be stored stays in the address, with a warning", async ({ page }) => {
  await page.addInitScript(
    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
  );
  await follow(page, map("Isle"), "Isle");
  await expect(page.getByRole("alert")).toContainText("would not store the map");
  await page.reload();
  await expect(page.locator("#chosen")).toHaveText("Isle");
});

test("a long name is cut short on screen, and kept whole in the file", async ({ page }) => {
  const [name, short] = ["섬".repeat(5000), `${"섬".repeat(59)}…`];
  await follow(page, map(name), short);
  await press(page, "edit");
  await expect(page.locator("hexshore-editor .bar h2")).toHaveText(short);
  await radio(page, "tab", "details").check();
  await expect(page.locator("input[name=name]")).toHaveAttribute("maxlength", "60");
  await press(page, "share");
  expect(await downloaded(page, "export")).toContain(name);
});

test("a link opens in one element of a page", async ({ page, host }) => {
  host.files["/index.html"] = hostPage("<hexshore-game></hexshore-game>".repeat(2));
  for (const name of ["Opened", "Pasted"]) {
    await page.goto(`${host.origin}/${await fragmentOf(map(name))}`);
    await expect(page.locator("#chosen")).toHaveText([name, "Catan"]);
  }
});

test("the single file offers a map as a file, and says why not as a link", async ({ page }) => {
  await page.goto(pathToFileURL("dist/hexshore.html").href);
  await press(page, "edit", "share");
  await expect(page.locator("hexshore-sheet")).toContainText("work on no other device");
  await expect(page.locator("input[name=link]")).toHaveCount(0);
  expect(await downloaded(page, "export")).toContain('name = "Catan"');
});

test("a stored map that has been spoilt says so, and can be removed", async ({ page }) => {
  await follow(page, map("Isle"), "Isle");
  await page.evaluate(() => {
    const key = "hexshore:/#:maps";
    localStorage.setItem(key, `${localStorage.getItem(key)}`.replace("M10", "Q10"));
  });
  await page.reload();
  await press(page, "start");
  await expect(page.getByRole("alert")).toContainText("cannot be played");
  await press(page, "remove-map", "confirm-remove");
  await expect(keptNames(page)).toHaveCount(0);
});
