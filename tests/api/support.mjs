import assert from "node:assert/strict";
import fs from "node:fs";
import init from "hexshore/engine";

await init();

export const read = (path) => fs.readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** The text of a page's section, or the first code block of a language in it. */
export const section = (page, heading) => page.split(`# ${heading}\n`)[1].split("\n#")[0];
export const codeBlock = (page, language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];

export function assertRefuses(call, code, details = {}) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error, `${call} threw ${error}`);
    assert.deepEqual({ code: error.code }, { code }, `${call}: ${error.message}`);
    assert.match(error.message, /\w+ \w+/);
    for (const [key, value] of Object.entries(details)) assert.deepEqual(error[key], value);
    return true;
  });
}
