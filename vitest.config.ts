import { defineConfig } from "vitest/config";

export default defineConfig({
  // Generous, because no test may depend on how busy the machine is.
  test: { include: ["tests/unit/**/*.test.ts"], testTimeout: 180_000 },
});
