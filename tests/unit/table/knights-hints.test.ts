/** Hints in Cities & Knights, from the engine to a guest's screen. */
import * as v from "valibot";
import { expect, test } from "vitest";
import { type Action, Game, hint, type Position, type ProgressCard } from "../../../www/engine/index.ts";
import { progressCards } from "../../../www/engine/knights.ts";
import { hintFor } from "../../../www/protocol/output/answers.ts";
import { seatsAmong } from "../../../www/protocol/output/words.ts";
import { adviceText, explanation, hintedBy, unmarkedText } from "../../../www/table/hint.ts";
import { wordsIn } from "../../../www/text/words.ts";
import "../host/support.ts";

const options = { scenario: "base", players: 2, seed: 1, first: 0 } as const;
const expansions = ["cities-and-knights" as const];

/** Seat 0 can do anything, and is behind seat 1, whose knight stands on its road. */
function holding(card: ProgressCard): Game {
  const players: Position["players"] = [
    {
      cities: ["c4:S"],
      settlements: ["d2:S"],
      roads: ["d3/E", "d3/SE", "d2/SE"],
      hand: { brick: 2, wool: 2, grain: 2, ore: 3, paper: 4 },
      citiesAndKnights: {
        knights: [{ at: "d3:SE", active: card !== "warlord" }],
        improvements: { science: 3 },
        progress: [card],
      },
    },
    {
      cities: ["e3:S"],
      roads: ["d3/SW"],
      hand: { wool: 2, coin: 2 },
      citiesAndKnights: { knights: [{ at: "d3:S" }], progress: ["spy"], defender: 3 },
    },
  ];
  const phase = card === "alchemist" ? "roll" : "main";
  const citiesAndKnights = { attacked: true };
  return Game.arrange({ ...options, expansions }, { phase, robber: "d3", citiesAndKnights, players });
}

const placesIn = (action: Action) => Object.values(action).filter((part) => /^[a-z]\d/.test(String(part)));

/** Checks the hint for one action of each new type, and follows it into the questions that it raises. */
function explore(game: Game, seen: Set<string>): void {
  const [seat] = game.view(null).waitingFor;
  if (seat === undefined) return;
  const view = game.view(seat);
  for (const action of game.actions(seat)) {
    if (seen.has(action.type) || action.type === "roll") continue;
    seen.add(action.type);
    const advice = hint(view, action);
    expect(v.parse(hintFor(seatsAmong(2)), advice)).toEqual(advice);
    expect(hintedBy(action).toSorted()).toEqual(placesIn(action).toSorted());
    for (const words of Object.values(wordsIn)) {
      const lines = [adviceText(action, view, words), ...explanation(advice, view, words)];
      expect(lines.filter((line) => /^$|undefined|NaN|\[object|=>/.test(line))).toEqual([]);
    }
    const next = Game.load(game.save());
    next.apply(seat, action);
    if (next.view(null).phase !== "main" || action.type === "play-commercial-harbor") explore(next, seen);
  }
}

test("every card's hint passes a guest's checks, marks its places and has words in each language", () => {
  const seen = new Set<string>();
  const playable = progressCards.filter((card) => card !== "printer" && card !== "constitution");
  for (const card of playable) explore(holding(card), seen);
  const others = ["chase-robber", "place-metropolis", "retreat", "desert", "give", "take", "take-progress"];
  const due = [...playable.map((card) => `play-${card}`), ...others];
  expect(due.filter((type) => !seen.has(type))).toEqual([]);
});

test("the last opening building is called a city", () => {
  const game = Game.create({ ...options, expansions });
  const told: string[] = [];
  while (game.view(null).turn === 0) {
    const { active } = game.view(null);
    const [action] = game.actions(active);
    if (!action) break;
    if (action.type === "build-settlement") told.push(unmarkedText(action, game.view(null), wordsIn.en));
    game.apply(active, action);
  }
  expect(told.map((text) => text.split(" ")[2])).toEqual(["settlement", "settlement", "city", "city"]);
});
