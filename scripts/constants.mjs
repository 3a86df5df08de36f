// What the page needs of the engine before its first frame, worked out at build time.
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const EDITIONS = ["korean", "english"];
const EXPANSIONS = ["cities-and-knights"];

/** What the start screen draws of a view, in the order that www/engine/previews.ts reads. */
function partsOf({ board, scenario, pieces, mechanics, players, target }) {
  return [
    ...["at", "terrain", "number"].map((field) => board.hexes.map((hex) => hex[field])),
    board.harbors,
    // The page has its own words for a built-in scenario.
    { ...scenario, name: "", description: "" },
    pieces,
    mechanics,
    players.map(({ color }) => ({ color })),
    [target, board.robber, board.pirate],
  ];
}

/**
 * Each built-in scenario as it opens. A first deal has the browser compile hundreds of functions, which
 * would hold up the start screen. Editions and numbers of players share most parts, so each is stored once,
 * as a JSON text that is parsed only if it is shown.
 */
function previewsOf({ Game, expansionFit, scenarios, tableView }) {
  const [parts, index] = [[], {}];
  const stored = (text) => (parts.includes(text) ? parts.indexOf(text) : parts.push(text) - 1);
  for (const { id, players: counts } of scenarios()) {
    index[id] = {};
    for (const players of counts) {
      for (const edition of EDITIONS) {
        const options = { scenario: id, players, edition, seed: 1 };
        const game = Game.create(options);
        const fits = EXPANSIONS.map((name) => [name, expansionFit({ ...options, expansions: [name] })]);
        const all = [...partsOf(tableView(game, null)), Object.fromEntries(fits)];
        index[id][`${players} ${edition}`] = all.map((part) => stored(JSON.stringify(part)));
        game.free();
      }
    }
  }
  return { parts, index };
}

/** Adds `limits.js` and `previews.js`, with their types, to the folder of a built engine. */
export async function writeConstants(folder, name) {
  const engine = await import(pathToFileURL(join(folder, `${name}.js`)));
  engine.initSync({ module: fs.readFileSync(join(folder, `${name}_bg.wasm`)) });
  const write = (constant, type, value) => {
    fs.writeFileSync(
      join(folder, `${constant}.js`),
      `export const ${constant} = ${JSON.stringify(value)};\n`,
    );
    fs.writeFileSync(join(folder, `${constant}.d.ts`), `export const ${constant}: ${type};\n`);
  };
  write("limits", `import("./${name}.js").Limits`, engine.limits());
  const index = "Partial<Record<string, Partial<Record<string, number[]>>>>";
  write("previews", `{ parts: string[]; index: ${index} }`, previewsOf(engine));
}
