// Finds a replay by its name among the game's own, which lie in a folder that few players know.
import { existsSync, readdirSync } from "node:fs";
import { access } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { refuse } from "../model/diagnostics.js";
import { statOf } from "../node/files.js";

/** Any other fault is left for the reader to name. */
const isMissing = (path: string) =>
  access(path).then(
    () => false,
    (thrown: unknown) => (thrown as NodeJS.ErrnoException).code === "ENOENT",
  );

/** `path` as it is if there is such a thing, and else within a user folder's `replays` or one version's folder of it. */
export async function findReplay(path: string, userFolders: readonly string[]): Promise<string> {
  if (path === "-" || isAbsolute(path) || !(await isMissing(path))) return path;
  const folders = userFolders.map((folder) => join(folder, "replays"));
  const candidates: string[] = [];
  for (const replays of folders) {
    const versions = (await statOf(replays))?.isDirectory() ? readdirSync(replays) : [];
    candidates.push(...["", ...versions.sort()].map((version) => join(replays, version, path)));
  }
  const [found, other] = candidates.filter((candidate) => existsSync(candidate));
  if (found === undefined)
    refuse(
      "no-replay",
      `There is no such file or folder, here or among the game's replays in ${folders.join(" or ")}.`,
      {
        file: path,
      },
    );
  if (other !== undefined)
    refuse("two-replays", `This may be ${found} or ${other}. Give one of those.`, { file: path });
  return found;
}
