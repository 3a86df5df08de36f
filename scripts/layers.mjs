// Holds the folders of www/ to their order. docs/architecture.md says what each is for.
import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { parseSync, Visitor } from "vite";
import { filesUnder } from "./files.mjs";

/** From the top. A folder may import from itself and from those after it. */
export const LAYERS = [
  "entries",
  "element",
  "screens",
  "table",
  "host",
  "mechanics",
  "draft",
  "board",
  "ui",
  "storage",
  "worker",
  "protocol",
  "art",
  "text",
  "engine",
];

/** Every import of a module, of types too, and whether any code comes with it. */
function importsOf(path, source) {
  const found = [];
  const isType = (node) => node.importKind === "type" || node.exportKind === "type";
  const add = (node) => {
    const names = (node.specifiers ?? []).map((each) => (each.imported ?? each.local).name);
    if (node.source?.value) found.push({ from: node.source.value, names, typesOnly: isType(node) });
  };
  const kinds = [
    "ImportDeclaration",
    "ImportExpression",
    "ExportNamedDeclaration",
    "ExportAllDeclaration",
    "TSImportType",
  ];
  new Visitor(Object.fromEntries(kinds.map((kind) => [kind, add]))).visit(parseSync(path, source).program);
  return found;
}

function faultOf(path, { from, names, typesOnly }) {
  if (!from.startsWith(".")) return undefined;
  const target = join(dirname(path), from.replace(/\?.*/, ""));
  const [[own], [other, part, ...deeper]] = [path.split(sep), target.split(sep)];
  const isEngine = target === join("engine", "index.ts");
  if (other === "..")
    return own === "engine" || part !== "pkg" ? undefined : "the engine is reached through engine/";
  if (LAYERS.indexOf(other) < LAYERS.indexOf(own)) return `${other}/ is above ${own}/`;
  if (isEngine && own !== "host" && names.includes("Game")) return "only the host has a Game";
  if (own === "table" && isEngine && !typesOnly) return "the table takes only types from the engine";
  if (own === "table" && other === "host") return "the table knows only the host's messages";
  if (other === "mechanics" && own !== other && deeper.length > 0)
    return "a mechanic is reached through the registry";
  return undefined;
}

/** What is wrong with one module's imports. `path` is relative to www/. */
export function layerFaults(path, source) {
  if (!LAYERS.includes(path.split(sep)[0])) return [`${path} is in no layer`];
  return importsOf(path, source).flatMap((each) => {
    const fault = faultOf(path, each);
    return fault ? [`${path} imports ${each.from}: ${fault}`] : [];
  });
}

export const pageModules = () =>
  filesUnder("www")
    .filter((path) => path.endsWith(".ts"))
    .map((path) => ({ path: relative("www", path), source: readFileSync(path, "utf8") }));
