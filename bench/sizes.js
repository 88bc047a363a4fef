import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

export const IMPORT_PATHS = [
  "warscore",
  "warscore/standings",
  "warscore/battles",
  "warscore/influence",
  "warscore/director",
  "warscore/formats",
];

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
