// The release that today's code must keep up with. $WARSCORE_RELEASE names a built copy; without it one is built.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { scratch } from "./measure.js";

export const RELEASE = "f0f7d76";

function buildRelease() {
  const folder = join(scratch, "release");
  const archive = join(scratch, "release.tar");
  const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: ["ignore", 2, 2] });
  mkdirSync(folder);
  try {
    run(fileURLToPath(new URL("..", import.meta.url)), "git", "archive", "--output", archive, RELEASE);
    run(folder, "tar", "-xf", archive);
    // Its `prepare` script builds it, against the dependencies that it was released with.
    // Through a shell, since on Windows npm is a .cmd file.
    execSync("npm ci --silent", { cwd: folder, stdio: ["ignore", 2, 2] });
  } catch (cause) {
    const remedy = "Use a clone with its history, or name a built copy in WARSCORE_RELEASE.";
    throw new Error(`Release ${RELEASE} could not be built. ${remedy}`, { cause });
  }
  return folder;
}

/** The release's `analyze`, `compileRules` and `readMatch`. */
export async function loadRelease() {
  const folder = resolve(process.env.WARSCORE_RELEASE || buildRelease());
  if (!existsSync(join(folder, "dist/index.js")))
    throw new Error(`WARSCORE_RELEASE is ${folder}, which has no dist/index.js. Run npm ci there.`);
  const { exports: paths } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const load = (path) => import(pathToFileURL(join(folder, paths[path])).href);
  const [{ analyze, compileRules }, { readMatch }] = await Promise.all([load("."), load("./formats")]);
  return { analyze, compileRules, readMatch };
}
