// The engine and the hard and expert bots inside WebAssembly, in CPU time. Usage: node benches/bots.mjs [HEXSHORE]
// HEXSHORE is the native command, to compare with. Run `npm run build` first: the quick engine is slow.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  chancesByTurn,
  Game,
  initSync,
  playAtRandom,
  reviewDecisions,
  scenarios,
  suggest,
} from "../pkg/hexshore.js";
import { cpuMs } from "./cpu-time.mjs";

// Many short pairs of runs, because a shared machine changes speed from one second to the next.
const ACTIONS = 1_000_000;
const ROUNDS = 101;

const native = process.argv[2] ?? "target/release/hexshore";
const { memory } = initSync({ module: readFileSync(new URL("../pkg/hexshore_bg.wasm", import.meta.url)) });

const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];

function randomPlay() {
  const wasmRate = () =>
    (1000 * ACTIONS) / cpuMs(() => playAtRandom({ scenario: "base", players: 4, seed: 1 }, ACTIONS));
  const nativeRate = () =>
    JSON.parse(execFileSync(native, ["bench", "--json", "--actions", `${ACTIONS}`])).actionsPerSecond;
  // The first calls run while the module is still being optimised.
  for (let call = 0; call < 3; call++) wasmRate();
  const ratios = Array.from({ length: ROUNDS }, () => wasmRate() / nativeRate());
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2));
  console.log(`Random play on the base board: ${median} of native (quartiles ${low} and ${high})`);
}

/** Three bots of one level and a normal one. Returns the time of each of their decisions that had a choice. */
function playGame(scenario, timed, expansions = []) {
  const game = Game.create({ scenario, players: 4, seed: 7, expansions });
  const times = [];
  for (let waiting = game.view(null).waitingFor; waiting.length > 0; ) {
    const [seat] = waiting;
    const view = game.view(seat);
    const level = seat === 0 ? "normal" : timed;
    let action;
    const time = cpuMs(() => ({ action } = suggest(view, { level, seed: view.step })));
    if (level === timed && game.actions(seat).length > 1) times.push(time);
    game.apply(seat, action);
    waiting = game.view(null).waitingFor;
  }
  return { game, times };
}

function report(name, times) {
  const [median, slow, slowest] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(0));
  console.log(
    `${name}: ${times.length} decisions, median ${median} ms, 95% ${slow} ms, slowest ${slowest} ms`,
  );
  return times;
}

const reviews = [];

function timeGame(scenario, level) {
  const { game, times } = playGame(scenario, level);
  // The normal bot stands for a person.
  if (level === "hard")
    reviews.push(cpuMs(() => [chancesByTurn(game.save()), reviewDecisions(game.save(), [0], () => {})]));
  game.free();
  return report(`${level}, ${scenario}`, times);
}

function timeKnights(scenario, level) {
  const { game, times } = playGame(scenario, level, ["cities-and-knights"]);
  game.free();
  return times;
}

randomPlay();
for (const level of ["hard", "expert"]) {
  report(
    `${level}, all`,
    scenarios().flatMap(({ id }) => timeGame(id, level)),
  );
  report(
    `${level}, Cities & Knights`,
    ["base", "new-shores", "through-the-desert"].flatMap((id) => timeKnights(id, level)),
  );
}
const [usual, longest] = [0.5, 1].map((share) => (quantile(reviews, share) / 1000).toFixed(1));
console.log(`Review of one seat: median ${usual} s, slowest ${longest} s`);
// The memory never shrinks, so this is the peak of all the games.
console.log(`WASM memory: ${(memory.buffer.byteLength / 2 ** 20).toFixed(1)} MB`);
