import * as fs from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** What `hexshore/engine` exports beside `init` and the types. The rest of the WASM's exports are the page's. */
const PUBLIC_NAMES = "Game, checkScenario, scenarioToml, scenarios, suggest, winChances";

/** Writes `hexshore/engine` into `folder`, from the engine called `name` that was built into `built`. */
export function writePublicEngine(folder, built, name, types) {
  const read = (path) => fs.readFileSync(path, "utf8");
  const typeNames = [...types.matchAll(/^export (?:type|interface) (\w+)/gm)].map(([, each]) => each);
  const exports = `export { ${PUBLIC_NAMES} } from "./${name}.js";\n`;
  const typeExports = `export type { ${typeNames.join(", ")} } from "./${name}.js";\n`;
  const packed = gzipSync(fs.readFileSync(join(built, `${name}_bg.wasm`))).toString("base64");
  const files = {
    [`${name}.js`]: read(join(built, `${name}.js`)),
    [`${name}.d.ts`]: read(join(built, `${name}.d.ts`)),
    "wasm.js": `${read("package/wasm.js")}\nconst PACKED = "${packed}";\n`,
    "index.js": read("package/init.js") + exports,
    "index.d.ts": read("package/init.d.ts") + exports + typeExports,
  };
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) fs.writeFileSync(join(folder, file), text);
}
