import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fragmentOf, scenarioFromFragment } from "../../../www/storage/link.ts";

const fixture = (format: number) =>
  readFileSync(`tests/browser/editor/fixtures/link-${format}.txt`, "utf8").trim();
const toml = await scenarioFromFragment(fixture(1));
const opened = (fragment: string) => scenarioFromFragment(fragment).catch(({ code }) => code);

test("links of every format open for ever", async () => {
  expect(toml).toContain("Bottle post 병 속의 편지 瓶中信");
  expect(await opened(fixture(2))).toBe(toml);
  expect(await opened(await fragmentOf(toml))).toBe(toml);
});

test("a link with one letter changed, dropped or cut off never opens as another map", async () => {
  const link = await fragmentOf(toml);
  const outcomes = new Set<string>();
  for (let at = "#scenario=".length; at < link.length; at++) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    for (const letter of ["", "1", "A", "z"]) outcomes.add(await opened(before + letter + after));
    outcomes.add(await opened(before));
  }
  expect(outcomes).toEqual(new Set([toml, "link-damaged"]));
});

test("a later format is named as too new", async () => {
  expect(await opened(fixture(2).replace("=2.", "=3."))).toBe("link-too-new");
  expect(await opened(fixture(2).replace("=2.", "=0."))).toBe("link-damaged");
});
