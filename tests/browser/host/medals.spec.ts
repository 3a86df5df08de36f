/** Which medals a game's last view earns. Each feat is shown just met, and just missed. */
import { expect, test } from "@playwright/test";
import {
  Game,
  type Level,
  type PieceView,
  type ScenarioId,
  type TableView,
} from "../../../www/engine/index.ts";
import { playerAt } from "../../../www/engine/players.ts";
import { earned } from "../../../www/screens/voyages/medals.ts";
import { medalsFrom } from "../../../www/storage/medals.ts";
import "../../unit/host/support.ts";

function opening(scenario: ScenarioId, bots: (Level | null)[]): TableView {
  return Game.create({ scenario, players: bots.map((bot) => ({ bot })), seed: 1 }).view(null);
}

function build(view: TableView, kind: PieceView["kind"], corners: string[]): void {
  view.pieces = corners.map((at) => ({ kind, at, seat: 0 }));
}

/** A corner of each of the first regions that are not the start's. */
const abroad = ({ board }: TableView, count: number) =>
  board.regions
    .filter(({ role }) => role !== "start")
    .map(({ hexes }) => `${hexes[0]}:N`)
    .slice(0, count);

/** Each leaves seat 0 with the feat, or one step short of it. */
const endings: Record<ScenarioId, (view: TableView, short: 0 | 1) => unknown> = {
  base: (view, short) => Object.assign(view, { longestRoute: 0, largestArmy: short }),
  "new-shores": (view, short) => build(view, "settlement", ["d3:SE", ...abroad(view, 3 - short)]),
  "four-islands": (view, short) => build(view, "city", abroad(view, 4 - short)),
  "fog-islands"(view, short) {
    Object.assign(view.board.hexes.find(({ at }) => at === "d4") ?? {}, { terrain: "gold" });
    build(view, short ? "settlement" : "city", ["d4:S"]);
  },
  "through-the-desert": (view, short) => build(view, "city", [short ? "e6:N" : "b1:N"]),
  "forgotten-tribe": (view, short) => Object.assign(playerAt(view, 0), { chips: 3 - short }),
  "cloth-for-catan"({ mechanics }, short) {
    for (const [index, village] of (mechanics.cloth?.villages ?? []).entries())
      village.partners = index < 5 - short ? [0, 1] : [1];
  },
  "pirate-islands": (view, short) => Object.assign(playerAt(view, 0), { warships: 7 - short }),
  wonders: (view, short) => Object.assign(view, { winners: [0], ending: short ? "target" : "wonder" }),
  "new-world"(view, short) {
    view.board.harbors = ["b2/W", "d2/W", "f2/W"].map((at) => ({ at, kind: "any" }));
    build(view, "settlement", ["b2:NW", "d2:SW", short ? "f2:N" : "f2:NW"]);
  },
};

test("each scenario's feat is earned by a person who meets it, and by nobody else", () => {
  for (const [id, end] of Object.entries(endings)) {
    const hasFeat = (first: Level | null, short: 0 | 1) => {
      const view = opening(id as ScenarioId, [first, "easy", "easy", "easy"]);
      end(view, short);
      return earned(view).includes("feat");
    };
    expect([hasFeat(null, 0), hasFeat(null, 1), hasFeat("easy", 0)], id).toEqual([true, false, false]);
  }
});

test("mastery takes a person's win against hard bots alone, from the first turn to the last", () => {
  const medals = (bots: (Level | null)[], lineup?: (Level | null)[]) =>
    earned({ ...opening("base", bots), winners: [0] }, lineup);
  expect(medals([null, "hard"])).toEqual(["won", "hard"]);
  expect(medals([null, null, "hard"])).toEqual(["won", "hard"]);
  expect(medals([null, "hard", "expert"])).toEqual(["won", "hard"]);
  expect(medals([null, "hard", "normal"])).toEqual(["won"]);
  expect(medals([null, null])).toEqual(["won"]);
  expect(medals(["hard", "hard", null])).toEqual([]);
  expect(medals([null, "hard"], [null, "easy"])).toEqual(["won"]);
  expect(medals([null, "hard"], ["hard", "hard"])).toEqual(["won"]);
});

test("medals are joined, and whatever else was stored is left out", () => {
  const stored = { base: ["hard", 7], wonders: "feat", "new-world": ["later"] };
  expect(medalsFrom(stored, null, { base: ["feat", "hard"] })).toEqual({
    base: ["feat", "hard"],
    "new-world": ["later"],
  });
});
