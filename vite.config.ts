import { defineConfig } from "vite";

export default defineConfig({
  root: "www",
  base: "./",
  server: { port: Number(process.env.PORT ?? 5173) },
  preview: { port: Number(process.env.PORT ?? 4173), strictPort: true },
  build: { outDir: "../dist/site", emptyOutDir: true },
});
