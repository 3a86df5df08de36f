import { expect, test } from "vitest";
import { device } from "../session/support.ts";

test("progress and medals are joined, and whatever else was stored is left out", () => {
  const { voyages, key } = device();
  voyages.merge(
    { base: "won", wonders: "lost" },
    { base: ["hard", 7], wonders: "feat", "new-world": ["later"] },
  );
  voyages.merge({ base: "played" }, { base: ["feat", "hard"] });
  const { progress, medals } = device(key).voyages;
  expect([progress, medals]).toEqual([{ base: "won" }, { base: ["feat", "hard"], "new-world": ["later"] }]);
});
