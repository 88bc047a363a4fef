// What a drop gives the Civ4 calculator: a save or a map, or two saves to measure growth between.
import { growthBetween } from "../../games/civ4/growth.js";
import { refuse } from "../../model/diagnostics.js";
import { civ4InputsOf } from "../../reading/civ4-inputs.js";
import type { Rules } from "../../rules/rules.js";
import { pack } from "../base64.js";
import type { Civ4Source } from "../work/work.js";
import type { Dropped } from "./protocol.js";

/** The file to open, and after it any earlier save of its game. Throws an `InputError` for any other company. */
export function latestFirst<File extends Dropped>(files: readonly File[]): readonly File[] {
  if (files.length < 2) return files;
  const [later, earlier] = (files.length === 2 ? files : [])
    .flatMap((dropped) => {
      const file = civ4InputsOf(dropped.bytes, [], dropped.name);
      return file?.kind === "save" ? { dropped, file } : [];
    })
    .sort((a, b) => b.file.turn - a.file.turn);
  if (!later || !earlier)
    return refuse(
      "many-matches",
      "The page shows one match at a time, or takes two saves of one Civilization IV game. For many, use warscore batch.",
    );
  // It refuses the same pairs, whoever the player is.
  growthBetween(earlier.file, later.file, "");
  return [later.dropped, earlier.dropped];
}

export function civ4SourceOf(files: readonly Dropped[], rules: readonly Rules[]): Civ4Source | undefined {
  const [later, earlier] = files.map(({ name, bytes }) => {
    const file = civ4InputsOf(bytes, rules, name) ?? civ4InputsOf(bytes, [], name);
    return file && { name, file, packed: pack(bytes) };
  });
  return later && { ...later, earlier };
}
