// Builds each mod for 0 A.D. into dist/mods/0ad/, as a folder and as a .pyromod, which is a zip of that folder.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { bundleForGames } from "./build-script.js";

/**
 * Folders of mods/0ad/. Each has a `files/` that is laid out as the game wants it, with a `mod.json` that names the
 * mod. A `.ts` file in there is bundled with all that it imports, and any other is copied.
 */
const MODS = ["spectator", "gameplay"];

const OUT = "dist/mods/0ad";

/** One script for the game's SpiderMonkey 78. Its errors give a line and a function's name, so those are kept. */
export function bundleScript(input) {
  return bundleForGames({ ...input, target: "firefox78", minifySyntax: true });
}

async function filesOf(folder) {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const files = { "LICENSE.txt": readFileSync("LICENSE") };
  for (const name of readdirSync(folder, { recursive: true }).sort()) {
    const [source, path] = [join(folder, name), name.replaceAll("\\", "/")];
    if (!statSync(source).isFile()) continue;
    if (path.endsWith(".ts"))
      files[path.replace(/ts$/, "js")] = Buffer.from(await bundleScript({ entryPoints: [source] }));
    else files[path] = readFileSync(source);
  }
  const about = { ...JSON.parse(files["mod.json"]), version };
  return { name: about.name, files: { ...files, "mod.json": Buffer.from(JSON.stringify(about, null, 2)) } };
}

export async function buildMods() {
  rmSync(OUT, { recursive: true, force: true });
  for (const { name, files } of await Promise.all(MODS.map((mod) => filesOf(`mods/0ad/${mod}/files`)))) {
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(OUT, name, path)), { recursive: true });
      writeFileSync(join(OUT, name, path), bytes);
    }
    // A fixed date, so that the same sources give the same bytes.
    writeFileSync(join(OUT, `${name}.pyromod`), zipSync(files, { mtime: "2000-01-01T00:00" }));
  }
}
