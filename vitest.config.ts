import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: "test/setup.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A worker keeps its modules, the built system and the optimised code from one file to the next.
    isolate: false,
    unstubGlobals: true,
    maxWorkers: "100%",
    // Vitest's own loader reaches each import through a getter, which slows the busiest code by a third.
    server: { deps: { external: [/\/src\/(rules|text)\//, /\/tools\/table\/(core|node|server)\//] } },
    // Inlining costs these tests more time in the compiler than it saves them.
    execArgv: ["--import=tsx", "--no-turbo-inlining", "--min-semi-space-size=32", "--max-semi-space-size=32"],
  },
});
