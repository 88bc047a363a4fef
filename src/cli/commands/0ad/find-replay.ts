// Finds a replay by its name among the game's own, which lie in a folder that few players know.
import { existsSync, readdirSync } from "node:fs";
import { access } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { refuse } from "../../../model/diagnostics.js";
import { statOf } from "../../files.js";

/** Any other fault is left for the reader to name. */
const isMissing = (path: string) =>
  access(path).then(
    () => false,
    (thrown: unknown) => (thrown as NodeJS.ErrnoException).code === "ENOENT",
  );

/** `path` as it is if there is such a thing, and else within the game's `replays` or one version's folder of it. */
export async function findReplay(path: string, userFolder: string): Promise<string> {
  if (path === "-" || isAbsolute(path) || !(await isMissing(path))) return path;
  const replays = join(userFolder, "replays");
  const versions = (await statOf(replays))?.isDirectory() ? readdirSync(replays) : [];
  const [found, other] = ["", ...versions.sort()]
    .map((version) => join(replays, version, path))
    .filter((candidate) => existsSync(candidate));
  if (found === undefined)
    refuse("no-replay", `There is no such file or folder, here or among the game's replays in ${replays}.`, {
      file: path,
    });
  if (other !== undefined)
    refuse("two-replays", `This may be ${found} or ${other}. Give one of those.`, { file: path });
  return found;
}
