// The engine's WebAssembly inside a module, since esbuild and Rollup copy no file that a script merely names.
// The build adds `PACKED`: the .wasm file, gzipped and in base64.

export default function readWasm() {
  const text = atob(PACKED);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
