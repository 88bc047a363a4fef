// Reads every match file below a folder for `recap`.
import { type Diagnostic, InputError } from "../../model/diagnostics.js";
import { type FolderOptions, readFiles } from "../read-files.js";
import { NO_MATCHES, walk } from "../walk.js";
import { readingOf } from "../worker-setup.js";
import type { PlayedGame } from "./played-game.js";
import { type Recap, type RecapOptions, recapOf } from "./recap.js";
import { byName } from "./series.js";

/** The diagnostics say what is wrong with each file. */
export async function runRecap(
  reading: FolderOptions,
  options: RecapOptions,
): Promise<{ recap: Recap; diagnostics: Diagnostic[] }> {
  const games: PlayedGame[] = [];
  const failures: Diagnostic[] = [];
  await readFiles<PlayedGame>(walk(reading.folder, await readingOf(reading)), reading, (file, result) => {
    if (result?.ok) games.push(result);
    else if (result) failures.push({ severity: "warning", ...result.error, at: { file } });
  });
  const warnings = games.flatMap(({ file, warnings }) =>
    warnings.map((one) => ({ ...one, at: { ...one.at, file } })),
  );
  const diagnostics = [...failures, ...warnings].sort((a, b) => byName(a.at?.file ?? "", b.at?.file ?? ""));
  if (games.length > 0) return { recap: recapOf(games, failures.length, options), diagnostics };
  const message = failures.length > 0 ? "None of its match files could be read." : NO_MATCHES;
  throw new InputError([
    ...diagnostics,
    { severity: "error", code: "no-matches", message, at: { file: reading.folder } },
  ]);
}
