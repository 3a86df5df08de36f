/** What the captains say, and when. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Action, Game, initSync, type Level, type Seat, suggest } from "../../../www/engine/index.ts";
import { captains } from "../../../www/engine/players.ts";
import { remarksIn } from "../../../www/table/remarks.ts";
import { wordsIn } from "../../../www/text/words.ts";

initSync({ module: readFileSync("pkg/hexshore_bg.wasm") });

const zahra = wordsIn.en.captains.cast.trader;

const remarksOf = (game: Game) => [...remarksIn(game.history(null), game.view(null), wordsIn.en).values()];
const latest = (game: Game) => remarksOf(game).at(-1)?.text;

/** A person, on turn, and Zahra. */
const market = (bot: Level) =>
  Game.arrange(
    { scenario: "base", players: [{}, { bot, captain: "trader" }], seed: 1 },
    {
      players: [
        { settlements: ["c5:N"], hand: { grain: 2 }, cards: { monopoly: 1, knight: 2 } },
        { settlements: ["d4:S", "b3:S"], hand: { wool: 5 }, cards: { knight: 1 } },
      ],
    },
  );

function offer(game: Game, from: Seat, type: "accept" | "decline") {
  const [grain, wool] = [{ grain: 1 }, { wool: 1 }];
  game.apply(
    from,
    from === 0 ? { type: "offer", give: grain, get: wool } : { type: "offer", give: wool, get: grain },
  );
  game.apply(1 - from, { type, offer: game.view(null).offers[0]?.id ?? 0 });
}

function passTurn(game: Game) {
  const { active } = game.view(null);
  game.apply(active, { type: "end-turn" });
  game.apply(1 - active, { type: "roll" }, { dice: [1, 1] });
}

function rob(game: Game, to: string) {
  const { active } = game.view(null);
  const moves: Action[] = [{ type: "play-knight" }, { type: "move-robber", to }];
  for (const move of moves) game.apply(active, move);
  if (game.view(null).phase !== "main") game.apply(active, { type: "steal", from: 1 - active });
}

function tricked(level: Level): Game {
  const game = market(level);
  offer(game, 0, "accept");
  game.apply(0, { type: "play-monopoly", resource: "grain" });
  return game;
}

test("a tricked captain protests, gets even, and is wary afterwards", () => {
  const game = tricked("hard");
  expect(zahra.tricked).toContain(latest(game));
  passTurn(game);
  rob(game, "c5");
  expect(zahra.avenged).toContain(latest(game));
  passTurn(game);
  offer(game, 0, "decline");
  expect(zahra.wary).toContain(latest(game));
  expect(remarksOf(Game.load(game.save()))).toEqual(remarksOf(game));
});

test("an easy captain protests too, and then lets it go", () => {
  const game = tricked("easy");
  expect(zahra.tricked).toContain(latest(game));
  passTurn(game);
  passTurn(game);
  offer(game, 0, "decline");
  expect(zahra.wary).not.toContain(latest(game));
});

test("a captain notices the same thief twice, and a fourth refusal in a row", () => {
  const game = market("normal");
  rob(game, "d4");
  expect(zahra.hounded).not.toContain(latest(game));
  passTurn(game);
  for (const isFourth of [false, false, false, true]) {
    offer(game, 1, "decline");
    expect(zahra.snubbed.includes(latest(game) ?? "")).toBe(isFourth);
  }
  passTurn(game);
  rob(game, "b3");
  expect(zahra.hounded).toContain(latest(game));
});

test("in a whole game nothing is said twice, even by two seats with one captain", () => {
  const players = (["raider", "raider", "trader", "road-builder"] as const).map((captain) => ({
    bot: "normal" as const,
    captain,
  }));
  const game = Game.create({ scenario: "base", players, seed: 3 });
  for (let [seat] = game.view(null).waitingFor; seat !== undefined; [seat] = game.view(null).waitingFor)
    game.apply(seat, suggest(game.view(seat), { level: "normal" }).action);
  const said = remarksOf(game).map(({ text }) => text);
  expect(said.length).toBeGreaterThan(10);
  expect(said).toEqual([...new Set(said)]);
});

test("each language has as many sayings as English, all different", () => {
  const sayings = ({ captains: { cast } }: typeof wordsIn.en) =>
    captains.flatMap((captain) => Object.values(cast[captain]));
  const counts = (words: typeof wordsIn.en) => sayings(words).map((each) => [each].flat().length);
  for (const words of Object.values(wordsIn)) {
    expect(counts(words)).toEqual(counts(wordsIn.en));
    expect(new Set(sayings(words).flat()).size).toBe(sayings(words).flat().length);
  }
});
