import { stat } from "node:fs/promises";
import { readCiv4 } from "../games/civ4/reader/index.js";
import { saveVersionOf } from "../games/civ4/reader/container.js";
import { civ4Year, formatCiv4Year } from "../games/civ4/score/index.js";
import { readChunks, readInput } from "./files.js";

/** The years of a save's turns. A match has no calendar, so the file is read again, which a pipe does not allow. */
export async function civ4DatesOf(path: string): Promise<((turn: number) => string) | undefined> {
  if (path === "-" || !(await stat(path).catch(() => undefined))?.isFile()) return undefined;
  for await (const opening of readChunks(path)) {
    if (saveVersionOf(opening) === undefined) break;
    const { calendar } = readCiv4(await readInput(path));
    return calendar ? (turn) => formatCiv4Year(civ4Year(turn, calendar)) : undefined;
  }
  return undefined;
}
