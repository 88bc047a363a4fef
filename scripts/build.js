// Builds dist/: the generated sources, the library with tsc, then the command line, pages, mods and script.js with esbuild.
// `--bundles` skips tsc, which is all that tests of the command line need.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { buildMods } from "./build-mods.js";
import { buildPages } from "./build-pages.js";
import { buildScript } from "./build-script.js";
import { generate } from "./generate.js";
import { writeSchemas } from "./write-schemas.js";

await generate();

if (!process.argv.includes("--bundles")) {
  rmSync("dist", { recursive: true, force: true });
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json"], { stdio: "inherit" });
  await writeSchemas();
}

// One bundle starts in a fraction of the time that Node takes to resolve some 200 modules.
rmSync("dist/cli", { recursive: true, force: true });
await build({
  entryPoints: ["src/cli/main.ts", "src/**/*.worker.ts"],
  outdir: "dist/cli",
  entryNames: "[name]",
  bundle: true,
  splitting: true,
  minifySyntax: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  target: "node20",
  external: ["commander", "cli-progress", "piscina"],
  // Its build for Node brings the tables of every encoding, and we only ask it for a byte-order mark.
  alias: { "@exodus/bytes/encoding-browser.js": "./node_modules/@exodus/bytes/encoding-browser.browser.js" },
  logOverride: { "empty-glob": "silent" },
});
chmodSync("dist/cli/main.js", 0o755);

await Promise.all([buildPages(), buildMods(), buildScript()]);
