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
    setupFiles: ["src/testing/seed.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/*.{browser,game}.test.ts"],
        },
      },
      {
        extends: true,
        test: { name: "browser", include: ["{src,test}/**/*.browser.test.ts"], fileParallelism: false },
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
