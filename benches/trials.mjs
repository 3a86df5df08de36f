// The hard bot's search in WebAssembly, in this build and another, by turns and in CPU time.
// Usage: node benches/trials.mjs OTHER [THIS], each a dist/engine folder from `npm run build`.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { cpuMs } from "./cpu-time.mjs";

const SEEDS = [1, 2];
const BUILDING = ["setup", "main", "road-building"];

async function load(folder) {
  const engine = await import(pathToFileURL(resolve(folder, "index.js")));
  await engine.default();
  return engine;
}

const [otherFolder, ownFolder = "dist/engine"] = process.argv.slice(2);
if (!otherFolder) throw new Error("Usage: node benches/trials.mjs OTHER [THIS]");
const engines = [await load(otherFolder), await load(ownFolder)];

/** Both builds follow one game of the other's normal bots. Hard is timed wherever it has something to build. */
function timeGame(scenario, seed, total) {
  const games = engines.map(({ Game }) => Game.create({ scenario, players: 4, seed }));
  const nextSeat = () => games[0].view(null).waitingFor[0];
  for (let seat = nextSeat(); seat !== undefined; seat = nextSeat()) {
    const views = games.map((game) => game.view(seat));
    const { action } = engines[0].suggest(views[0], { level: "normal", seed });
    const isOwnChoice = seat === views[0].active && views[0].offers.length === 0;
    if (BUILDING.includes(views[0].phase) && isOwnChoice && games[0].actions(seat).length > 1) {
      timeDecision(views, total);
    }
    for (const game of games) game.apply(seat, action);
  }
  for (const game of games) game.free();
}

/** The search's time is what a choice takes beyond one with no time to think, which only reads the view and plans a step. */
function timeDecision(views, total) {
  const choices = [];
  const time = (side, options) =>
    cpuMs(() => {
      choices[side] = engines[side].suggest(views[side], { level: "hard", seed: 1, ...options }).action;
    });
  // Each goes first every other time, so that neither always finds the caches cold.
  const sides = total.decisions++ % 2 ? [0, 1] : [1, 0];
  const times = sides.map((side) => ({ side, bare: time(side, { maxMs: 0 }), whole: time(side, {}) }));
  // An offer is made before any trial.
  if (choices.some(({ type }) => type === "offer")) return;
  total.choices++;
  total.differing += isDeepStrictEqual(...choices) ? 0 : 1;
  for (const { side, bare, whole } of times) {
    total.whole[side] += whole;
    total.search[side] += whole - bare;
  }
}

function measure(scenario, seeds) {
  const total = { decisions: 0, choices: 0, differing: 0, search: [0, 0], whole: [0, 0] };
  for (const seed of seeds) timeGame(scenario, seed, total);
  return total;
}

// The first calls run while the modules are still being optimised.
for (const scenario of ["new-shores", "pirate-islands"]) measure(scenario, [0]);
for (const { id } of engines[0].scenarios()) {
  const { choices, differing, search, whole } = measure(id, SEEDS);
  const [trials, all] = [search, whole].map(([other, own]) => (other / own).toFixed(2));
  console.log(
    `${id}: trials ${trials} times as fast, whole choices ${all} (${differing} of ${choices} differ)`,
  );
}
