import { expect, test } from "vitest";
import { shortened } from "../../../www/screens/names.ts";
import { isolated } from "../../../www/text/isolate.ts";
import { languages } from "../../../www/text/language.ts";
import { wordsIn } from "../../../www/text/words.ts";

const NAME = "דנה";
const apart = (text: string) => `\u2068${text}\u2069`;

type Message = (...parts: unknown[]) => unknown;

function messagesOf(part: unknown): Message[] {
  if (typeof part === "function") return [part as Message];
  return typeof part === "object" && part ? Object.values(part).flatMap(messagesOf) : [];
}

/** Nothing if the message takes other kinds of argument. */
function attempt(message: Message, part: unknown): string[] {
  try {
    return [String(message(part, part, part, part))];
  } catch {
    return [];
  }
}

test.each(languages)("every message in %s isolates a right-to-left name", (language) => {
  const said = messagesOf(wordsIn[language])
    .flatMap((message) => [NAME, [NAME, NAME]].flatMap((part) => attempt(message, part)))
    .filter((sentence) => sentence.includes(NAME));
  expect(said.length).toBeGreaterThan(200);
  expect(said.filter((sentence) => sentence.replaceAll(apart(NAME), "").includes(NAME))).toEqual([]);
});

test("a list of names keeps its order inside a sentence, and other names get no marks", () => {
  const { table, terms } = wordsIn.en;
  expect(table.waitingFor(terms.list([NAME, "علي", "민준"]))).toBe(
    `Waiting for ${apart(NAME)}, ${apart("علي")} and 민준`,
  );
});

test("a name's own marks of direction end with it", () => {
  expect(isolated("\u202eAnn")).toBe(apart("\u202eAnn"));
  expect(isolated(`\u2069${NAME}\u2067`)).toBe(apart(NAME));
});

test("a map's name is isolated however often it is cut short", () => {
  expect(shortened(NAME)).toBe(apart(NAME));
  expect(shortened(shortened(NAME.repeat(30)), 8)).toMatch(/^\u2068[א-ת]+…\u2069$/);
});
