import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/commands.mjs";

const manual = readdirSync(join(root, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const read = (page) => readFileSync(join(root, page), "utf8");
const prose = (page) => read(page).replace(/```.*?```/gs, "");
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const linksOf = (page) => all(prose(page), /\]\((?!https:)(.*?)\)/g);

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  all(prose(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function isBroken(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(page), file) : page;
  return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

for (const page of ["README.md", "CHANGELOG.md", ...manual]) {
  test(`the links and source paths in ${page} lead somewhere`, () => {
    const paths = all(prose(page), /[` ]((?:src|www|tests|scripts|benches|tools|examples)\/[\w./-]*)/g);
    // A word in capitals stands for any name.
    const missing = paths.filter((path) => !/[A-Z]{2}/.test(path) && !existsSync(join(root, path)));
    assert.deepEqual([...linksOf(page).filter((link) => isBroken(page, link)), ...missing], []);
  });
}

test("the README lists every page of the manual", () => {
  const listed = linksOf("README.md");
  assert.deepEqual(
    manual.filter((page) => !listed.includes(page)),
    [],
  );
});

test("the changelog opens with the package's version", () => {
  assert.equal(all(read("CHANGELOG.md"), /^## (.*)/gm)[0], JSON.parse(read("package.json")).version);
});
