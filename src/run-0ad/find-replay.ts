// Finds a replay by its name among the game's own, which lie in a folder that few players know.
import { existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { refuse } from "../model/diagnostics.js";

/** Any other fault is left for the reader to name. */
function isMissing(path: string): boolean {
  try {
    statSync(path);
    return false;
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === "ENOENT";
  }
}

/** `path` as it is if there is such a thing, and else within a user folder's `replays` or one version's folder of it. */
export function findReplay(path: string, userFolders: readonly string[]): string {
  if (path === "-" || isAbsolute(path) || !isMissing(path)) return path;
  const folders = userFolders.map((folder) => join(folder, "replays"));
  const [found, other] = folders
    .filter((replays) => existsSync(replays) && statSync(replays).isDirectory())
    .flatMap((replays) => ["", ...readdirSync(replays).sort()].map((version) => join(replays, version, path)))
    .filter((candidate) => existsSync(candidate));
  if (other !== undefined)
    refuse("two-replays", `This may be ${String(found)} or ${other}. Give one of those.`, { file: path });
  const missing = `There is no such file or folder, here or among the game's replays in ${folders.join(" or ")}.`;
  return found ?? refuse("no-replay", missing, { file: path });
}
