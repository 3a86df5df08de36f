// One source, four outputs, chosen by `--mode`: the site, the embeddable script, that script for bundlers, one file.
import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import {
  defineConfig,
  mergeConfig,
  type Plugin,
  type PreviewServer,
  type UserConfig,
  type ViteDevServer,
} from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { attachRelay } from "./package/relay.js";
import { sitePolicy } from "./scripts/policy.mjs";

const port = process.env.PORT ? Number(process.env.PORT) : undefined;

function serveRelay({ httpServer, middlewares }: PreviewServer | ViteDevServer): void {
  middlewares.use(attachRelay(httpServer as Server));
}

const common: UserConfig = {
  plugins: [{ name: "relay", configureServer: serveRelay, configurePreviewServer: serveRelay }],
  root: "www",
  // Relative addresses work under any sub-path, and from another origin.
  base: "./",
  server: { port },
  // The built site is public, and a home network may know this computer by any name.
  preview: { port, allowedHosts: true },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: ["chrome111", "firefox121", "safari16.4"],
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      output: {
        // One script: a game in progress then never asks for a file that an update has removed.
        codeSplitting: false,
        // The libraries' copyright notices must travel with their code.
        comments: { legal: true },
      },
    },
  },
};

/** With this, the browser itself keeps the site from asking another host for anything but a relay. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: sitePolicy } },
  ],
};

/** The engine then arrives while the script is being read, not after it. */
const preloadEngine: Plugin = {
  name: "preload-engine",
  transformIndexHtml: (_, { bundle }) =>
    Object.keys(bundle ?? {})
      .filter((href) => href.endsWith(".wasm"))
      .map((href) => ({
        tag: "link",
        attrs: { rel: "preload", as: "fetch", crossorigin: true, href },
        injectTo: "head",
      })),
};

/** Chromium compiles a classic script once, as the service worker stores it, but a module at every start. */
const classicScript: Plugin = {
  name: "classic-script",
  config: () => ({
    build: {
      cssCodeSplit: false,
      // Only Vite's helper for `import()` reads `import.meta`, and one script leaves it nothing to load.
      rolldownOptions: {
        output: { format: "iife", strict: true },
        checks: { emptyImportMeta: false },
      },
    },
  }),
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace('type="module" crossorigin', "defer"),
  },
};

const site = (): UserConfig => ({
  plugins: [
    classicScript,
    contentSecurityPolicy,
    preloadEngine,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Hexshore",
        short_name: "Hexshore",
        description: "Settle, trade and sail: a board game for one device with no network, or for several.",
        theme_color: "#12394d",
        background_color: "#12394d",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,png,toml}"],
        ignoreURLParametersMatching: [/./],
        // Other pages may live below the site's path.
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // The quick engine is larger than Workbox's default allows.
        maximumFileSizeToCacheInBytes: 20_000_000,
      },
    }),
  ],
});

const embed = (): UserConfig => ({
  publicDir: false,
  build: {
    outDir: "../dist/embed",
    rolldownOptions: {
      input: "www/element/index.ts",
      output: { entryFileNames: "hexshore.js", assetFileNames: "[name]-[hash][extname]" },
    },
  },
});

/** It shares the module that holds `hexshore/engine`'s WebAssembly, so a bundler has no file to find. */
const packedEngine: Plugin = {
  name: "packed-engine",
  enforce: "pre",
  resolveId: (id, importer) =>
    id === "./wasm.ts" && importer?.endsWith("/engine/load.ts")
      ? { id: "../engine/wasm.js", external: true }
      : undefined,
};

const element = (): UserConfig =>
  mergeConfig(embed(), {
    plugins: [packedEngine],
    // It names no file, and esbuild would warn of the `import.meta` in Vite's helper for `import()`.
    build: { outDir: "../dist/element", rolldownOptions: { transform: { define: { "import.meta": "{}" } } } },
  });

/** Vite leaves an icon as a file of its own, whatever the inlining limit. */
const inlineIcon: Plugin = {
  name: "inline-icon",
  transformIndexHtml() {
    const href = `data:image/svg+xml;base64,${readFileSync("www/public/icon.svg", "base64")}`;
    return [{ tag: "link", attrs: { rel: "icon", href }, injectTo: "head" }];
  },
};

const file = (): UserConfig => ({
  publicDir: false,
  plugins: [inlineIcon, viteSingleFile()],
  build: { outDir: "../dist", emptyOutDir: false, rolldownOptions: { input: "www/hexshore.html" } },
});

const outputs: Record<string, () => UserConfig> = { site, embed, element, file };

export default defineConfig(({ mode }) => mergeConfig(common, outputs[mode]?.() ?? {}));
