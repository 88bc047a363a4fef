import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const { exports: targets } = JSON.parse(readFileSync("package.json", "utf8"));

/** The modules. The other exports are files, and have an ending. */
export const IMPORT_PATHS = Object.keys(targets)
  .filter((path) => !/\.\w+$/.test(path))
  .map((path) => `warscore${path.slice(1)}`);

/** All that an import path exports and depends on, bundled for a browser, minified and gzipped, in bytes. */
export function gzippedSize(path) {
  const stdin = { contents: `export * from "${path}";`, resolveDir: "." };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    tsconfig: "tsconfig.json",
  });
  return gzipSync(outputFiles[0].contents).length;
}
