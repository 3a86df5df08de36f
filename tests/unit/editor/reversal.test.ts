/** An edit and its opposite leave a file as it was. */
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cellAt, landOf, paint, resize, setNumber, slide } from "../../../www/draft/cells.ts";
import { type Sketch, sketchOf } from "../../../www/draft/sketch.ts";
import { initSync, writeDraft } from "../../../www/engine/index.ts";
import { editorHooks } from "../../../www/mechanics/index.ts";
import { type Change, edited, missesEnglish } from "../../../www/screens/editor/edit.ts";
import { setShuffled, switchMechanics } from "../../../www/screens/editor/switches.ts";

initSync({ module: readFileSync("pkg/hexshore_bg.wasm") });

const open = (file: string) => sketchOf(readFileSync(`scenarios/${file}`, "utf8"));

function after(first: Sketch, ...changes: Change[]): Sketch {
  const trail = [first];
  for (const change of changes) trail.push(edited(trail, change));
  return trail.at(-1) as Sketch;
}

const set =
  (keys: object): Change =>
  (sketch) =>
    Object.assign(sketch.scenario, keys);

describe.each(readdirSync("scenarios").filter((name) => name.endsWith(".toml")))("%s", (file) => {
  const first = open(file);
  const { rows, columns, scenario } = first;
  const expectUndone = (...changes: Change[]) => {
    expect(after(first, ...changes.slice(0, 1))).not.toEqual(first);
    expect(writeDraft(after(first, ...changes))).toBe(writeDraft(first));
  };

  test("a goal or a switch that is put back", () => {
    const { target, start_with_ship } = scenario;
    expectUndone(set({ target: target + 1 }), set({ target }));
    expectUndone(set({ start_with_ship: !start_with_ship }), set({ start_with_ship }));
    const isShuffled = scenario.shuffles.length > 0;
    expectUndone(...[!isShuffled, isShuffled].map((on) => (sketch: Sketch) => setShuffled(sketch, on)));
  });

  test("a special rule that is put back", () => {
    for (const editor of editorHooks) {
      const isOn = Boolean(scenario.mechanics[editor.table]);
      expectUndone(...[!isOn, isOn].map((on) => (sketch: Sketch) => switchMechanics(sketch, [editor], on)));
    }
  });

  test("a size or a position that is put back", () => {
    expectUndone(...[2, 1, 0].map((cut) => (sketch: Sketch) => resize(sketch, rows - cut, columns - cut)));
    expectUndone(...[-1, -1, 1, 1].map((way) => (sketch: Sketch) => slide(sketch, way, way)));
  });

  test("a hex that is painted back", () => {
    const at = landOf(first)[3] as string;
    const { terrain, number } = cellAt(first, at);
    for (const other of ["sea", "blank"] as const) {
      expectUndone(
        (sketch) => paint(sketch, at, other),
        (sketch) => paint(sketch, at, terrain),
        (sketch) => setNumber(sketch, at, number),
      );
    }
  });
});

test("what the author changes between an edit and its opposite stays", () => {
  const first = open("base.toml");
  const [left, right] = [-1, 1].map((way) => (sketch: Sketch) => slide(sketch, 0, way)) as [Change, Change];
  const renamed = after(first, left, set({ name: "Mine" }), right);
  expect([renamed.scenario.name, renamed.cells]).toEqual(["Mine", first.cells]);
  expect(
    cellAt(
      after(first, left, (sketch) => paint(sketch, "c2", "gold"), right),
      "c3",
    ).terrain,
  ).toBe("gold");
  expect(after(first, left, set({ harbors: [] }), right).scenario.harbors).toEqual([]);
});

test("the English edition keeps its values, and the author is told of those that hide an edit", () => {
  const first = open("cloth-for-catan.toml");
  const moved = after(first, set({ robber: "a2" }));
  expect([moved.english, missesEnglish(moved, first)]).toEqual([{ robber: "c1" }, true]);
  expect(missesEnglish(after(first, set({ target: 9 })), first)).toBe(false);
});

test("the count of empty villages that ends the game outlasts a change of villages", () => {
  const fewer = after(open("cloth-for-catan-6.toml"), ({ scenario }) =>
    scenario.mechanics.cloth?.villages.pop(),
  );
  expect(fewer.scenario.mechanics.cloth?.ends_at_empty).toBe(5);
});
