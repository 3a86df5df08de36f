/** Whole games worked out in Node, for a browser test to play again by clicks. */
import init, {
  type Action,
  Game,
  type GameEvent,
  type Options,
  type Seat,
  suggest,
  type View,
} from "hexshore/engine";

await init();

export type Move = { seat: Seat; action: Action };

export type Script = { start: string; moves: Move[]; events: GameEvent[]; end: View };

/** The seat that a table asks next. Discards go round once and end with the roller. */
export function askedSeat({ phase, waitingFor, active }: View): Seat {
  const after = phase === "discard" ? waitingFor.filter((seat) => seat !== active).sort() : waitingFor;
  return (phase === "discard" ? after.find((seat) => seat > active) : undefined) ?? after[0] ?? active;
}

/** What the bots would play next, or nothing once the game is over. `likely` is a guess at the seat, which saves a view. */
function nextMove(game: Game, likely: Seat): Move | undefined {
  const view = game.view(likely);
  if (view.phase === "over") return undefined;
  const seat = askedSeat(view);
  const { action } = suggest(seat === likely ? view : game.view(seat), { level: "normal", seed: view.step });
  return { seat, action };
}

export function suggestedMove(game: Game): Move {
  const move = nextMove(game, 0);
  if (!move) throw new Error("The game is over");
  return move;
}

const HAGGLING = ["offer", "accept", "decline", "withdraw", "confirm"];

/**
 * Plays `start` to its end as the bots would. Haggling takes many clicks and draws nothing from chance,
 * so it is cut down to the trades that came of it.
 */
export function scriptFrom(start: string): Script {
  const [rehearsal, game] = [Game.load(start), Game.load(start)];
  const moves: Move[] = [];
  const keep = (seat: Seat, action: Action) => {
    moves.push({ seat, action });
    return game.apply(seat, action);
  };
  for (let move = nextMove(rehearsal, 0); move; move = nextMove(rehearsal, move.seat)) {
    const { seat, action } = move;
    const trade = rehearsal.apply(seat, action).find((event) => event.type === "traded");
    if (trade) {
      const events = keep(trade.seat, { type: "offer", give: trade.give, get: trade.get, to: [trade.with] });
      const offer = events.find((event) => event.type === "offered")?.offer ?? Number.NaN;
      keep(trade.with, { type: "accept", offer });
    } else if (!HAGGLING.includes(action.type)) keep(seat, action);
  }
  const script = { start, moves, events: game.history(null), end: game.view(null) };
  rehearsal.free();
  game.free();
  return script;
}

const SEEDS_TO_TRY = 200;
const CANDIDATES = 3;

/**
 * A short game that ends by its scenario's own ending and has all the `wanted` kinds of event.
 * The seed is searched for, not written down, so that tuning the bots breaks no test.
 */
export function findScript(options: Options, wanted: GameEvent["type"][] = []): Script & { seed: number } {
  const found: (Script & { seed: number })[] = [];
  for (let seed = 1; seed <= SEEDS_TO_TRY && found.length < CANDIDATES; seed++) {
    const game = Game.create({ ...options, seed });
    const script = scriptFrom(game.save());
    game.free();
    const hasAll = wanted.every((type) => script.events.some((event) => event.type === type));
    if (hasAll && script.end.ending !== "stalemate") found.push({ ...script, seed });
  }
  const [shortest] = found.sort((a, b) => a.moves.length - b.moves.length);
  if (!shortest) throw new Error(`No game of ${JSON.stringify(options)} had ${wanted.join(", ")}`);
  return shortest;
}
