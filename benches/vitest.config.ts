import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["benches/tables.ts"], testTimeout: 600_000 } });
