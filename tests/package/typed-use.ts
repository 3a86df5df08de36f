// Only type-checked, never run: what a TypeScript user of the package would write.
import init, { type Action, Game, type View } from "hexshore/engine";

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
