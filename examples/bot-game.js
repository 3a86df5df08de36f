// Three bots play a whole game, with the engine alone. Run `node examples/bot-game.js`, or open engine.html.
import init, { Game, suggest } from "hexshore/engine";

await init();

const game = Game.create({ scenario: "new-shores", players: 3, seed: 7 });
let table = game.view(null);
while (table.phase !== "over") {
  const [seat] = table.waitingFor;
  const { action } = suggest(game.view(seat), { level: "normal", seed: table.step });
  game.apply(seat, action);
  table = game.view(null);
}

const winners = table.winners.map((seat) => table.players[seat]);
export const result = winners.map(({ name, points }) => `${name} wins with ${points} points.`).join(" ");
console.log(result);
