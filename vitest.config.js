import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const src = fileURLToPath(new URL("src", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^warscore$/, replacement: `${src}/index.ts` },
      { find: /^warscore\/(\w+)$/, replacement: `${src}/$1/index.ts` },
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
          exclude: ["**/node_modules/**", "**/*.browser.test.ts"],
        },
      },
      {
        extends: true,
        test: { name: "browser", include: ["{src,test}/**/*.browser.test.ts"], fileParallelism: false },
      },
    ],
  },
});
