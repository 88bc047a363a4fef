import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The replays in the folder named on the command line, at any depth. A replay's `group` is its subfolder. */
export function replaysOfArgument(script) {
  const folder = process.argv[2];
  if (!folder) {
    console.error(`Usage: npm run build && node bench/${script} FOLDER_OF_REPLAYS`);
    process.exit(2);
  }
  return readdirSync(folder, { recursive: true })
    .filter((path) => /\.sc2replay$/i.test(path))
    .sort()
    .map((path) => ({ group: dirname(path), bytes: readFileSync(join(folder, path)) }));
}
