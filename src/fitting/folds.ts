// Which matches are left out together. Those of one subfolder share players and a version of the game, so a model
// that is tried on a subfolder it never saw is tried as it will be used.
import { groupBy } from "../model/group-by.js";

export interface Folds {
  /** By match. */
  readonly of: readonly number[];
  /** How many subfolders were kept whole, or 0 if the matches were dealt out one by one. */
  readonly subfolders: number;
}

const FOLDS = 5;
/** Without a subfolder that holds more than this share, too few matches would be left to learn from. */
const LARGEST_SHARE = 0.75;

/** `files` are paths with `/`. */
export function foldsOf(files: readonly string[]): Folds {
  const paths = files.map((file, match) => ({ match, folders: file.split("/").slice(0, -1) }));
  let depth = 0;
  const isShared = (name?: string) =>
    name !== undefined && paths.every(({ folders }) => folders[depth] === name);
  while (isShared(paths[0]?.folders[depth])) depth++;
  const subfolders = [...groupBy(paths, ({ folders }) => folders[depth]).values()].sort(
    (a, b) => b.length - a.length,
  );
  if ((subfolders[0]?.length ?? 0) > LARGEST_SHARE * files.length)
    return { of: files.map((_, match) => match % FOLDS), subfolders: 0 };
  const sizes = new Array<number>(FOLDS).fill(0);
  const of = files.map(() => 0);
  for (const subfolder of subfolders) {
    const fold = sizes.indexOf(Math.min(...sizes));
    sizes[fold] = (sizes[fold] ?? 0) + subfolder.length;
    for (const { match } of subfolder) of[match] = fold;
  }
  return { of, subfolders: subfolders.length };
}
