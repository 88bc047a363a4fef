import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const src = fileURLToPath(new URL("src", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^warscore$/, replacement: `${src}/index.ts` },
      { find: /^warscore\/(\w+)$/, replacement: `${src}/entries/$1.ts` },
    ],
  },
  test: {
    globalSetup: ["src/testing/build-first.ts"],
    setupFiles: ["src/testing/before-each-file.ts"],
    // Node reads these certificates at every start. The tests start it hundreds of times, and use no TLS.
    env: { NODE_EXTRA_CA_CERTS: "" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/*.{browser,game,hosts}.test.ts"],
          // Files share their workers, so that the engine is loaded and compiled once for each core.
          isolate: false,
          maxWorkers: "100%",
        },
      },
      {
        extends: true,
        test: { name: "browser", include: ["{src,test}/**/*.browser.test.ts"], fileParallelism: false },
      },
      {
        extends: true,
        test: { name: "hosts", include: ["examples/**/*.hosts.test.ts"], testTimeout: 300_000 },
      },
      {
        extends: true,
        test: {
          name: "0ad",
          include: ["mods/0ad/**/*.game.test.ts"],
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
