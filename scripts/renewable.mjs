// wasm-bindgen's glue holds one instance for good, and a trap leaves that instance unusable. The page takes
// the glue from a function instead, so that it can start again while old objects keep to the old instance.
import * as fs from "node:fs";
import { join } from "node:path";

/** Adds `renewable.js`, with its types, to the folder of a built engine. */
export function writeRenewable(folder, name) {
  const glue = fs.readFileSync(join(folder, `${name}.js`), "utf8");
  const names = [...glue.matchAll(/^export (?:function|class) (\w+)/gm)].map(([, each]) => each).join(", ");
  const code = `function glue() {
${glue.replace(/^export \{.*/m, "").replaceAll(/^export /gm, "")}
return { api: { ${names} }, init: __wbg_init, initSync };
}
export let ${names}, init, initSync;
export function renew(wrap = (api) => api) {
  const fresh = glue();
  ({ init, initSync } = fresh);
  ({ ${names} } = wrap(fresh.api));
}
renew();
`;
  const types = `export * from "./${name}.js";
export { default as init } from "./${name}.js";
/** Replaces every export with one of an engine that is yet to be started. \`wrap\` may stand in for them. */
export function renew(wrap?: (api: object) => object): void;
`;
  fs.writeFileSync(join(folder, "renewable.js"), code);
  fs.writeFileSync(join(folder, "renewable.d.ts"), types);
}
