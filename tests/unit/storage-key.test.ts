import { expect, test } from "vitest";
import { assignSlots, signatureOf } from "../../www/element/storage-key.ts";

test.each([
  ["a first visit goes by order", "AB", "", [0, 1]],
  ["a new order changes nothing", "BA", "AB", [1, 0]],
  ["nor does a newcomer in front", "CAB", "AB", [2, 0, 1]],
  ["nor does one that leaves", "B", "AB", [1]],
  ["new attributes keep their place's games", "AC", "AB", [0, 1]],
  ["twins go by order", "AAB", "BAA", [2, 1, 0]],
])("%s", (_, elements, slots, assigned) => {
  expect(assignSlots([...elements], [...slots])).toEqual(assigned);
});

test("an element without the later attributes is known as earlier releases stored it", () => {
  const signature = (attributes: Record<string, string>) =>
    signatureOf({ getAttribute: (name) => attributes[name] ?? null });
  expect(signature({ scenario: "base", seed: "7" })).toBe('["base",null,null,null,"7",null]');
  expect(signature({ expansions: "cities-and-knights" })).not.toBe(signature({}));
});
