// Bundles for the JavaScript engines that games embed, which may know nothing after ES2020.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

async function bundle(options) {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    write: false,
    format: "iife",
    legalComments: "none",
    tsconfig: "tsconfig.json",
  });
  return outputFiles[0].text;
}

/** One script that opens with the stand-ins for newer built-ins. `options` are esbuild's. */
export async function bundleForGames({ entryPoints, stdin, ...options }) {
  // Not `inject`: the package says that its sources have no side effects, so esbuild would leave the file out.
  const standIns = await bundle({ ...options, entryPoints: ["src/hosting/built-ins.ts"] });
  return standIns + (await bundle({ ...options, entryPoints, stdin }));
}

export async function buildScript() {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const code = await bundleForGames({
    entryPoints: ["src/hosting/script.ts"],
    target: "es2020",
    minify: true,
  });
  // Games ship this file alone.
  writeFileSync("dist/script.js", `/*! warscore ${version}\n\n${readFileSync("LICENSE", "utf8")}*/\n${code}`);
}
