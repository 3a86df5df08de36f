// What the page needs of the engine before its first frame, worked out at build time.
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const EDITIONS = ["korean", "english"];

/**
 * Each built-in scenario as it opens. A first deal has the browser compile hundreds of functions, which
 * would hold up the start screen. They are JSON texts, so that only those shown are parsed.
 */
function previewsOf({ Game, scenarios, tableView }) {
  const previews = {};
  for (const { id, players: counts } of scenarios()) {
    for (const players of counts) {
      for (const edition of EDITIONS) {
        const game = Game.create({ scenario: id, players, edition, seed: 1 });
        previews[`${id} ${players} ${edition}`] = JSON.stringify(tableView(game, null));
        game.free();
      }
    }
  }
  return previews;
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
  write("previews", "Partial<Record<string, string>>", previewsOf(engine));
}
