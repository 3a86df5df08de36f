// Only type-checked, never run: what a TypeScript user of the package would write.
import init, { type Action, Game, type Resource, type View } from "hexshore/engine";

await init();
const game = Game.create({ scenario: "base", players: 4 });
const view: View = game.view(null);
const roll: Action = { type: "roll" };
game.apply(view.active, roll);
const knights = Game.create({ scenario: "base", players: 4, expansions: ["cities-and-knights"] });
knights.apply(0, { type: "improve", track: "science" });
knights.apply(0, { type: "trade-bank", give: "coin", get: "ore" });
// @ts-expect-error A road needs a place.
game.apply(view.active, { type: "build-road" });

// Without the expansion, hands have just the five resources, and so has an event once it is told so.
const bank: Record<Resource, number> = view.bank;
for (const event of game.history(null)) {
  if (event.type !== "produced") continue;
  bank[event.resource as Resource] += event.count;
  // @ts-expect-error To the compiler, it might be a commodity.
  bank[event.resource] += event.count;
}
